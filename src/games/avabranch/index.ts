import { TICKS_PER_SECOND } from '../../core/field';
import type { Game, Status } from '../../core/game';
import { bot } from './bot';
import { CARD } from './card';
import { controlsInUse } from './controls';
import { CUES } from './cues';
import { draw } from './draw';
import { EFFECTS } from './effects';
import { MUSIC } from './music';
import { LOOK } from './place';
import { start, step } from './rules';
import { multiplierOf } from './score';
import type { AvabranchNotification, AvabranchState } from './state';

const FIRST_BPM = 108;
/** The tempo rises with every level toward this much more, and is halfway there after `HALF_TEMPO_LEVELS`. */
const BPM_RISE = 62;
const HALF_TEMPO_LEVELS = 15;
const FULL_INTENSITY_LEVEL = 10;
const BONUS_INTENSITY = 0.3;

function status(state: AvabranchState): Status {
  const { level, lines, bonus, effectHue, effectTicks } = state;
  const readouts = [`×${multiplierOf(state)}`];
  if (bonus) readouts.push('Bonus');
  if (effectTicks > 0) readouts.push(`${EFFECTS[effectHue].name} ${Math.ceil(effectTicks / TICKS_PER_SECOND)}s`);
  return {
    bpm: FIRST_BPM + (BPM_RISE * (level - 1)) / (level - 1 + HALF_TEMPO_LEVELS),
    intensity: Math.min(1, level / FULL_INTENSITY_LEVEL + (bonus ? BONUS_INTENSITY : 0)),
    voices: lines.reduce((bits, { alive, hue }) => (alive ? bits | (1 << hue) : bits), 0),
    controls: controlsInUse(state),
    readouts,
  };
}

export const avabranch: Game<AvabranchState, AvabranchNotification> = {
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
