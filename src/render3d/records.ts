import { grown } from '../core/batch';
import { blue, type Color, green, red } from '../core/color';

/** Three vec4s: centre and spin, scale and bank, colour and glow. */
export const RECORD_FLOATS = 12;

/** One frame's bodies, packed as the shaders read them. */
export class Records {
  count = 0;
  data: Float32Array<ArrayBuffer>;

  constructor(capacity: number) {
    this.data = new Float32Array(capacity * RECORD_FLOATS);
  }

  get capacity(): number {
    return this.data.length / RECORD_FLOATS;
  }

  add(x: number, y: number, z: number, spin: number): this {
    if (this.count === this.capacity) this.data = grown(this.data, this.data.length * 2);
    return this.write(this.count++ * RECORD_FLOATS, x, y, z, spin);
  }

  scale(x: number, y: number, z: number, bank: number): this {
    return this.write(this.count * RECORD_FLOATS - 8, x, y, z, bank);
  }

  paint(color: Color, glow: number): this {
    return this.write(this.count * RECORD_FLOATS - 4, red(color) / 255, green(color) / 255, blue(color) / 255, glow);
  }

  private write(at: number, a: number, b: number, c: number, d: number): this {
    const { data } = this;
    data[at] = a;
    data[at + 1] = b;
    data[at + 2] = c;
    data[at + 3] = d;
    return this;
  }
}
