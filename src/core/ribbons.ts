import { grown } from './batch';
import type { Color } from './color';

const FIRST_CAPACITY = 64;

/** Round-jointed polylines: strokes in 2D, tubes in 3D. Call `begin`, then `point` for each joint. */
export class Ribbons {
  count = 0;
  pointCount = 0;
  /** The share of a tick by which the picture trails the state. */
  lag = 0;

  /** A ribbon's points run from `start` up to, but not including, `end`. */
  start = new Uint32Array(FIRST_CAPACITY);
  end = new Uint32Array(FIRST_CAPACITY);
  width = new Float32Array(FIRST_CAPACITY);
  z = new Float32Array(FIRST_CAPACITY);
  color = new Uint32Array(FIRST_CAPACITY);
  glow = new Float32Array(FIRST_CAPACITY);

  x = new Float32Array(FIRST_CAPACITY);
  y = new Float32Array(FIRST_CAPACITY);

  begin(width: number, color: Color, glow = 0, z = 0): this {
    if (this.count === this.start.length) {
      for (const name of ['start', 'end', 'color'] as const) this[name] = grown(this[name], this.count * 2);
      for (const name of ['width', 'z', 'glow'] as const) this[name] = grown(this[name], this.count * 2);
    }
    const index = this.count++;
    this.start[index] = this.pointCount;
    this.end[index] = this.pointCount;
    this.width[index] = width;
    this.z[index] = z;
    this.color[index] = color;
    this.glow[index] = glow;
    return this;
  }

  /** Adds a joint to the last ribbon. `dx` and `dy` are how far the joint went this tick. */
  point(x: number, y: number, dx = 0, dy = 0): this {
    if (this.pointCount === this.x.length) {
      this.x = grown(this.x, this.pointCount * 2);
      this.y = grown(this.y, this.pointCount * 2);
    }
    this.x[this.pointCount] = x - dx * this.lag;
    this.y[this.pointCount] = y - dy * this.lag;
    this.end[this.count - 1] = ++this.pointCount;
    return this;
  }
}
