import { PRESENTATION } from '../../../src/bench/playback';
import { Accents } from '../../../src/core/accents';
import { type Art, inkAt } from '../../../src/core/art';
import type { Batch } from '../../../src/core/batch';
import { blue, type Color, green, red } from '../../../src/core/color';
import { FieldCamera } from '../../../src/render3d/camera';
import { bodiesOf, type Job } from './peer';

/** Toward the light, in field coordinates. */
export const LIGHT = [-0.38, 0.23, 0.9] as const;
/** As in the arcade, later bodies sit a little higher and are drawn first, so that the depth test spares pixels. */
const STACK_HEIGHT = 0.4;
const NORMALS = [0, 1, 2].flatMap((axis) => [1, -1].map((sign) => ({ axis, sign })));
// biome-ignore format: the four corners of a face read best in a row
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

export const channels = (color: Color): [number, number, number] => [
  red(color) / 255,
  green(color) / 255,
  blue(color) / 255,
];

/** The arcade's own lens, from field coordinates to the screen, as sixteen numbers by columns. */
export function fieldToClip({ canvas: { width, height }, sample }: Job): number[] {
  const camera = new FieldCamera();
  camera.resize({ width, height, pixelRatio: 1, clear: { x: 0, y: 0, width, height } });
  camera.aim(sample, 1, PRESENTATION, new Accents());
  return camera.fieldToClip.toArray();
}

export interface VoxelMesh {
  readonly positions: number[];
  readonly normals: number[];
  /** Red, green and blue for each vertex, unless the art has only one colour. */
  readonly colors: number[] | undefined;
  /** Anticlockwise on the screen. */
  readonly indices: number[];
}

/** A cube for each cell of the art, less the faces that touch another cube. */
export function voxelMesh(art: Art): VoxelMesh {
  const positions: number[] = [];
  const normals: number[] = [];
  const colors: number[] = [];
  const indices: number[] = [];
  for (const [cell, ink] of art.cells.entries()) {
    if (!ink) continue;
    const column = cell % art.width;
    const row = Math.floor(cell / art.width);
    const centre = [column + 0.5 - art.width / 2, row + 0.5 - art.height / 2, 0];
    const half = [0.5, 0.5, ink.thickness / 2];
    for (const { axis, sign } of NORMALS) {
      const normal = [0, 0, 0].with(axis, sign);
      if (axis < 2 && inkAt(art, column + normal[0], row + normal[1])) continue;
      const first = positions.length / 3;
      indices.push(...[0, 2, 1, 0, 3, 2].map((corner) => first + corner));
      for (const [across, up] of CORNERS) {
        const offset = normal.with((axis + 1) % 3, across * sign).with((axis + 2) % 3, up);
        positions.push(...centre.map((middle, part) => middle + offset[part] * half[part]));
        normals.push(...normal);
        colors.push(...channels(ink.color));
      }
    }
  }
  const isPlain = art.cells.every((ink) => !ink || ink.color === art.color);
  return { positions, normals, colors: isPlain ? undefined : colors, indices };
}

/** The instances of one piece of art. Each frame writes only the numbers that the load changes. */
export class Instances {
  count = 0;
  readonly matrices: Float32Array;
  /** Absent where nothing is tinted. */
  readonly colors: Float32Array | undefined;
  readonly colorsChange: boolean;

  constructor(
    private readonly job: Job,
    private readonly place: number,
    private readonly colorStride: number,
  ) {
    const capacity = Math.ceil(job.count / job.arts.length);
    this.matrices = new Float32Array(capacity * 16).map((_, at) => ((at % 16) % 5 === 0 ? 1 : 0));
    this.colors = job.load === 'swarm' ? undefined : new Float32Array(capacity * colorStride).fill(1);
    this.colorsChange = job.load === 'particles';
    this.update(bodiesOf(job.sample, job.load), true);
  }

  update(bodies: Batch, withColors: boolean = this.colorsChange): void {
    const { matrices, colors, colorStride, place } = this;
    const { x, y, z, color, count } = bodies;
    const { load, arts } = this.job;
    const step = arts.length;
    const stackStep = load === 'particles' ? 0 : STACK_HEIGHT / count;
    this.count = Math.ceil((count - place) / step);
    for (let instance = 0; instance < this.count; instance++) {
      const index = place + (this.count - 1 - instance) * step;
      const at = instance * 16;
      matrices[at + 12] = x[index];
      matrices[at + 13] = y[index];
      matrices[at + 14] = z[index] + index * stackStep;
      if (load !== 'swarm') writeTurn(matrices, at, bodies, index);
      if (!colors || !withColors) continue;
      colors[instance * colorStride] = red(color[index]) / 255;
      colors[instance * colorStride + 1] = green(color[index]) / 255;
      colors[instance * colorStride + 2] = blue(color[index]) / 255;
    }
  }
}

function writeTurn(matrices: Float32Array, at: number, { spin, bank, scaleX }: Batch, index: number): void {
  const size = scaleX[index];
  const cos = Math.cos(spin[index]) * size;
  const sin = Math.sin(spin[index]) * size;
  const bankCos = bank[index] === 0 ? 1 : Math.cos(bank[index]);
  const bankSin = bank[index] === 0 ? 0 : Math.sin(bank[index]);
  matrices[at] = cos * bankCos;
  matrices[at + 1] = sin * bankCos;
  matrices[at + 2] = -bankSin * size;
  matrices[at + 4] = -sin;
  matrices[at + 5] = cos;
  matrices[at + 8] = cos * bankSin;
  matrices[at + 9] = sin * bankSin;
  matrices[at + 10] = bankCos * size;
}
