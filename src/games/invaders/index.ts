import { FIRE_BUTTON, MOVE_LEFT, MOVE_RIGHT } from '../../core/controls';
import type { Game, Status } from '../../core/game';
import { clamp } from '../../core/maths';
import { CANNON_ART } from './art';
import { bot } from './bot';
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
  id: 'invaders',
  title: 'Invaders',
  goal: 'Shoot down all fifty before they land.',
  levelName: 'Wave',
  rulesVersion: 1,
  icon: CANNON_ART,
  controls: [MOVE_LEFT, MOVE_RIGHT, FIRE_BUTTON],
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
