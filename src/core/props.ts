import type { Color } from './color';
import { FIELD_WIDTH } from './field';
import { HORIZON_Y } from './look';
import { noise } from './random';
import type { Scene } from './scene';

export type Triple = readonly [x: number, y: number, z: number];

/** A box of scenery that never moves, and so is worked out once. */
export interface Prop {
  readonly centre: Triple;
  readonly size: Triple;
  readonly color: Color;
  readonly glow: number;
}

const SOLID_GLOW = 0.4;
const SKY = { width: 700, lowest: 25, height: 130 };

/** A prop that shines by itself. */
export function lit(centre: Triple, size: Triple, color: Color, glow = 1): Prop {
  return { centre, size, color, glow };
}

/** A prop whose sides are shaded. */
export function solid(centre: Triple, size: Triple, color: Color): Prop {
  return lit(centre, size, color, SOLID_GLOW);
}

/** The width of a disc of radius 1 at a height from -1 to 1. Suns and planets are stacks of such bands. */
export function chord(height: number): number {
  return 2 * Math.sqrt(1 - height * height);
}

/** Stars that stand in the sky above the horizon. */
export function skyStars(count: number, color: Color): Prop[] {
  return Array.from({ length: count }, (_, star) => {
    const size = 0.8 + 0.6 * noise(star, 5);
    const x = FIELD_WIDTH / 2 + SKY.width * (noise(star, 3) - 0.5);
    return lit([x, HORIZON_Y, SKY.lowest + SKY.height * noise(star, 4)], [size, size, size], color);
  });
}

export function drawProp({ scenery }: Scene, { centre, size, glow }: Prop, color: Color): void {
  scenery.box(centre[0], centre[1], size[0], size[1], size[2]).raise(centre[2]).tint(color).shine(glow);
}

/** Draws each in its own colour, or all in `color`. */
export function drawProps(scene: Scene, props: readonly Prop[], color?: Color): void {
  for (const prop of props) drawProp(scene, prop, color ?? prop.color);
}
