// Plays stored inputs with core and the games alone, so that any engine's bare shell can run it.
import { decodeInputs } from '../../src/core/input-codec';
import { finish } from '../../src/core/job';
import { Recording } from '../../src/core/recording';
import { hashState } from '../../src/core/snapshot';
import { playTo } from '../../src/core/timeline';
import { listingOf } from '../../src/games';

export interface Ending {
  readonly tick: number;
  readonly level: number;
  readonly score: number;
  readonly hash: string;
}

export interface Golden {
  readonly game: string;
  readonly seed: number;
  readonly ticks: number;
  readonly inputs: readonly number[];
}

export async function playGolden({ game: id, seed, ticks, inputs }: Golden): Promise<Ending> {
  const game = await listingOf(id)?.load();
  if (!game) throw new Error(`There is no game called ${id}.`);
  const recording = new Recording(game, seed);
  finish(decodeInputs(Uint8Array.from(inputs), ticks, recording));
  const state = playTo(recording, game.start(seed), ticks);
  return { tick: state.tick, level: state.level, score: state.score, hash: hashState(state) };
}
