import type { Art } from '../../../src/core/art';
import { type Color, multiply, toHex, WHITE } from '../../../src/core/color';
import { FIELD_WIDTH } from '../../../src/core/field';
import type { Job } from './peer';

export function pixelsPerUnit({ canvas }: Job): number {
  return canvas.width / FIELD_WIDTH;
}

/** Pieces of art of one size, side by side, already scaled to the screen's pixels. */
export function paintSheet(arts: readonly Art[], scale: number, tint: Color = WHITE): HTMLCanvasElement {
  const sheet = document.createElement('canvas');
  sheet.width = arts.length * arts[0].width * scale;
  sheet.height = arts[0].height * scale;
  const context = sheet.getContext('2d') as CanvasRenderingContext2D;
  for (const [place, { cells, width }] of arts.entries()) {
    for (const [cell, ink] of cells.entries()) {
      if (!ink) continue;
      context.fillStyle = toHex(multiply(ink.color, tint));
      context.fillRect((place * width + (cell % width)) * scale, Math.floor(cell / width) * scale, scale, scale);
    }
  }
  return sheet;
}

/** The nearest whole pixel, for which no library has to blend. */
export function snap(value: number): number {
  return (value + 0.5) | 0;
}
