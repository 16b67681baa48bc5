import { readFileSync, writeFileSync } from 'node:fs';
import type { Game } from '../../src/core/game';
import { encodeInputs } from '../../src/core/input-codec';
import { finish } from '../../src/core/job';
import { decodeReplay } from '../../src/shell/replay/code';
import { GAMES } from '../support/games';
import type { Ending, Golden } from './play';

const fileOf = (game: Game): URL => new URL(`${game.id}.json`, import.meta.url);

export function goldenFor(code: string): Golden {
  const recording = finish(decodeReplay(code, GAMES));
  const { game, seed, ticks } = recording;
  return { game: game.id, seed, ticks, inputs: [...encodeInputs(recording)] };
}

export function readGolden(game: Game): { golden: Golden; ending: Ending } {
  const { replay, ending } = JSON.parse(readFileSync(fileOf(game), 'utf8'));
  return { golden: goldenFor(replay), ending };
}

export function writeGolden(game: Game, replay: string, ending: Ending): void {
  writeFileSync(fileOf(game), `${JSON.stringify({ ending, replay }, null, 2)}\n`);
}
