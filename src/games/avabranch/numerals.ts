import type { Art } from '../../core/art';
import type { Batch } from '../../core/batch';
import type { Color } from '../../core/color';
import { DIGIT_PITCH, DIGITS } from '../../core/glyphs';

export interface Lettering {
  readonly scale: number;
  readonly z: number;
  readonly color: Color;
  /** A glyph to put before the digits. */
  readonly prefix?: Art;
}

/** Writes a whole number centred on a point, without making a string of it. */
export function drawNumber(sprites: Batch, value: number, x: number, y: number, lettering: Lettering): void {
  const { scale, z, color, prefix } = lettering;
  let glyphs = prefix ? 1 : 0;
  for (let rest = value; rest > 0; rest = Math.floor(rest / 10)) glyphs++;
  for (let glyph = 0, rest = value; glyph < glyphs; glyph++, rest = Math.floor(rest / 10)) {
    sprites
      .add(prefix && rest === 0 ? prefix : DIGITS[rest % 10], x + ((glyphs - 1) / 2 - glyph) * DIGIT_PITCH * scale, y)
      .raise(z)
      .scale(scale, scale, 1)
      .tint(color);
  }
}
