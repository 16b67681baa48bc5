import { TICKS_PER_SECOND } from '../../core/field';
import type { Game, Status } from '../../core/game';
import { bot } from './bot';
import { FEW_BRICKS } from './bricks';
import { CARD } from './card';
import { CUES } from './cues';
import { draw } from './draw';
import { PLAIN } from './kinds';
import { LEVELS } from './levels';
import { MUSIC } from './music';
import { ballSpeed, MOST_SPEED_UPS, speedUps } from './pace';
import { LOOK } from './place';
import { start, step, timeBonus } from './rules';
import type { BreakoutNotification, BreakoutState } from './state';

const BPM_AT_REST = 64;
const BPM_PER_UNIT_OF_SPEED = 0.32;
/** The music's intensity as a ball is served. Each rise in speed builds it from there. */
const SERVED_INTENSITY = 0.3;
const MODE_NAMES = ['Wide', 'Catch', 'Laser'];

function status(state: BreakoutState): Status {
  const built = SERVED_INTENSITY + ((1 - SERVED_INTENSITY) * speedUps(state.pace)) / MOST_SPEED_UPS;
  return {
    bpm: Math.round(BPM_AT_REST + ballSpeed(state) * BPM_PER_UNIT_OF_SPEED),
    intensity: state.phase === 'playing' ? built : 0,
    banner: banner(state),
    readouts: readouts(state),
  };
}

function banner(state: BreakoutState): string | undefined {
  if (state.outcome !== 'playing') return undefined;
  if (state.phase === 'cleared') return timeBonus(state) > 0 ? `Time bonus ${timeBonus(state)}` : 'Cleared';
  return state.levelTicks === 0 ? LEVELS[state.level - 1].name : undefined;
}

function readouts({ phase, paddle, pace, bricksLeft, crumbleTicks }: BreakoutState): string[] {
  const timer = (name: string, ticks: number): string => `${name} ${Math.ceil(ticks / TICKS_PER_SECOND)}`;
  const items: string[] = [];
  if (paddle.mode !== PLAIN) items.push(timer(MODE_NAMES[paddle.mode], paddle.modeTicks));
  if (pace.slowTicks > 0) items.push(timer('Slow', pace.slowTicks));
  if (phase === 'playing' && bricksLeft <= FEW_BRICKS) items.push(timer('Last bricks', crumbleTicks));
  return items;
}

export const breakout: Game<BreakoutState, BreakoutNotification> = {
  ...CARD,
  rulesVersion: 1,
  usesPointer: true,
  look: LOOK,
  cues: CUES,
  music: MUSIC,
  start,
  step,
  draw,
  status,
  bot,
};
