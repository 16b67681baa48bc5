import type { Notification } from '../core/cue';
import type { Engine } from '../core/engine';
import { GOOD_REACTION } from '../core/game';
import { createInput } from '../core/input';
import type { Presentation } from '../core/renderer';
import type { Scene } from '../core/scene';
import type { BenchScene } from './scenes';

/** How frames are shown in ordinary play. */
export const PRESENTATION: Readonly<Presentation> = { lift: 1, calm: false, pointerSteering: false };

/** A scene played by its bot. Every playback of one scene and count gives the same frames. */
export class Playback {
  private readonly engine: Engine;
  private readonly input = createInput();

  constructor(scene: BenchScene, count: number, observer?: (notification: Notification) => void) {
    this.engine = scene.createEngine(count);
    this.advance(scene.leadInTicks);
    // The Scene's arrays grow to size now, not in a timed frame.
    this.compose();
    if (observer) this.engine.addPresenter(observer);
  }

  /** Plays on. When the bot loses, it starts again on the next seed. */
  advance(ticks: number): void {
    const { engine, input } = this;
    for (let tick = 0; tick < ticks; tick++) {
      if (engine.run.isOver) engine.load(engine.run.game, engine.run.seed + 1);
      engine.run.game.bot(engine.run.state, input, GOOD_REACTION);
      engine.tick(input);
    }
  }

  compose(): Scene {
    return this.engine.compose(1);
  }
}
