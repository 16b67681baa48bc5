// Plays every game on many seeds with several kinds of player and prints how long the runs last.
import { parseArgs } from 'node:util';
import { LEFT, RIGHT } from '../src/core/controls';
import { seconds, TICKS_PER_SECOND } from '../src/core/field';
import { type Game, type GameState, GOOD_REACTION, NOVICE_REACTION } from '../src/core/game';
import { createInput, hold, type Input } from '../src/core/input';
import { NotificationCenter } from '../src/core/notification-center';
import { Run } from '../src/core/run';
import { loadGames } from '../src/games';

type Player = (game: Game, state: GameState, input: Input) => void;

const GIVE_UP_TICKS = seconds(2 * 60 * 60);

const fireBit = (game: Game): number => game.controls.find(({ id }) => id === 'fire')?.bit ?? 0;

const PLAYERS: Record<string, Player> = {
  good: (game, state, input) => game.bot(state, input, GOOD_REACTION),
  novice: (game, state, input) => game.bot(state, input, NOVICE_REACTION),
  idle: (_game, _state, input) => hold(input, 0),
  'still, firing': (game, _state, input) => hold(input, fireBit(game)),
  'left corner': (game, _state, input) => hold(input, LEFT | fireBit(game)),
  'right corner': (game, _state, input) => hold(input, RIGHT | fireBit(game)),
};

function playToEnd(game: Game, player: Player, seed: number): GameState {
  const run = new Run(game, seed, new NotificationCenter());
  const input = createInput();
  while (!run.isOver && run.state.tick < GIVE_UP_TICKS) {
    player(game, run.state, input);
    run.step(input);
  }
  return run.state;
}

function spread(values: number[], digits: number): string {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.1, 0.5, 0.9, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(digits)).join(' / ');
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string', default: '100' } },
});

for (const game of (await loadGames()).filter(({ id }) => positionals.length === 0 || positionals.includes(id))) {
  console.log(`${game.title}, ${values.seeds} seeds: 10th percentile / median / 90th / most`);
  const rows = Object.entries(PLAYERS).map(([name, player]) => {
    const ends = Array.from({ length: Number(values.seeds) }, (_, seed) => playToEnd(game, player, seed + 1));
    const row = {
      minutes: spread(
        ends.map(({ tick }) => tick / TICKS_PER_SECOND / 60),
        1,
      ),
      level: spread(
        ends.map(({ level }) => level),
        0,
      ),
      score: spread(
        ends.map(({ score }) => score),
        0,
      ),
      won: ends.filter(({ outcome }) => outcome === 'won').length,
      unfinished: ends.filter(({ outcome }) => outcome === 'playing').length,
    };
    return [name, row];
  });
  console.table(Object.fromEntries(rows));
}
