import type { Ball, BreakoutPost, BreakoutState, Pace } from './state';

/** Field units a second. */
const FIRST_LEVEL_SPEED = 135;
const SPEED_GAIN_PER_LEVEL = 6;
const GAIN_PER_SPEED_UP = 0.12;
const SLOW_SHARE = 0.68;
const FIRST_QUICK_HIT = 4;
const SECOND_QUICK_HIT = 12;

export const MOST_SPEED_UPS = 3;

export function createPace(): Pace {
  return { paddleHits: 0, reachedCeiling: false, slowTicks: 0 };
}

export function speedUps({ paddleHits, reachedCeiling }: Pace): number {
  return Number(paddleHits >= FIRST_QUICK_HIT) + Number(paddleHits >= SECOND_QUICK_HIT) + Number(reachedCeiling);
}

/** Field units a second, for every ball in play. */
export function ballSpeed({ level, pace }: BreakoutState): number {
  const served = FIRST_LEVEL_SPEED + (level - 1) * SPEED_GAIN_PER_LEVEL;
  return served * (1 + speedUps(pace) * GAIN_PER_SPEED_UP) * (pace.slowTicks > 0 ? SLOW_SHARE : 1);
}

export function countPaddleHit(state: BreakoutState, ball: Ball, post: BreakoutPost): void {
  const hits = ++state.pace.paddleHits;
  if (hits === FIRST_QUICK_HIT || hits === SECOND_QUICK_HIT) post('BallDidSpeedUp', ball.x, ball.y, ballSpeed(state));
}

export function reachCeiling(state: BreakoutState, ball: Ball, post: BreakoutPost): void {
  if (state.pace.reachedCeiling) return;
  state.pace.reachedCeiling = true;
  post('BallDidSpeedUp', ball.x, ball.y, ballSpeed(state));
}
