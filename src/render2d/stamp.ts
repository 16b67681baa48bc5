import { type Art, inkAt } from '../core/art';
import { blue, type Color, green, multiply, red } from '../core/color';
import { TAU } from '../core/maths';

/** Art at one size and angle, ready to copy into a pixel buffer. */
export interface Stamp {
  readonly width: number;
  readonly height: number;
  /** For each pixel, its place in the palette. */
  readonly inks: Uint16Array;
  /** The first entry stands for no ink, and is transparent. */
  readonly palette: Int32Array;
  /** A bit for each solid pixel, lowest bit leftmost. Each row has an empty word at either end. */
  readonly mask: Int32Array;
  readonly maskStride: number;
}

/** Finer turns than this cannot be told apart at a sprite's size. */
const ANGLE_STEPS = 64;
const MAX_SIDE_PIXELS = 2047;
/** The cache starts afresh when it holds more than this. */
const MAX_CACHED_PIXELS = 1_000_000;
const OPAQUE = 0xff << 24;

/** A colour as ImageData holds it: opaque, with red in the lowest byte. */
export function toPixel(color: Color): number {
  return OPAQUE | (blue(color) << 16) | (green(color) << 8) | red(color);
}

/** A pixel seen through a tint. */
export function tinted(pixel: number, tint: Color): number {
  return OPAQUE | multiply(pixel & ~OPAQUE, toPixel(tint) & ~OPAQUE);
}

function angleStep(spin: number): number {
  return Math.round((spin / TAU) * ANGLE_STEPS) & (ANGLE_STEPS - 1);
}

/** Makes each stamp the first time that it is wanted. */
export class Stamps {
  private upright: (Stamp | undefined)[] = [];
  private transformed: (Map<number, Stamp> | undefined)[] = [];
  private cachedPixels = 0;

  constructor(private readonly pixelsPerUnit: number) {}

  get(art: Art, scaleX: number, scaleY: number, spin: number): Stamp {
    if (scaleX !== 1 || scaleY !== 1 || spin !== 0) return this.getTransformed(art, scaleX, scaleY, spin);
    this.upright[art.id] ??= createStamp(art, art.width * this.pixelsPerUnit, art.height * this.pixelsPerUnit, 0);
    return this.upright[art.id] as Stamp;
  }

  private getTransformed(art: Art, scaleX: number, scaleY: number, spin: number): Stamp {
    const width = Math.min(Math.round(art.width * scaleX * this.pixelsPerUnit), MAX_SIDE_PIXELS);
    const height = Math.min(Math.round(art.height * scaleY * this.pixelsPerUnit), MAX_SIDE_PIXELS);
    const step = angleStep(spin);
    const key = (width * (MAX_SIDE_PIXELS + 1) + height) * ANGLE_STEPS + step;
    const known = this.transformed[art.id]?.get(key);
    if (known) return known;

    const stamp = createStamp(art, width, height, (step / ANGLE_STEPS) * TAU);
    this.cachedPixels += stamp.inks.length;
    if (this.cachedPixels > MAX_CACHED_PIXELS) {
      this.transformed = [];
      this.cachedPixels = stamp.inks.length;
    }
    this.transformed[art.id] = (this.transformed[art.id] ?? new Map<number, Stamp>()).set(key, stamp);
    return stamp;
  }
}

/** Samples the art, stretched to `artWidth` by `artHeight` pixels and turned, at each pixel's centre. */
function createStamp(art: Art, artWidth: number, artHeight: number, angle: number): Stamp {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const width = Math.round(Math.abs(artWidth * cos) + Math.abs(artHeight * sin));
  const height = Math.round(Math.abs(artWidth * sin) + Math.abs(artHeight * cos));
  const maskStride = Math.ceil(width / 32) + 2;
  const inks = new Uint16Array(width * height);
  const palette = Int32Array.from(new Set([0, ...art.cells.map((ink) => (ink ? toPixel(ink.color) : 0))]));
  const mask = new Int32Array(maskStride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const right = x + 0.5 - width / 2;
      const down = y + 0.5 - height / 2;
      const column = Math.floor(((right * cos + down * sin) / artWidth + 0.5) * art.width);
      const row = Math.floor(((down * cos - right * sin) / artHeight + 0.5) * art.height);
      const ink = inkAt(art, column, row);
      if (!ink) continue;
      inks[y * width + x] = palette.indexOf(toPixel(ink.color));
      mask[y * maskStride + 1 + (x >> 5)] |= 1 << (x & 31);
    }
  }
  return { width, height, inks, palette, mask, maskStride };
}
