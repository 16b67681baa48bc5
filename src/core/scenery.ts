import { type Color, mix, WHITE } from './color';
import { FIELD_HEIGHT, FIELD_WIDTH } from './field';
import { FLOOR_Z, GROUND_BOTTOM, HORIZON_Y } from './look';
import { sine, wrap } from './maths';
import { noise } from './random';
import type { Scene } from './scene';

// Pieces from which games build their places. They depend on the scene's clock and beat, never on rules.

/** How far the ground runs past the sides of the field. */
const GROUND_MARGIN = 420;
const GRID_LINE_WIDTH = 0.7;
const TWINKLE_RADIANS_PER_SECOND = 1.7;
const BEAT_BRIGHTENING = 0.3;

/** One sheet of stars. Several at different depths and speeds give parallax. */
export interface StarSheet {
  readonly count: number;
  readonly z: number;
  readonly size: number;
  /** How far the sheet runs past each edge of the field. */
  readonly margin: number;
  readonly color: Color;
  /** Field units a second, downward. */
  readonly speed: number;
}

export function drawStars(scene: Scene, { count, z, size, margin, color, speed }: StarSheet): void {
  const width = FIELD_WIDTH + 2 * margin;
  const height = FIELD_HEIGHT + 2 * margin;
  for (let star = 0; star < count; star++) {
    const x = noise(star, z) * width - margin;
    const y = wrap(noise(star, z + 1) * height + scene.time * speed, height) - margin;
    const dimming = 0.3 + 0.25 * sine(scene.time * TWINKLE_RADIANS_PER_SECOND + star) - BEAT_BRIGHTENING * scene.pulse;
    const tint = mix(color, scene.look.far, Math.max(0, dimming));
    scene.scenery.box(x, y, size, size, size).raise(z).tint(tint).shine(1);
  }
}

/** A colour that brightens a little on the beat. */
export function onBeat(scene: Scene, color: Color): Color {
  return mix(color, scene.look.accent, scene.pulse * BEAT_BRIGHTENING * 0.5);
}

/** Lines on the floor out to the horizon, moved down by `scroll`. */
export function drawGrid(scene: Scene, color: Color, spacing: number, scroll = 0): void {
  const tint = onBeat(scene, color);
  const middleX = FIELD_WIDTH / 2;
  const reach = middleX + GROUND_MARGIN;
  const depth = GROUND_BOTTOM - HORIZON_Y;
  for (let x = middleX - Math.floor(reach / spacing) * spacing; x <= middleX + reach; x += spacing) {
    scene.scenery
      .box(x, HORIZON_Y + depth / 2, GRID_LINE_WIDTH, depth, 0)
      .raise(FLOOR_Z)
      .tint(tint)
      .shine(1);
  }
  for (let y = HORIZON_Y + wrap(scroll - HORIZON_Y, spacing); y < GROUND_BOTTOM; y += spacing) {
    scene.scenery
      .box(middleX, y, 2 * reach, GRID_LINE_WIDTH, 0)
      .raise(FLOOR_Z)
      .tint(tint)
      .shine(1);
  }
}

/** Lit rails just outside the side edges, which show where the field ends in 3D. */
export function drawRails(scene: Scene, width = 1.5, depth = 1.5): void {
  const tint = mix(scene.look.accent, WHITE, scene.pulse * BEAT_BRIGHTENING);
  for (let side = 0; side < 2; side++) {
    const x = side * (FIELD_WIDTH + width) - width / 2;
    scene.scenery
      .box(x, FIELD_HEIGHT / 2, width, FIELD_HEIGHT, depth)
      .tint(tint)
      .shine(0.7);
  }
}
