import { type Color, mix, WHITE } from '../../core/color';
import { FIELD_HEIGHT } from '../../core/field';
import { FLOOR_Z, HORIZON_Y, type Look } from '../../core/look';
import { sine } from '../../core/maths';
import { noise } from '../../core/random';
import type { Scene } from '../../core/scene';
import { drawGrid } from '../../core/scenery';
import { CEILING, CEILING_Y, LEFT_X, MIDDLE_X, RIGHT_X, WALLS } from './arena';
import { NEON_PINK, PADDLE_COLOR } from './art';

// A neon-walled arena on a grid, with a city to each side and the sun going down behind it.

export const LOOK: Look = {
  tiltDegrees: 38,
  accent: NEON_PINK,
  far: 0x2a0b48,
  near: 0x0c0626,
  haze: 0xc2367a,
  sky: 0x1a0838,
  shadows: true,
};

const GRID_COLOR = 0x38175f;
const GRID_SPACING = 30;

const SUN_TOP_COLOR = 0xffe066;
const SUN_RADIUS = 62;
const SUN_BANDS = 14;
const REFLECTION_RADIUS = 84;
const REFLECTION_Y = 112;
const REFLECTION_BANDS = 21;
/** Faint, so that the ball stands out against it. */
const REFLECTION_STRENGTH = 0.17;
const RIPPLE = 1.5;

const WALL_COLOR = 0x2d1c66;
const WALL_TOP_Z = 5;
const TUBE_WIDTH = 1.6;
const LAMP_PITCH = 20;
const LAMP_LENGTH = 9;
const CHASE_RADIANS_PER_SECOND = 3;

const TOWERS_A_SIDE = 18;
const TOWER_COLOR = 0x24124e;

export function drawPlace(scene: Scene): void {
  drawGrid(scene, GRID_COLOR, GRID_SPACING);
  drawReflection(scene);
  drawSun(scene);
  drawCity(scene);
  drawWalls(scene);
}

/** The width of a disc of radius 1 at a height from -1 to 1. */
function chord(height: number): number {
  return 2 * Math.sqrt(1 - height * height);
}

/** The sun as the floor mirrors it, which is all of it that the flat view sees. */
function drawReflection({ scenery, time, pulse }: Scene): void {
  const pitch = (2 * REFLECTION_RADIUS) / REFLECTION_BANDS;
  for (let band = 0; band < REFLECTION_BANDS; band++) {
    const down = (band + 0.5) / REFLECTION_BANDS;
    const y = REFLECTION_Y + (2 * down - 1) * REFLECTION_RADIUS;
    const floor = mix(LOOK.far, LOOK.near, y / FIELD_HEIGHT);
    const x = MIDDLE_X + RIPPLE * down * sine(time + band);
    scenery
      .box(x, y, REFLECTION_RADIUS * chord(2 * down - 1), pitch * (1 - 0.75 * down), 0)
      .raise(FLOOR_Z + 0.2)
      .tint(mix(floor, mix(0xff8a4a, NEON_PINK, down), REFLECTION_STRENGTH * (1 + 0.1 * pulse)))
      .shine(1);
  }
}

function drawSun({ scenery }: Scene): void {
  const pitch = SUN_RADIUS / SUN_BANDS;
  for (let band = 0; band < SUN_BANDS; band++) {
    const up = (band + 0.5) / SUN_BANDS;
    scenery
      .box(MIDDLE_X, HORIZON_Y, SUN_RADIUS * chord(up), 0, pitch * Math.min(1, 0.5 + up))
      .raise(FLOOR_Z + up * SUN_RADIUS)
      .tint(mix(NEON_PINK, SUN_TOP_COLOR, up))
      .shine(1);
  }
}

/** Towers with lit roofs, which rise with distance from the arena so that none hides it. */
function drawCity({ scenery, pulse }: Scene): void {
  for (let tower = 0; tower < 2 * TOWERS_A_SIDE; tower++) {
    const street = Math.floor(tower / 2) % 3;
    const block = Math.floor(tower / 6);
    const x = MIDDLE_X + (tower % 2 ? 1 : -1) * (MIDDLE_X + 35 + 2 * GRID_SPACING * street);
    const y = -45 + 2 * GRID_SPACING * block;
    const side = 14 + 8 * noise(tower, 1);
    const height = (8 + 14 * street) * (0.6 + 1.2 * noise(tower, 2));
    scenery
      .box(x, y, side, side, height)
      .raise(FLOOR_Z + height / 2)
      .tint(TOWER_COLOR);
    scenery
      .box(x, y, side + 1, side + 1, 1)
      .raise(FLOOR_Z + height - 2)
      .tint(mix(noise(tower, 3) < 0.5 ? NEON_PINK : PADDLE_COLOR, TOWER_COLOR, 0.3 - 0.2 * pulse))
      .shine(1);
  }
}

function drawWalls(scene: Scene): void {
  const { scenery } = scene;
  for (const { x, y, width, height } of WALLS) {
    scenery
      .box(x, y, width, height, WALL_TOP_Z - FLOOR_Z)
      .raise((WALL_TOP_Z + FLOOR_Z) / 2)
      .tint(WALL_COLOR);
  }

  // A tube marks each face that the ball bounces off.
  const neon = mix(NEON_PINK, WHITE, 0.1 + 0.2 * scene.pulse);
  const sideLength = FIELD_HEIGHT - CEILING_Y;
  drawLight(scene, MIDDLE_X, CEILING_Y - TUBE_WIDTH / 2, RIGHT_X - LEFT_X + 2 * TUBE_WIDTH, TUBE_WIDTH, neon);
  drawLight(scene, LEFT_X - TUBE_WIDTH / 2, CEILING_Y + sideLength / 2, TUBE_WIDTH, sideLength, neon);
  drawLight(scene, RIGHT_X + TUBE_WIDTH / 2, CEILING_Y + sideLength / 2, TUBE_WIDTH, sideLength, neon);

  const inset = CEILING.y - 1;
  for (let side = -1; side <= 1; side += 2) {
    for (let out = LAMP_PITCH / 2; out < MIDDLE_X; out += LAMP_PITCH) {
      drawLight(scene, MIDDLE_X + side * out, inset, LAMP_LENGTH, TUBE_WIDTH, lampColor(scene, out));
    }
    for (let y = LAMP_PITCH; y < FIELD_HEIGHT; y += LAMP_PITCH) {
      drawLight(
        scene,
        MIDDLE_X + side * (MIDDLE_X - inset),
        y,
        TUBE_WIDTH,
        LAMP_LENGTH,
        lampColor(scene, MIDDLE_X + y),
      );
    }
  }
}

/** Light chases along the walls from the middle of the ceiling. */
function lampColor({ time }: Scene, along: number): Color {
  const lit = 0.5 + 0.5 * sine(along / LAMP_PITCH - time * CHASE_RADIANS_PER_SECOND);
  return mix(WALL_COLOR, PADDLE_COLOR, 0.15 + 0.6 * lit * lit);
}

function drawLight({ scenery }: Scene, x: number, y: number, width: number, height: number, color: Color): void {
  scenery
    .box(x, y, width, height, 1)
    .raise(WALL_TOP_Z + 0.5)
    .tint(color)
    .shine(1);
}
