import { type Color, multiply, WHITE } from '../core/color';
import { type Stamp, toPixel } from './stamp';

const ALL_BITS = -1;
const OPAQUE = 0xff << 24;
const RGB = 0xffffff;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The bits from `from` up to, but not including, `to`. Either may lie outside the word. */
const bitsBetween = (from: number, to: number): number =>
  (from > 0 ? ALL_BITS << from : ALL_BITS) & (to < 32 ? ~(ALL_BITS << to) : ALL_BITS);

/**
 * Pixels that are painted from front to back. A bit for each pixel says whether it is taken, so a pixel is
 * written at most once, and a body in a crowd costs only as much as can be seen of it.
 */
export class PixelBuffer {
  readonly pixels: Int32Array;
  /** The rows painted since the last clear run from `top` up to, but not including, `bottom`. */
  top: number;
  bottom = 0;
  private readonly wordsPerRow: number;
  private readonly taken: Int32Array;
  /** For each tile of 32 by 32 pixels, a bit for each row that still has a free pixel. */
  private readonly openRows: Int32Array;

  /** `width` must be a multiple of 32. */
  constructor(
    readonly width: number,
    readonly height: number,
    storage: ArrayBufferLike,
  ) {
    this.pixels = new Int32Array(storage);
    this.top = height;
    this.wordsPerRow = width >> 5;
    this.taken = new Int32Array(this.wordsPerRow * height);
    this.openRows = new Int32Array(this.wordsPerRow * Math.ceil(height / 32)).fill(ALL_BITS);
  }

  clear(): void {
    this.pixels.fill(0, this.top * this.width, this.bottom * this.width);
    this.taken.fill(0);
    this.openRows.fill(ALL_BITS);
    this.top = this.height;
    this.bottom = 0;
  }

  /** Paints a tinted stamp, or without one a plain rectangle, behind all that is there already. */
  paint(left: number, top: number, width: number, height: number, color: Color, stamp?: Stamp): void {
    const firstX = Math.max(left, 0);
    const firstY = Math.max(top, 0);
    const endX = Math.min(left + width, this.width);
    const endY = Math.min(top + height, this.height);
    if (firstX >= endX || firstY >= endY) return;
    if (firstY < this.top) this.top = firstY;
    if (endY > this.bottom) this.bottom = endY;

    for (let tileY = firstY & ~31; tileY < endY; tileY += 32) {
      const rows = bitsBetween(firstY - tileY, endY - tileY);
      for (let tileX = firstX & ~31; tileX < endX; tileX += 32) {
        const open = rows & this.openRows[(tileY >> 5) * this.wordsPerRow + (tileX >> 5)];
        if (open === 0) continue;
        if (stamp) this.stampTile(tileX, tileY, open, stamp, left, top, color);
        else this.fillTile(tileX, tileY, open, bitsBetween(left - tileX, endX - tileX), toPixel(color));
      }
    }
  }

  private fillTile(tileX: number, tileY: number, rows: number, columns: number, pixel: number): void {
    const { pixels } = this;
    for (let left = rows; left !== 0; left &= left - 1) {
      const y = tileY + lowestBit(left);
      const start = y * this.width + tileX;
      for (let free = this.take(tileX, y, columns); free !== 0; free &= free - 1)
        pixels[start + lowestBit(free)] = pixel;
    }
  }

  private stampTile(
    tileX: number,
    tileY: number,
    rows: number,
    stamp: Stamp,
    left: number,
    top: number,
    tint: Color,
  ): void {
    const { pixels } = this;
    const { mask, maskStride, pixels: source } = stamp;
    const offset = tileX - left;
    const word = (offset + 32) >> 5;
    const shift = offset & 31;
    const tintPixel = toPixel(tint) & RGB;
    let plain = 0;
    let tinted = 0;
    for (let remaining = rows; remaining !== 0; remaining &= remaining - 1) {
      const y = tileY + lowestBit(remaining);
      const at = (y - top) * maskStride + word;
      // Two shifts, because one of 32 places would shift by nothing.
      let free = this.take(tileX, y, (mask[at] >>> shift) | ((mask[at + 1] << 1) << (31 - shift)));
      const to = y * this.width + tileX;
      const from = (y - top) * stamp.width + offset;
      for (; free !== 0; free &= free - 1) {
        const x = lowestBit(free);
        if (source[from + x] !== plain) {
          plain = source[from + x];
          tinted = tint === WHITE ? plain : OPAQUE | multiply(plain & RGB, tintPixel);
        }
        pixels[to + x] = tinted;
      }
    }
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
