import type { Art } from '../../../src/core/art';
import type { Batch } from '../../../src/core/batch';
import type { Renderer } from '../../../src/core/renderer';
import type { Scene } from '../../../src/core/scene';

export type LoadId = 'swarm' | 'spinners' | 'particles';

/** A peer is told its whole job beforehand, so that it pays for no ability that the job does not need. */
export interface Job {
  readonly load: LoadId;
  /** The most bodies in any frame. */
  readonly count: number;
  /** Body `index` always has art `index % arts.length`. */
  readonly arts: readonly Art[];
  /** A frame of the load, for what never changes. */
  readonly sample: Scene;
  /** Already of the right size. */
  readonly canvas: HTMLCanvasElement;
}

export interface Peer extends Pick<Renderer, 'finish' | 'stats'> {
  draw(bodies: Batch): void;
}

export function bodiesOf(scene: Scene, load: LoadId): Batch {
  return load === 'particles' ? scene.boxes : scene.sprites;
}

/** Waits for a WebGL frame in the same way as the arcade's 3D renderer. */
export function readPixel(gl: WebGLRenderingContext | WebGL2RenderingContext): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}
