import type { Size } from '../../../src/bench/contender';
import { afterPaint } from '../../../src/bench/display';
import type { OwnContender } from '../../../src/bench/own-renderers';
import { Playback, PRESENTATION } from '../../../src/bench/playback';
import type { QualityChoice } from '../../../src/shell/settings';
import type { RendererId } from '../../../src/shell/stage/renderers';
import { open, sceneOf } from './open';

export interface Holding {
  readonly scene: string;
  readonly count: number;
  readonly renderer: RendererId;
  readonly size: Size;
  readonly quality: QualityChoice;
}

/** The browser collects some garbage only between tasks, as it can in play. */
const FRAMES_PER_REST = 30;

let contender: OwnContender | undefined;
let playback: Playback;

/** Starts a scene, draws it and keeps it alive, so that its memory can be weighed. */
export async function holdScene({ scene, count, renderer, size, quality }: Holding): Promise<void> {
  contender ??= await open(renderer);
  contender.prepare(size, quality);
  playback = new Playback(await sceneOf(scene), count, (notification) => contender?.renderer.observe(notification));
  await playOn({ ticks: 1, drawEvery: 1 });
}

/** Plays the held scene on. Every tick is simulated and made into a Scene, and one in `drawEvery` is drawn. */
export async function playOn({ ticks, drawEvery }: { ticks: number; drawEvery: number }): Promise<void> {
  for (let tick = 1; tick <= ticks; tick++) {
    playback.advance(1);
    const scene = playback.compose();
    if (tick % drawEvery !== 0) continue;
    contender?.renderer.draw(scene, PRESENTATION);
    contender?.renderer.finish();
    if (tick % (drawEvery * FRAMES_PER_REST) === 0) await afterPaint();
  }
}
