import type { Game, Status } from '../../core/game';
import { bot } from './bot';
import { CARD } from './card';
import { CUES } from './cues';
import { draw } from './draw';
import { isEntering } from './formation';
import { MUSIC } from './music';
import { LOOK } from './place';
import { start, step } from './rules';
import { SHIP_RANGE } from './ship';
import type { GalaxianNotification, GalaxianState } from './state';
import { pressure, waveFor } from './waves';

const BPM_AT_REST = 108;
const BPM_PER_PRESSURE = 2;
const BPM_PER_DIVER = 3;
const MAX_BPM = 176;
/** The rise in tempo over which the music builds to every part. */
const FULL_BAND_BPM = 24;
const CEASEFIRE_READOUTS = ['Enemy guns jammed'];

function banner(state: GalaxianState): string | undefined {
  // The last shots of a wave can still kill, so a banner waits until they are below it.
  if (state.bullets.some(({ alive, y }) => alive && y < SHIP_RANGE.top)) return undefined;
  if (state.breakTicks > 0) return `Wave ${state.level} cleared`;
  return isEntering(state) ? `Wave ${state.level}: ${waveFor(state.level).name}` : undefined;
}

function status(state: GalaxianState): Status {
  const haste = Math.round(BPM_PER_PRESSURE * pressure(state)) + BPM_PER_DIVER * state.diverCount;
  return {
    bpm: Math.min(MAX_BPM, BPM_AT_REST + haste),
    intensity: state.loom.alive ? 1 : Math.min(1, haste / FULL_BAND_BPM),
    banner: banner(state),
    readouts: state.ceasefireTicks > 0 && state.breakTicks === 0 ? CEASEFIRE_READOUTS : undefined,
  };
}

export const galaxian: Game<GalaxianState, GalaxianNotification> = {
  ...CARD,
  rulesVersion: 1,
  usesPointer: false,
  look: LOOK,
  cues: CUES,
  music: MUSIC,
  start,
  step,
  draw,
  status,
  bot,
};
