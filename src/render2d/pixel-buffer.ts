import { type Color, WHITE } from '../core/color';
import type { Bounds } from './bounds';
import { type Stamp, tinted, toPixel } from './stamp';

const ALL_BITS = -1;
/** A shorter run of pixels is filled faster by a loop than by a call. */
const LONG_RUN = 24;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The bits from `from` up to, but not including, `to`. Either may lie outside the word. */
const bitsBetween = (from: number, to: number): number =>
  (from > 0 ? ALL_BITS << from : ALL_BITS) & (to < 32 ? ~(ALL_BITS << to) : ALL_BITS);

/**
 * Pixels over which bodies are painted from front to back. A bit for each pixel says whether a body has taken it, so
 * bodies write a pixel at most once, and one in a crowd costs only as much as can be seen of it.
 */
export class PixelBuffer {
  readonly pixels: Int32Array;
  private readonly wordsPerRow: number;
  private readonly taken: Int32Array;
  /** For each tile of 32 by 32 pixels, a bit for each row that still has a free pixel. */
  private readonly openRows: Int32Array;
  private tintedPalette = new Int32Array(0);

  /** `width` must be a multiple of 32. */
  constructor(
    readonly width: number,
    readonly height: number,
    storage: ArrayBufferLike,
  ) {
    this.pixels = new Int32Array(storage);
    this.wordsPerRow = width >> 5;
    this.taken = new Int32Array(this.wordsPerRow * height);
    this.openRows = new Int32Array(this.wordsPerRow * Math.ceil(height / 32)).fill(ALL_BITS);
  }

  /** Frees every pixel for new bodies, and leaves its colour. */
  release(): void {
    this.taken.fill(0);
    this.openRows.fill(ALL_BITS);
  }

  /** Overwrites a rectangle, without taking its pixels. */
  cover(left: number, top: number, width: number, height: number, pixel: number): void {
    const firstX = Math.max(left, 0);
    const length = Math.min(left + width, this.width) - firstX;
    if (length <= 0) return;
    const endY = Math.min(top + height, this.height);
    for (let y = Math.max(top, 0); y < endY; y++) this.fillRun(y * this.width + firstX, length, pixel);
  }

  /** Paints a tinted stamp, or without one a plain rectangle, behind all the bodies that are there already. */
  paint(left: number, top: number, width: number, height: number, color: Color, stamp?: Stamp): void {
    const firstX = Math.max(left, 0);
    const firstY = Math.max(top, 0);
    const endX = Math.min(left + width, this.width);
    const endY = Math.min(top + height, this.height);
    if (firstX >= endX || firstY >= endY) return;

    // Most bodies in a crowd are hidden, and never need their colours.
    let palette: Int32Array | undefined;
    for (let tileY = firstY & ~31; tileY < endY; tileY += 32) {
      const rows = bitsBetween(firstY - tileY, endY - tileY);
      for (let tileX = firstX & ~31; tileX < endX; tileX += 32) {
        const open = rows & this.openRows[(tileY >> 5) * this.wordsPerRow + (tileX >> 5)];
        if (open === 0) continue;
        if (stamp) {
          palette ??= this.tint(stamp.palette, color);
          this.stampTile(tileX, tileY, open, stamp, left, top, palette);
        } else this.fillTile(tileX, tileY, open, bitsBetween(left - tileX, endX - tileX), toPixel(color));
      }
    }
  }

  /** Widens `bounds` to hold every taken pixel of a rectangle, in whole columns of tiles. */
  findTaken(left: number, top: number, right: number, bottom: number, bounds: Bounds): void {
    const endX = Math.min(right, this.width);
    const endY = Math.min(bottom, this.height);
    for (let tileX = Math.max(left, 0) & ~31; tileX < endX; tileX += 32) {
      const columns = bitsBetween(left - tileX, endX - tileX);
      for (let y = Math.max(top, 0); y < endY; y++) {
        if (this.taken[y * this.wordsPerRow + (tileX >> 5)] & columns) bounds.include(tileX, y, tileX + 32, y + 1);
      }
    }
  }

  /** Makes the pixels that no body has taken transparent, within bounds that `findTaken` gave. */
  eraseFree({ left, top, right, bottom }: Bounds): void {
    const { pixels, taken, width } = this;
    for (let y = top; y < bottom; y++) {
      for (let start = y * width + left; start < y * width + right; start += 32) {
        for (let x = 0; x < 32; x++) pixels[start + x] &= (taken[start >> 5] << (31 - x)) >> 31;
      }
    }
  }

  private fillRun(start: number, length: number, pixel: number): void {
    const { pixels } = this;
    if (length >= LONG_RUN) pixels.fill(pixel, start, start + length);
    else for (let at = start; at < start + length; at++) pixels[at] = pixel;
  }

  private fillTile(tileX: number, tileY: number, rows: number, columns: number, pixel: number): void {
    const { pixels } = this;
    for (let left = rows; left !== 0; left &= left - 1) {
      const y = tileY + lowestBit(left);
      const start = y * this.width + tileX;
      let free = this.take(tileX, y, columns);
      if (free === ALL_BITS) this.fillRun(start, 32, pixel);
      else for (; free !== 0; free &= free - 1) pixels[start + lowestBit(free)] = pixel;
    }
  }

  private stampTile(
    tileX: number,
    tileY: number,
    rows: number,
    { width, inks, mask, maskStride }: Stamp,
    left: number,
    top: number,
    palette: Int32Array,
  ): void {
    const { pixels } = this;
    const offset = tileX - left;
    const word = (offset + 32) >> 5;
    const shift = offset & 31;
    for (let remaining = rows; remaining !== 0; remaining &= remaining - 1) {
      const y = tileY + lowestBit(remaining);
      const at = (y - top) * maskStride + word;
      // Two shifts, because one of 32 places would shift by nothing.
      let free = this.take(tileX, y, (mask[at] >>> shift) | ((mask[at + 1] << 1) << (31 - shift)));
      const to = y * this.width + tileX;
      const from = (y - top) * width + offset;
      if (free === ALL_BITS) for (let x = 0; x < 32; x++) pixels[to + x] = palette[inks[from + x]];
      else for (; free !== 0; free &= free - 1) pixels[to + lowestBit(free)] = palette[inks[from + lowestBit(free)]];
    }
  }

  /** The result is good until the next call. */
  private tint(palette: Int32Array, color: Color): Int32Array {
    if (color === WHITE) return palette;
    if (this.tintedPalette.length < palette.length) this.tintedPalette = palette.slice();
    for (let ink = 1; ink < palette.length; ink++) this.tintedPalette[ink] = tinted(palette[ink], color);
    return this.tintedPalette;
  }

  /** Claims some pixels in one row of a tile, and returns those that were still free. */
  private take(tileX: number, y: number, wanted: number): number {
    const at = y * this.wordsPerRow + (tileX >> 5);
    const before = this.taken[at];
    this.taken[at] = before | wanted;
    if ((before | wanted) === ALL_BITS) this.openRows[(y >> 5) * this.wordsPerRow + (tileX >> 5)] &= ~(1 << (y & 31));
    return wanted & ~before;
  }
}
