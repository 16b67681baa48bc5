import type { Game, Status } from '../../core/game';
import { clamp } from '../../core/maths';
import { bot } from './bot';
import { CARD } from './card';
import { CUES } from './cues';
import { draw } from './draw';
import { MUSIC } from './music';
import { LOOK } from './place';
import { start, step } from './rules';
import type { InvadersNotification, InvadersState } from './state';

const BPM_AT_REST = 65;
/** The marching speeds between which the music builds from its bass alone to every part. */
const CALM_SPEED = 15;
const FRANTIC_SPEED = 45;

function status({ formation, breakTicks, level }: InvadersState): Status {
  return {
    bpm: formation.speed + BPM_AT_REST,
    intensity: clamp((formation.speed - CALM_SPEED) / (FRANTIC_SPEED - CALM_SPEED), 0, 1),
    banner: breakTicks > 0 ? `Wave ${level} cleared` : formation.entering ? `Wave ${level}` : undefined,
  };
}

export const invaders: Game<InvadersState, InvadersNotification> = {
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
