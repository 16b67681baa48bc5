import { type Color, mix, WHITE } from '../../core/color';
import { FIELD_WIDTH } from '../../core/field';
import { FLOOR_Z, HORIZON_Y } from '../../core/look';
import { lerp, smooth } from '../../core/maths';
import { noise } from '../../core/random';
import type { Scene } from '../../core/scene';
import { ROAD_COLOR } from './art';

// All of the city lies outside the field, so only 3D shows it. Its cool colours leave the warm ones to the play.

const WALL_COLOR = 0x1b2566;
const NEON: readonly Color[] = [ROAD_COLOR, 0x4d7dff, 0x8a6cff, 0x2affe0];
/** How far a light stands out from its wall. */
const RELIEF = 0.6;
const BAND_DEPTH = 1.5;

const LOT_LENGTH = 48;
const CITY_END_Y = HORIZON_Y + 8 * LOT_LENGTH;
const SINKING_LENGTH = 30;
/** From the road outward. Further streets are taller, so that they show above the near ones, and plainer. */
const STREETS = [
  { offset: 24, width: 26, height: 40, bands: 2 },
  { offset: 66, width: 36, height: 72, bands: 2 },
  { offset: 124, width: 50, height: 92, bands: 0 },
];

const SKYLINE_TOWERS = 21;
const SKYLINE_PITCH = 24;
const SKYLINE_Y = HORIZON_Y - 8;
const MOON_RADIUS = 34;
const MOON_SLICES = 9;
/** Dark enough for the HUD to be read against it. */
const MOON_CROWN = 0x6a4ce0;
const MOON_Y = HORIZON_Y - 12;
/** Seen from above, an upright disc must be taller than it is wide to look round. */
const MOON_STRETCH = 1.1;

/** Draws the towers either side of a road that has scrolled by `distance`, and the skyline that it leads to. */
export function drawCity(scene: Scene, distance: number): void {
  const firstRow = Math.ceil((HORIZON_Y - distance) / LOT_LENGTH);
  for (let row = firstRow; row * LOT_LENGTH + distance < CITY_END_Y; row++) {
    for (let lot = 0; lot < 2 * STREETS.length; lot++) drawTower(scene, row, lot, distance);
  }
  drawSkyline(scene);
  drawMoon(scene);
}

function drawTower(scene: Scene, row: number, lot: number, distance: number): void {
  const street = STREETS[lot >> 1];
  const id = row * 2 * STREETS.length + lot;
  const side = lot % 2 === 0 ? -1 : 1;
  const x = FIELD_WIDTH / 2 + side * (FIELD_WIDTH / 2 + street.offset);
  const y = row * LOT_LENGTH + distance;
  // A tower rises out of the haze and sinks at the city's end, or it would come and go all at once.
  const risen = smooth((y - HORIZON_Y) / LOT_LENGTH) * smooth((CITY_END_Y - y) / SINKING_LENGTH);
  const width = street.width * lerp(0.7, 1, noise(id, 1)) * risen;
  const length = LOT_LENGTH * lerp(0.45, 0.7, noise(id, 2)) * risen;
  const height = street.height * lerp(0.45, 1, noise(id, 3)) * risen;
  const neon = mix(NEON[Math.floor(noise(id, 4) * NEON.length)], WHITE, scene.pulse * 0.2);
  drawSolid(scene, x, y, width, length, 0, height, mix(WALL_COLOR, neon, 0.1), 0);
  for (let band = 0; band <= street.bands; band++) {
    const top = height * (0.96 - band * 0.22);
    const color = mix(neon, WALL_COLOR, band === 0 ? 0 : 0.3 + band * 0.15);
    drawSolid(scene, x, y, width + RELIEF, length + RELIEF, top - BAND_DEPTH, top, color, 1);
  }
}

/** The towers dip toward the middle, to frame the moon. */
function drawSkyline(scene: Scene): void {
  for (let tower = 0; tower < SKYLINE_TOWERS; tower++) {
    const fromMiddle = tower - (SKYLINE_TOWERS - 1) / 2;
    const x = FIELD_WIDTH / 2 + fromMiddle * SKYLINE_PITCH;
    const width = SKYLINE_PITCH * lerp(0.55, 0.95, noise(tower, 5));
    const height = lerp(0.45, 1, noise(tower, 6)) * (8 + Math.abs(fromMiddle) * 6);
    const stripX = x + (noise(tower, 7) - 0.5) * width * 0.6;
    drawSolid(scene, x, SKYLINE_Y, width, 5, 0, height, WALL_COLOR, 0);
    drawSolid(scene, stripX, SKYLINE_Y + 3, 1, RELIEF, height * 0.3, height * 0.9, NEON[tower % NEON.length], 1);
  }
}

function drawMoon(scene: Scene): void {
  const sliceHeight = (MOON_RADIUS * MOON_STRETCH) / MOON_SLICES;
  for (let slice = 0; slice < MOON_SLICES; slice++) {
    const up = (slice + 0.5) / MOON_SLICES;
    const width = 2 * MOON_RADIUS * Math.sqrt(1 - up * up);
    const top = (slice + lerp(0.5, 1, up)) * sliceHeight;
    drawSolid(scene, FIELD_WIDTH / 2, MOON_Y, width, 0, slice * sliceHeight, top, mix(ROAD_COLOR, MOON_CROWN, up), 1);
  }
}

/** A box between two heights above the floor. */
function drawSolid(
  { scenery }: Scene,
  x: number,
  y: number,
  width: number,
  length: number,
  bottom: number,
  top: number,
  color: Color,
  glow: number,
): void {
  scenery
    .box(x, y, width, length, top - bottom)
    .raise(FLOOR_Z + (bottom + top) / 2)
    .tint(color)
    .shine(glow);
}
