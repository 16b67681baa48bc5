import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';
import { grown } from '../core/batch';
import { blue, green, red } from '../core/color';
import { TAU, wrap } from '../core/maths';
import type { Ribbons } from '../core/ribbons';

/** One vertex of a tube's cross-section, which has a radius of 1. */
export interface ProfilePoint {
  readonly across: number;
  readonly up: number;
  /** How much of the ribbon's colour it has, and how much white is added to that at full glow. */
  readonly shade: number;
  readonly heat: number;
}

export interface Profile {
  readonly points: readonly ProfilePoint[];
  /** Field units added to the ribbon's width. */
  readonly extraWidth: number;
  /** Whether it is as bright as the ribbon's glow, and absent without any. */
  readonly isGlow: boolean;
}

const VERTEX_FLOATS = 6;
const FIRST_RINGS = 512;
/** A joint is rounded in steps of at most this many radians. */
const JOINT_STEP = 0.6;
/** A round cap as two more rings: how far out each lies, and its radius. */
const CAP_REACH = 0.7;
const CAP_RADIUS = 0.7;
/** Later ribbons lie this much higher, so that two on one path do not flicker. */
const STACK_STEP = 0.05;
const STACK_LEVELS = 8;

/** Sweeps a cross-section along every ribbon, into one mesh. */
export class Tubes {
  readonly mesh: Mesh;
  private vertices: Float32Array<ArrayBuffer>;
  private buffer: InterleavedBuffer | undefined;
  private rings = 0;

  constructor(
    private readonly profile: Profile,
    material: Material,
  ) {
    this.vertices = new Float32Array(FIRST_RINGS * profile.points.length * VERTEX_FLOATS);
    this.mesh = new Mesh(new BufferGeometry(), material);
    this.mesh.frustumCulled = false;
  }

  update(ribbons: Ribbons): void {
    this.rings = 0;
    for (let ribbon = 0; ribbon < ribbons.count; ribbon++) {
      if (!this.profile.isGlow || ribbons.glow[ribbon] > 0) this.sweep(ribbons, ribbon);
    }
    this.mesh.visible = this.rings > 0;
    if (!this.mesh.visible) return;
    const buffer = this.buffer?.array === this.vertices ? this.buffer : this.createGeometry();
    const sides = this.profile.points.length;
    buffer.addUpdateRange(0, this.rings * sides * VERTEX_FLOATS);
    buffer.needsUpdate = true;
    this.mesh.geometry.setDrawRange(0, (this.rings - 1) * (sides - 1) * 6);
  }

  /** Each ribbon begins and ends in a ring of no size, so the strip that joins it to the next is unseen. */
  private sweep(ribbons: Ribbons, ribbon: number): void {
    const { x, y } = ribbons;
    let heading: number | undefined;
    let last = ribbons.start[ribbon];
    for (let point = last + 1; point < ribbons.end[ribbon]; point++) {
      if (x[point] === x[last] && y[point] === y[last]) continue;
      const next = Math.atan2(y[point] - y[last], x[point] - x[last]);
      if (heading === undefined) {
        this.ring(ribbons, ribbon, last, next, -1, 0);
        this.ring(ribbons, ribbon, last, next, -CAP_REACH, CAP_RADIUS);
        this.ring(ribbons, ribbon, last, next, 0, 1);
      } else {
        const turn = wrap(next - heading + Math.PI, TAU) - Math.PI;
        const steps = Math.ceil(Math.abs(turn) / JOINT_STEP);
        if (steps <= 1) this.ring(ribbons, ribbon, last, heading + turn / 2, 0, 1);
        else
          for (let step = 0; step <= steps; step++)
            this.ring(ribbons, ribbon, last, heading + (turn * step) / steps, 0, 1);
      }
      heading = next;
      last = point;
    }
    if (heading === undefined) return;
    this.ring(ribbons, ribbon, last, heading, 0, 1);
    this.ring(ribbons, ribbon, last, heading, CAP_REACH, CAP_RADIUS);
    this.ring(ribbons, ribbon, last, heading, 1, 0);
  }

  /** Adds the cross-section `ahead` radii past a point, at `size` times its full size. */
  private ring(ribbons: Ribbons, ribbon: number, point: number, heading: number, ahead: number, size: number): void {
    const { points, extraWidth, isGlow } = this.profile;
    let at = this.rings++ * points.length * VERTEX_FLOATS;
    if (at === this.vertices.length) this.vertices = grown(this.vertices, at * 2);
    const { vertices } = this;
    const radius = (ribbons.width[ribbon] + extraWidth) / 2;
    const alongX = Math.cos(heading) * radius;
    const alongY = Math.sin(heading) * radius;
    const z = ribbons.z[ribbon] + (ribbon % STACK_LEVELS) * STACK_STEP;
    const color = ribbons.color[ribbon];
    const glow = ribbons.glow[ribbon];
    const brightness = (isGlow ? glow * (1 - Math.abs(ahead)) : 1) / 255;
    for (const { across, up, shade, heat } of points) {
      vertices[at++] = ribbons.x[point] + alongX * ahead - alongY * across * size;
      vertices[at++] = ribbons.y[point] + alongY * ahead + alongX * across * size;
      vertices[at++] = z + up * radius * size;
      vertices[at++] = red(color) * shade * brightness + heat * glow;
      vertices[at++] = green(color) * shade * brightness + heat * glow;
      vertices[at++] = blue(color) * shade * brightness + heat * glow;
    }
  }

  private createGeometry(): InterleavedBuffer {
    const sides = this.profile.points.length;
    const indices: number[] = [];
    for (let vertex = 0; vertex < this.vertices.length / VERTEX_FLOATS - sides; vertex++) {
      const next = vertex + sides;
      if (vertex % sides < sides - 1) indices.push(vertex, vertex + 1, next, next, vertex + 1, next + 1);
    }
    this.buffer = new InterleavedBuffer(this.vertices, VERTEX_FLOATS).setUsage(DynamicDrawUsage);
    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(new Uint32Array(indices), 1))
      .setAttribute('position', new InterleavedBufferAttribute(this.buffer, 3, 0))
      .setAttribute('paint', new InterleavedBufferAttribute(this.buffer, 3, 3));
    return this.buffer;
  }
}
