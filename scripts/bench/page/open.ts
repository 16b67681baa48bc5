import { type OwnContender, openRenderer } from '../../../src/bench/own-renderers';
import { type BenchScene, findScene } from '../../../src/bench/scenes';
import type { RendererId } from '../../../src/shell/stage/renderers';

export function open(id: RendererId): Promise<OwnContender> {
  return openRenderer(id, () => {
    throw new Error('The browser lost its graphics context.');
  });
}

export function sceneOf(id: string): Promise<BenchScene> {
  const scene = findScene(id);
  if (!scene) throw new Error(`There is no scene called "${id}".`);
  return scene.open();
}
