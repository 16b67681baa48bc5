// A recording as one line of text, the replay code. docs/replays.md describes it.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { MalformedData } from '../../core/bits';
import type { Game } from '../../core/game';
import { decodeInputs, encodeInputs } from '../../core/input-codec';
import type { Job } from '../../core/job';
import { scrambleText } from '../../core/random';
import { MAX_RECORDED_HOURS, MAX_RECORDED_TICKS, Recording } from '../../core/recording';
import { Timeline } from '../../core/timeline';
import { shorten } from '../messages';

const FORMAT_VERSION = 1;
const MEGABYTE = 1_000_000;
export const MAX_UNPACKED_BYTES = 8 * MEGABYTE;
/** Deflate can swell a thousandfold, so a piece this size stays within about a megabyte. */
const PIECE_BYTES = 1024;
const CHECKSUM_LENGTH = 8;

/** Format, game, rules, seed, ticks, inputs and checksum. Whatever follows is the sentence around a link. */
const WHOLE_CODE = /^((\d+)\.([\w-]+)\.(\d+)\.(\d+)\.(\d+)\.([\w-]+))\.[\w-]{8}/;
/** The start of a code, with or without a full stop after it. */
const START_OF_CODE = /^(\d+(\.[\w-]+(\.\d+(\.\d+(\.\d+(\.[\w-]+(\.[\w-]{1,7})?)?)?)?)?)?)?\.*$/;

/** A replay that cannot be played. Its message tells the player why. */
export class ReplayError extends Error {}

const altered = (): ReplayError =>
  new ReplayError('This replay has been altered or damaged, so it cannot be played. Ask for a fresh copy.');

export function encodeReplay(recording: Recording): string {
  const { game, seed, ticks } = recording;
  const inputs = toBase64(deflateSync(encodeInputs(recording)));
  return sealed([FORMAT_VERSION, game.id, game.rulesVersion, seed, ticks, inputs].join('.'));
}

/** Ends a code with its checksum, which also shows that nothing has been cut off. */
export const sealed = (text: string): string => `${text}.${checksum(text)}`;

/** The code at the start of some text, without what follows it. Undefined unless its checksum is right. */
export function intactCode(text: string): string | undefined {
  const whole = WHOLE_CODE.exec(text);
  return whole && sealed(whole[1]) === whole[0] ? whole[0] : undefined;
}

export const gameIdIn = (code: string): string | undefined => WHOLE_CODE.exec(code)?.[3];

/** Throws a ReplayError for any text but the code of a run that one of `games` can play. */
export function* decodeReplay(code: string, games: readonly Game[]): Job<Recording> {
  const { gameId, rulesVersion, seed, ticks, inputs } = readFields(code);
  const game = games.find(({ id }) => id === gameId);
  if (!game) {
    const name = shorten(gameId);
    throw new ReplayError(`This replay is for an unknown game, "${name}", which this arcade does not have.`);
  }
  if (rulesVersion !== game.rulesVersion) {
    const versions = `rules version ${rulesVersion} of ${game.title}, and this arcade has version ${game.rulesVersion}`;
    throw new ReplayError(`This replay cannot be played: it is for ${versions}.`);
  }
  if (ticks > MAX_RECORDED_TICKS) {
    throw new ReplayError(`This replay is too long. The limit is ${MAX_RECORDED_HOURS} hours.`);
  }
  if (seed !== seed >>> 0) throw altered();

  const recording = new Recording(game, seed);
  try {
    yield* decodeInputs(yield* unpack(inputs), ticks, recording);
  } catch (error) {
    throw error instanceof MalformedData ? altered() : error;
  }
  return recording;
}

/** Plays a recording through, and refuses one that no run could have left. */
export function* checkedTimeline(recording: Recording, report?: (share: number) => void): Job<Timeline> {
  const timeline = yield* Timeline.build(recording, report);
  if (timeline.end.tick < recording.ticks) throw altered();
  return timeline;
}

interface Fields {
  readonly gameId: string;
  readonly rulesVersion: number;
  readonly seed: number;
  readonly ticks: number;
  readonly inputs: string;
}

function readFields(code: string): Fields {
  const whole = WHOLE_CODE.exec(code);
  if (whole && !intactCode(code)) throw altered();
  if (Number(/^(\d+)\./.exec(code)?.[1]) > FORMAT_VERSION) {
    throw new ReplayError('This replay is from a newer release of the arcade. Reload the page to update it.');
  }
  if (!whole && START_OF_CODE.test(code)) {
    throw new ReplayError('This replay is cut short: its end is missing. Copy the whole link, or ask for the file.');
  }
  if (!whole) throw altered();
  const [rulesVersion, seed, ticks] = whole.slice(4, 7).map(Number);
  return { gameId: whole[3], rulesVersion, seed, ticks, inputs: whole[7] };
}

const checksum = (text: string): string => scrambleText(text).toString(16).padStart(CHECKSUM_LENGTH, '0');

function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Inflates a piece at a time, so that a bomb is dropped as soon as it passes the limit. */
function* unpack(base64: string): Job<Uint8Array> {
  const unpacked: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    unpacked.push(piece);
    size += piece.length;
  });
  try {
    const packed = strToU8(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let at = 0; at < packed.length && size <= MAX_UNPACKED_BYTES; at += PIECE_BYTES) {
      inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
      yield;
    }
  } catch {
    throw altered();
  }
  if (size > MAX_UNPACKED_BYTES) {
    throw new ReplayError(`This replay is too large: it unpacks to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB.`);
  }
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const piece of unpacked) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}
