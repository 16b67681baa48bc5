import { RENDERERS } from '../shell/stage/renderers';
import { NULL_CONTENDER } from './contender';
import { formatCount } from './format';
import { findScene } from './scenes';

// An earlier report may name a renderer or a scene that this release lacks, so each falls back on the id.

export function rendererName(id: string): string {
  if (id === NULL_CONTENDER.id) return 'None';
  return Object.entries(RENDERERS).find(([known]) => known === id)?.[1].label ?? id;
}

export function sceneName(id: string): string {
  return findScene(id)?.title ?? id;
}

export function unitOf(sceneId: string): string {
  return findScene(sceneId)?.load?.unit ?? 'entities';
}

export function trialName({ scene, count }: { scene: string; count: number }): string {
  return count === 0 ? sceneName(scene) : `${sceneName(scene)} × ${formatCount(count)}`;
}
