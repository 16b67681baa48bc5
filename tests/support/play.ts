import type { Notification } from '../../src/core/cue';
import { type Game, type GameState, GOOD_REACTION } from '../../src/core/game';
import { createInput, hold, NO_POINTER } from '../../src/core/input';
import { NotificationCenter } from '../../src/core/notification-center';
import { Run } from '../../src/core/run';

/** A run that a test can set up, play and question. */
export function play<State extends GameState>(game: Game<State>, seed = 1, snapshot?: State) {
  const center = new NotificationCenter<Notification>();
  const notes: Notification[] = [];
  center.addObserver((note) => notes.push(note));
  const run = new Run(game, seed, center, snapshot);
  const input = createInput();

  function step(ticks = 1, held = 0, pointerX = NO_POINTER) {
    for (let tick = 0; tick < ticks; tick++) {
      hold(input, held);
      input.pointerX = pointerX;
      run.step(input);
    }
  }

  return {
    run,
    input,
    notes,
    state: run.state,
    step,
    posted: (name: string) => notes.filter((note) => note.name === name),
    /** Steps until the condition holds, and returns the ticks that took. */
    until(condition: () => unknown, held = 0, limit = 60_000) {
      let ticks = 0;
      for (; !condition(); ticks++) {
        if (ticks === limit) throw new Error(`Still not true after ${limit} ticks: ${condition}`);
        step(1, held);
      }
      return ticks;
    },
    bot(ticks: number, reactionTicks = GOOD_REACTION) {
      for (let tick = 0; tick < ticks && !run.isOver; tick++) {
        game.bot(run.state, input, reactionTicks);
        run.step(input);
      }
    },
  };
}
