import { Engine } from '../core/engine';
import { seconds } from '../core/field';
import type { Game } from '../core/game';
import { CATALOGUE, type Listing } from '../games';
import { createSwarm } from '../games/swarm';
import { createFireworks } from './loads/fireworks';
import { createSpinners } from './loads/spinners';
import { createStreamers } from './loads/streamers';

/** Something to time: a game played by its bot, or a load of `count` like things. */
export interface SceneEntry {
  readonly id: string;
  readonly title: string;
  /** The rising counts of a load, and the things counted. A game has neither. */
  readonly load?: { readonly counts: readonly number[]; readonly unit: string };
  open(): Promise<BenchScene>;
}

/** A scene whose code has been downloaded. */
export interface BenchScene {
  readonly id: string;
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

function gameScene({ id, title, load }: Listing): SceneEntry {
  async function open(): Promise<BenchScene> {
    const game = await load();
    return { id, leadInTicks: seconds(5), spanTicks: seconds(10), createEngine: () => new Engine(game, SEED) };
  }
  return { id, title, open };
}

function loadScene(
  create: (count: number) => Game,
  unit: string,
  counts: readonly number[],
  { leadInTicks = 1, fillsPool = false } = {},
): SceneEntry {
  const { id, title } = create(0);
  const createEngine = (count: number): Engine => new Engine(create(count), SEED, fillsPool ? count : 0);
  return { id, title, load: { counts, unit }, open: async () => ({ id, leadInTicks, spanTicks: 0, createEngine }) };
}

export const SCENES: readonly SceneEntry[] = [
  ...CATALOGUE.map(gameScene),
  loadScene(createSwarm, 'sprites', SPRITE_COUNTS),
  loadScene(createSpinners, 'sprites', SPRITE_COUNTS),
  loadScene(createFireworks, 'particles', PARTICLE_COUNTS, { leadInTicks: seconds(0.5), fillsPool: true }),
  loadScene(createStreamers, 'ribbons', RIBBON_COUNTS),
];

export function findScene(id: string): SceneEntry | undefined {
  return SCENES.find((scene) => scene.id === id);
}
