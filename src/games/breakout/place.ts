import { type Color, mix, WHITE } from '../../core/color';
import { FIELD_HEIGHT } from '../../core/field';
import { FLOOR_Z, type Look } from '../../core/look';
import { chord, drawProp, drawProps, lit, type Prop, skyStars, solid, type Triple } from '../../core/props';
import { noise } from '../../core/random';
import type { Scene } from '../../core/scene';
import { drawGrid } from '../../core/scenery';
import { CEILING, CEILING_Y, LEFT_X, MIDDLE_X, RIGHT_X, WALLS } from './arena';
import { NEON_PINK, PADDLE_COLOR } from './art';

// A neon-walled arena on a grid, with a city to each side and the sun going down behind it.
// None of it moves, so it is all built once.

export const LOOK: Look = {
  tiltDegrees: 41,
  accent: NEON_PINK,
  far: 0x2a0b48,
  near: 0x0c0626,
  haze: 0xc2367a,
  sky: 0x1a0838,
  shadows: true,
};

/** The walls' neon, which changes every third level. */
const NEONS: readonly Color[] = [NEON_PINK, 0x9a6bff, 0x22d68a, 0xff8a2a];
const LEVELS_A_NEON = 3;

const GRID_COLOR = 0x341660;
const GRID_SPACING = 30;

/** The sun stands close behind the arena, because the tilted camera sees little sky. */
const SUN_Y = -14;
const SUN_RADIUS = 46;
const SUN_BANDS = 20;
/** Any more, and bloom burns so large a surface white. */
const SUN_GLOW = 0.82;
const STAR_COUNT = 44;
const REFLECTION_RADIUS = 72;
const REFLECTION_Y = 128;
const REFLECTION_BANDS = 48;
/** Faint, so that the ball stands out against it. */
const REFLECTION_STRENGTH = 0.34;

const WALL_COLOR = 0x291862;
const WALL_TOP_Z = 5;
const TUBE_WIDTH = 2;
/** The neon's light on the floor fades out in strips this wide. */
const SPILL_WIDTH = 2;
const SPILL_STRENGTHS = [0.34, 0.2, 0.11, 0.05];
const LAMP_PITCH = 20;
const LAMP_LENGTH = 9;
const CHASE_LAMPS_PER_SECOND = 6;
const CHASE_COLORS = [0.9, 0.6, 0.4, 0.25, 0.15, 0.15, 0.15, 0.15].map((power) => mix(WALL_COLOR, PADDLE_COLOR, power));

const STOREY_HEIGHT = 10;
const TOWER_COLOR = 0x2c1660;

const floorColor = (y: number): Color => mix(LOOK.far, LOOK.near, y / FIELD_HEIGHT);

const SUN = Array.from({ length: SUN_BANDS }, (_, band) => {
  const up = (band + 0.5) / SUN_BANDS;
  const size: Triple = [SUN_RADIUS * chord(up), 0, (SUN_RADIUS / SUN_BANDS) * Math.min(1, 0.45 + up)];
  return lit([MIDDLE_X, SUN_Y, FLOOR_Z + up * SUN_RADIUS], size, mix(0xff2a7a, 0xffc030, up), SUN_GLOW);
});

/** The sun as the floor mirrors it, which is all of it that the flat view sees. */
const REFLECTION = Array.from({ length: REFLECTION_BANDS }, (_, band) => {
  const down = (band + 0.5) / REFLECTION_BANDS;
  const y = REFLECTION_Y + (2 * down - 1) * REFLECTION_RADIUS;
  const color = mix(floorColor(y), mix(0xff5a78, 0xa02cff, down), REFLECTION_STRENGTH * (1 - down / 2));
  return lit([MIDDLE_X, y, FLOOR_Z + 0.2], [REFLECTION_RADIUS * chord(2 * down - 1), 1, 0], color);
});

/** A dark tower, ringed with neon at each storey. */
function tower(x: number, y: number, storeys: number, seed: number): Prop[] {
  const side = 11 + 7 * noise(seed, 1);
  const height = storeys * STOREY_HEIGHT;
  const neon = noise(seed, 2) < 0.6 ? NEON_PINK : PADDLE_COLOR;
  const ring = (storey: number, dimming: number): Prop =>
    lit([x, y, FLOOR_Z + storey * STOREY_HEIGHT - 1], [side + 1.6, side + 1.6, 1.2], mix(neon, TOWER_COLOR, dimming));
  const body = solid([x, y, FLOOR_Z + height / 2], [side, side, height], TOWER_COLOR);
  return [body, ring(storeys, 0.1), ring(storeys - 1, 0.55)];
}

