import { type Color, mix, WHITE } from '../../core/color';
import { FIELD_WIDTH } from '../../core/field';
import { FLOOR_Z, type Look } from '../../core/look';
import { sine } from '../../core/maths';
import { chord, drawProps, lit, type Prop, skyStars, solid } from '../../core/props';
import { noise } from '../../core/random';
import type { Scene } from '../../core/scene';
import { drawGrid, drawRails, drawStars, type StarSheet } from '../../core/scenery';
import { GROUND_Y } from './bombs';
import { CARD } from './card';

// A colony on a glassy moon, with its planet rising behind the mountains that the invaders come over.

export const LOOK: Look = {
  tiltDegrees: 39,
  accent: CARD.accent,
  far: 0x10123e,
  near: 0x141a4e,
  haze: 0x6a2a9a,
  sky: 0x06051f,
  shadows: true,
};

const MIDDLE_X = FIELD_WIDTH / 2;
const GRID_COLOR = 0x1f2c70;
const GRID_SPACING = 32;
const BEACON_COLOR = 0xff4f9a;

const STARS: readonly StarSheet[] = [
  { count: 44, z: -90, size: 0.7, margin: 10, color: 0x7080d0, speed: 1.5 },
  { count: 18, z: -40, size: 1, margin: 10, color: 0xa8c0ff, speed: 4 },
];

const PLANET = { x: 196, y: -28, z: 20, radius: 36, bands: 36, crescent: 0.42 };
const CLOUD_COLORS: readonly Color[] = [0x2aa8d8, 0x2078d0, 0x58c8d8, 0x28b0a8, 0x3060c8];
const NIGHT_SIDE: Color = 0x181050;

function planet(): Prop[] {
  const { x, y, z, radius, bands, crescent } = PLANET;
  const pitch = (2 * radius) / bands;
  return Array.from({ length: bands }, (_, band) => {
    const up = (2 * band + 1) / bands - 1;
    const width = radius * chord(up);
    const day = width * (crescent + 0.25 * up + 0.2);
    const cloud = CLOUD_COLORS[Math.floor(noise(band >> 1, 8) * CLOUD_COLORS.length)];
    return [
      lit([x - (width - day) / 2, y, z + up * radius], [day, 0, pitch], cloud, 0.8),
      lit([x + day / 2, y, z + up * radius], [width - day, 0, pitch], mix(NIGHT_SIDE, cloud, 0.22), 0.8),
    ];
  })
    .flat()
    .filter(({ centre }) => centre[2] > FLOOR_Z + pitch);
}

const CREST_DEPTH = 1;

/** A range of stepped peaks with light along the crest. It is lowest in the middle, where the invaders enter. */
function ridge(y: number, step: number, height: number, rock: Color, crest: Color): Prop[] {
  const reach = 320;
  const tallAt = (out: number): number =>
    height * (1 - Math.abs(sine(out / 31 + y)) * 0.6 + 0.2 * sine(out / 11 + y)) * (0.55 + Math.abs(out) / 190);
  return Array.from({ length: Math.ceil((2 * reach) / step) }, (_, column) => {
    const out = (column + 0.5) * step - reach;
    const tall = tallAt(out);
    // The light runs down to the lower neighbour, so that the crest is one line.
    const drop = tall - Math.min(tall, tallAt(out - step), tallAt(out + step)) + CREST_DEPTH;
    return [
      solid([MIDDLE_X + out, y, FLOOR_Z + (tall - drop) / 2], [step, 0, tall - drop], rock),
      lit([MIDDLE_X + out, y, FLOOR_Z + tall - drop / 2], [step, 0, drop], crest),
    ];
  }).flat();
}

const PYLON_ROWS = [14, 70, 126, 182];
const PYLON_OUT = MIDDLE_X + 22;
const PYLON_HEIGHT = 26;
const bothSides = (build: (side: number) => Prop[]): Prop[] => [...build(-1), ...build(1)];

/** Masts along the field's edges, each with a terraced outcrop behind it. */
const OUTPOSTS = bothSides((side) =>
  PYLON_ROWS.flatMap((y) => {
    const x = MIDDLE_X + side * PYLON_OUT;
    const size = 24 + 14 * noise(y, side);
    const terraces = [0, 1, 2].map((tier) => {
      const width = size * (1 - tier * 0.3);
      const color = mix(0x232c78, 0x3f5cc0, tier / 2);
      return solid([x + side * 46, y + 14, FLOOR_Z + 4 + tier * 8], [width, width, 8], color);
    });
    return [
      solid([x, y, FLOOR_Z + 2], [12, 12, 4], 0x2c3a90),
      lit([x, y, FLOOR_Z + 4.1], [7, 7, 0], LOOK.accent),
      solid([x, y, FLOOR_Z + PYLON_HEIGHT / 2], [2.5, 2.5, PYLON_HEIGHT], 0x6a80d8),
      ...terraces,
    ];
  }),
);
const BEACONS = bothSides((side) =>
  PYLON_ROWS.map((y) => lit([MIDDLE_X + side * PYLON_OUT, y, FLOOR_Z + PYLON_HEIGHT], [4, 4, 4], BEACON_COLOR)),
);

const HOUSES = 20;
const WINDOW_PITCH = 5;
/** Low enough for the cannon to pass over. */
const TALLEST_HOUSE = 4;

/** The colony lies low under the cannon, where 2D sees it as a skyline. It is dim, so that bombs stand out. */
function colony(): Prop[] {
  const pitch = FIELD_WIDTH / HOUSES;
  return Array.from({ length: HOUSES }, (_, house) => {
    const x = (house + 0.5) * pitch;
    const length = 8 + 22 * noise(house, 1) * noise(house, 2) + 8 * noise(house, 3);
    const tall = 2 + (TALLEST_HOUSE - 2) * noise(house, 4);
    const roofZ = FLOOR_Z + tall + 0.05;
    const windows = Array.from({ length: Math.floor(length / WINDOW_PITCH) - 1 }, (_, floor) => {
      const across = (Math.floor(noise(house, floor + 10) * 3) - 1) * 3.5;
      return lit([x + across, GROUND_Y - (floor + 1) * WINDOW_PITCH, roofZ + 0.1], [2, 1, 0], 0x3c6cb8);
    });
    return [
      lit([x, GROUND_Y - length / 2, FLOOR_Z + tall / 2], [pitch - 2, length, tall], 0x1e2a72, 0),
      lit([x, GROUND_Y - length / 2, roofZ], [pitch - 3.4, length - 1.4, 0], 0x0b0e34),
      ...windows,
    ];
  }).flat();
}

const STILL_LIFE = [
  ...skyStars(50, 0xc0d8ff),
  ...planet(),
  ...ridge(-22, 7, 24, 0x16246a, 0x3494d0),
  ...ridge(-8, 10, 13, 0x080c30, 0x204c9c),
  ...OUTPOSTS,
  ...colony(),
];

export function drawPlace(scene: Scene): void {
  for (const sheet of STARS) drawStars(scene, sheet);
  drawGrid(scene, GRID_COLOR, GRID_SPACING);
  drawProps(scene, STILL_LIFE);
  drawProps(scene, BEACONS, mix(BEACON_COLOR, WHITE, scene.pulse / 2));
  drawRails(scene);
}
