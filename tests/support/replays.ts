import { type Game, GOOD_REACTION } from '../../src/core/game';
import { createInput, type Input } from '../../src/core/input';
import { NotificationCenter } from '../../src/core/notification-center';
import { Recording } from '../../src/core/recording';
import { Run } from '../../src/core/run';

/** The bot's run, to its end or for some ticks. */
export function recordBot(game: Game, seed: number, ticks: number) {
  const run = new Run(game, seed, new NotificationCenter());
  const recording = new Recording(game, seed);
  const input = createInput();
  while (!run.isOver && run.state.tick < ticks) {
    game.bot(run.state, input, GOOD_REACTION);
    recording.add(input);
    run.step(input);
  }
  return { recording, state: run.state };
}

/** A recording of some inputs, whatever they would do to the game. */
export function recordInputs(game: Game, seed: number, inputs: Iterable<Input>, ticks = Number.POSITIVE_INFINITY) {
  const recording = new Recording(game, seed);
  for (const input of inputs) {
    if (recording.ticks === ticks) break;
    recording.add(input);
  }
  return recording;
}

export function inputsOf(recording: Recording) {
  return Array.from({ length: recording.ticks }, (_, tick) => recording.read(tick, createInput()));
}
