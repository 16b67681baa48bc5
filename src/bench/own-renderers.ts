import { RENDERERS, type RendererId } from '../shell/stage/renderers';
import type { Contender } from './contender';
import { createGpuTimer } from './gpu-timer';

export interface OwnContender extends Contender {
  readonly canvas: HTMLCanvasElement;
}

/** Starts one of the arcade's renderers just as the stage does. Rejects with a sentence if it cannot run. */
export async function openRenderer(id: RendererId, onAvailable: (available: boolean) => void): Promise<OwnContender> {
  const canvas = document.createElement('canvas');
  const renderer = await RENDERERS[id].create(canvas, onAvailable);
  return {
    id,
    renderer,
    canvas,
    gpuTimer: createGpuTimer(canvas),
    prepare(size, quality) {
      const [width, height] = size.split('x').map(Number);
      // Automatic quality would change in mid-run, so it stands for the tier that play starts at.
      const tier = quality === 'auto' ? renderer.qualities[0].tier : quality;
      const clear = { x: 0, y: 0, width, height };
      renderer.configure({ width, height, pixelRatio: 1, clear }, { tier, resolution: 1 });
      return { width: canvas.width, height: canvas.height, tier };
    },
  };
}