/** Towers stand to each side, as far out from the middle and down the field as this, and so many storeys tall. */
const LOTS: readonly Triple[] = [
  [68, -22, 2],
  [98, -28, 3],
  [128, -18, 2],
  [158, -24, 4],
  [190, -10, 3],
  [228, -20, 5],
  [186, 36, 2],
  [222, 30, 4],
  [262, 20, 5],
  [192, 84, 3],
  [232, 88, 4],
  [184, 136, 2],
  [214, 146, 3],
  [190, 196, 2],
];

const CITY = LOTS.flatMap(([out, y, storeys], lot) => [
  ...tower(MIDDLE_X - out, y, storeys, 2 * lot),
  ...tower(MIDDLE_X + out, y, storeys, 2 * lot + 1),
]);

const WALL_BLOCKS = WALLS.map(({ x, y, width, height }) =>
  solid([x, y, (WALL_TOP_Z + FLOOR_Z) / 2], [width, height, WALL_TOP_Z - FLOOR_Z], WALL_COLOR),
);

/** Three strips that follow the walls, with their inner edges this far inside the arena. */
function outline(inset: number, width: number, z: number, depth: number, colorAt: (y: number) => Color): Prop[] {
  const middle = inset - width / 2;
  const top = CEILING_Y + inset;
  const sideY = (top + FIELD_HEIGHT) / 2;
  return [
    lit([MIDDLE_X, CEILING_Y + middle, z], [RIGHT_X - LEFT_X - 2 * (inset - width), width, depth], colorAt(top)),
    lit([LEFT_X + middle, sideY, z], [width, FIELD_HEIGHT - top, depth], colorAt(sideY)),
    lit([RIGHT_X - middle, sideY, z], [width, FIELD_HEIGHT - top, depth], colorAt(sideY)),
  ];
}

/** For each neon, its light on the floor, and the tubes that mark the faces that the ball bounces off. */
const SPILLS = NEONS.map((neon) =>
  SPILL_STRENGTHS.flatMap((strength, strip) =>
    outline((strip + 1) * SPILL_WIDTH, SPILL_WIDTH, FLOOR_Z + 0.2, 0, (y) => mix(floorColor(y), neon, strength)),
  ),
);
const TUBES = NEONS.map((neon) => outline(0, TUBE_WIDTH, WALL_TOP_Z + 0.5, 1, () => neon));

/** In pairs, left and right, from the middle of the ceiling round to the foot of each wall. */
function buildLamps(): Prop[] {
  const inset = CEILING.y - 1;
  const lamps: Prop[] = [];
  const addPair = (out: number, y: number, size: Triple): void => {
    for (const x of [MIDDLE_X - out, MIDDLE_X + out]) lamps.push(lit([x, y, WALL_TOP_Z + 0.5], size, WALL_COLOR));
  };
  for (let out = LAMP_PITCH / 2; out < MIDDLE_X; out += LAMP_PITCH) addPair(out, inset, [LAMP_LENGTH, TUBE_WIDTH, 1]);
  for (let y = LAMP_PITCH; y < FIELD_HEIGHT; y += LAMP_PITCH)
    addPair(MIDDLE_X - inset, y, [TUBE_WIDTH, LAMP_LENGTH, 1]);
  return lamps;
}

const LAMPS = buildLamps();
const STILL_LIFE = [...REFLECTION, ...SUN, ...skyStars(STAR_COUNT, 0xc8a8ff), ...CITY, ...WALL_BLOCKS];

export function drawPlace(scene: Scene, level: number): void {
  const neon = Math.floor((level - 1) / LEVELS_A_NEON) % NEONS.length;
  drawGrid(scene, GRID_COLOR, GRID_SPACING);
  drawProps(scene, SPILLS[neon]);
  drawProps(scene, STILL_LIFE);
  const tubeColor = mix(NEONS[neon], WHITE, 0.15 + 0.2 * scene.pulse);
  drawProps(scene, TUBES[neon], tubeColor);

  const chase = Math.floor(scene.time * CHASE_LAMPS_PER_SECOND) + LAMPS.length;
  for (let lamp = 0; lamp < LAMPS.length; lamp++) {
    drawProp(scene, LAMPS[lamp], CHASE_COLORS[(chase - Math.floor(lamp / 2)) % CHASE_COLORS.length]);
  }
}
