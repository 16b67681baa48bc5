import type { Boxes } from '../../core/batch';
import { type Color, mix } from '../../core/color';
import { FIELD_WIDTH } from '../../core/field';
import { FLOOR_Z, HORIZON_Y } from '../../core/look';
import { lerp, smooth, wrap } from '../../core/maths';
import { noise } from '../../core/random';
import { ROAD_COLOR } from './art';

// All of the city lies outside the field, so only 3D shows it. Its cool colours leave the warm ones to the play.
// It is designed once, as lists of boxes, and a frame only puts those in place.

const WALL_COLOR = 0x1b2566;
const NEON: readonly Color[] = [ROAD_COLOR, 0x4d7dff, 0x8a6cff, 0x2affe0];
/** How far a light stands out from its wall. */
const RELIEF = 0.6;
const BAND_DEPTH = 1.5;

const ROW_PITCH = 48;
const ROWS_IN_VIEW = 8;
const ROW_DESIGNS = 31;
/** A row grows out of the haze and sinks at the city's end over this distance, or it would come and go at once. */
const GROWING_LENGTH = 40;
/** From the road outward. Further streets are taller, so that they show above the near ones, and plainer. */
const STREETS = [
  { offset: 24, width: 26, height: 40, bands: 3 },
  { offset: 66, width: 36, height: 72, bands: 3 },
  { offset: 124, width: 50, height: 92, bands: 1 },
];

const SKYLINE_TOWERS = 21;
const SKYLINE_PITCH = 24;
const MOON_RADIUS = 34;
const MOON_SLICES = 9;
/** Seen from above, an upright disc must be taller than it is wide to look round. */
const MOON_STRETCH = 1.1;
/** Dark enough for the HUD to be read against it. */
const MOON_CROWN = 0x6a4ce0;

/** A box between two heights above the floor. */
interface Part {
  readonly x: number;
  readonly width: number;
  readonly length: number;
  readonly bottom: number;
  readonly top: number;
  readonly color: Color;
  readonly glow: number;
}

/** Where a row of parts stands, and at what share of its full size. */
interface Site {
  y: number;
  size: number;
}

function designTower(row: number, lot: number): Part[] {
  const street = STREETS[lot >> 1];
  const id = row * 2 * STREETS.length + lot;
  const x = FIELD_WIDTH / 2 + (lot % 2 === 0 ? -1 : 1) * (FIELD_WIDTH / 2 + street.offset);
  const width = street.width * lerp(0.7, 1, noise(id, 1));
  const length = ROW_PITCH * lerp(0.45, 0.7, noise(id, 2));
  const height = street.height * lerp(0.45, 1, noise(id, 3));
  const neon = NEON[Math.floor(noise(id, 4) * NEON.length)];
  const bands = Array.from({ length: street.bands }, (_, band): Part => {
    const top = height * (0.96 - band * 0.22);
    const color = mix(neon, WALL_COLOR, band === 0 ? 0 : 0.3 + band * 0.15);
    return { x, width: width + RELIEF, length: length + RELIEF, bottom: top - BAND_DEPTH, top, color, glow: 1 };
  });
  return [{ x, width, length, bottom: 0, top: height, color: mix(WALL_COLOR, neon, 0.1), glow: 0 }, ...bands];
}

/** The skyline dips toward the middle, to frame the moon. */
function designSkylineTower(tower: number): Part[] {
  const fromMiddle = tower - (SKYLINE_TOWERS - 1) / 2;
  const x = FIELD_WIDTH / 2 + fromMiddle * SKYLINE_PITCH;
  const width = SKYLINE_PITCH * lerp(0.55, 0.95, noise(tower, 5));
  const top = lerp(0.45, 1, noise(tower, 6)) * (8 + Math.abs(fromMiddle) * 6);
  const stripX = x + (noise(tower, 7) - 0.5) * width * 0.6;
  const color = NEON[tower % NEON.length];
  return [
    { x, width, length: 5, bottom: 0, top, color: WALL_COLOR, glow: 0 },
    { x: stripX, width: 1, length: 5 + RELIEF, bottom: top * 0.3, top: top * 0.9, color, glow: 1 },
  ];
}

function designMoonSlice(slice: number): Part {
  const sliceHeight = (MOON_RADIUS * MOON_STRETCH) / MOON_SLICES;
  const up = (slice + 0.5) / MOON_SLICES;
  return {
    x: FIELD_WIDTH / 2,
    width: 2 * MOON_RADIUS * Math.sqrt(1 - up * up),
    length: 0,
    bottom: slice * sliceHeight,
    top: (slice + lerp(0.5, 1, up)) * sliceHeight,
    color: mix(ROAD_COLOR, MOON_CROWN, up),
    glow: 1,
  };
}

const upTo = (count: number): number[] => [...Array(count).keys()];
const ROWS = upTo(ROW_DESIGNS).map((row) => upTo(2 * STREETS.length).flatMap((lot) => designTower(row, lot)));
const SKYLINE = upTo(SKYLINE_TOWERS).flatMap(designSkylineTower);
const MOON = upTo(MOON_SLICES).map(designMoonSlice);
const SKYLINE_SITE: Site = { y: HORIZON_Y - 8, size: 1 };
const MOON_SITE: Site = { y: HORIZON_Y - 12, size: 1 };
/** Reused for each row, so that a frame makes no garbage. */
const rowSite: Site = { y: 0, size: 0 };

/** Draws the towers either side of a road that has scrolled by `distance`, and the skyline that it leads to. */
export function drawCity(scenery: Boxes, distance: number): void {
  const rowsPassed = Math.floor(distance / ROW_PITCH);
  for (let row = 0; row < ROWS_IN_VIEW; row++) {
    const fromHorizon = (row - rowsPassed) * ROW_PITCH + distance;
    rowSite.y = HORIZON_Y + fromHorizon;
    rowSite.size = smooth(Math.min(fromHorizon, ROWS_IN_VIEW * ROW_PITCH - fromHorizon) / GROWING_LENGTH);
    drawParts(scenery, ROWS[wrap(rowsPassed - row, ROW_DESIGNS)], rowSite);
  }
  drawParts(scenery, SKYLINE, SKYLINE_SITE);
  drawParts(scenery, MOON, MOON_SITE);
}

function drawParts(scenery: Boxes, parts: readonly Part[], { y, size }: Site): void {
  for (const { x, width, length, bottom, top, color, glow } of parts) {
    scenery
      .box(x, y, width * size, length * size, (top - bottom) * size)
      .raise(FLOOR_Z + ((bottom + top) / 2) * size)
      .tint(color)
      .shine(glow);
  }
}
