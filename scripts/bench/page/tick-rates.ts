import { SEED } from '../../../src/bench/scenes';
import { median, spread } from '../../../src/bench/stats';
import { seconds } from '../../../src/core/field';
import { type Game, GOOD_REACTION } from '../../../src/core/game';
import { createInput, type Input } from '../../../src/core/input';
import { NotificationCenter } from '../../../src/core/notification-center';
import { Run } from '../../../src/core/run';
import { loadGames } from '../../../src/games';

export interface TickRate {
  readonly game: string;
  readonly ticks: number;
  readonly ticksPerSecond: number;
  readonly spread: number;
}

const MOST_TICKS = seconds(10 * 60);

function record(game: Game): Input[] {
  const run = new Run(game, SEED, new NotificationCenter());
  const input = createInput();
  const inputs: Input[] = [];
  while (!run.isOver && inputs.length < MOST_TICKS) {
    game.bot(run.state, input, GOOD_REACTION);
    inputs.push({ ...input });
    run.step(input);
  }
  return inputs;
}

function replayRate(game: Game, inputs: readonly Input[], durationMs: number): number {
  const start = performance.now();
  let ticks = 0;
  do {
    const run = new Run(game, SEED, new NotificationCenter());
    for (const input of inputs) run.step(input);
    ticks += inputs.length;
  } while (performance.now() - start < durationMs);
  return (ticks / (performance.now() - start)) * 1000;
}

/** How fast the rules alone step through a bot's recorded run, as they do when a replay is checked. */
export async function tickRates({
  games,
  repeats,
  turnMs,
}: {
  games: string[];
  repeats: number;
  turnMs: number;
}): Promise<TickRate[]> {
  return (await loadGames())
    .filter(({ id }) => games.includes(id))
    .map((game) => {
      const inputs = record(game);
      const [_warmUp, ...rates] = Array.from({ length: repeats + 1 }, () => replayRate(game, inputs, turnMs));
      return { game: game.id, ticks: inputs.length, ticksPerSecond: Math.round(median(rates)), spread: spread(rates) };
    });
}
