import { Engine } from '../core/engine';
import { seconds } from '../core/field';
import type { Game } from '../core/game';
import { GAMES } from '../games';
import { createSwarm } from '../games/swarm';
import { createFireworks } from './loads/fireworks';
import { createSpinners } from './loads/spinners';
import { createStreamers } from './loads/streamers';

/** Something to time: a game played by its bot, or a load of `count` like things. */
export interface BenchScene {
  readonly id: string;
  readonly title: string;
  /** The rising counts of a load, and the things counted. A game has neither. */
  readonly load?: { readonly counts: readonly number[]; readonly unit: string };
  /** Ticks played before the first timed frame. */
  readonly leadInTicks: number;
  /** The timed frames are spread over this many ticks, so that even a few see a fair sample of play. */
  readonly spanTicks: number;
  createEngine(count: number): Engine;
}

export const SEED = 1;
/** Each count is about four times the last, so that the first to miss 60 frames a second is still quick to time. */
const SPRITE_COUNTS = [30, 125, 500, 2000, 8000, 32_000, 125_000, 500_000];
const PARTICLE_COUNTS = [250, 1000, 4000, 16_000, 64_000];
const RIBBON_COUNTS = [2, 8, 32, 125, 500, 2000];

function gameScene(game: Game): BenchScene {
  const { id, title } = game;
  return { id, title, leadInTicks: seconds(5), spanTicks: seconds(10), createEngine: () => new Engine(game, SEED) };
}

function loadScene(create: (count: number) => Game, unit: string, counts: readonly number[]): BenchScene {
  const { id, title } = create(0);
  const createEngine = (count: number): Engine => new Engine(create(count), SEED);
  return { id, title, load: { counts, unit }, leadInTicks: 1, spanTicks: 0, createEngine };
}

export const SCENES: readonly BenchScene[] = [
  ...GAMES.map(gameScene),
  loadScene(createSwarm, 'sprites', SPRITE_COUNTS),
  loadScene(createSpinners, 'sprites', SPRITE_COUNTS),
  {
    ...loadScene(createFireworks, 'particles', PARTICLE_COUNTS),
    leadInTicks: seconds(0.5),
    createEngine: (count) => new Engine(createFireworks(count), SEED, count),
  },
  loadScene(createStreamers, 'ribbons', RIBBON_COUNTS),
];

export function findScene(id: string): BenchScene | undefined {
  return SCENES.find((scene) => scene.id === id);
}
