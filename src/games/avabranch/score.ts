import { TICKS_PER_SECOND } from '../../core/field';
import { leftmostX, middleX, rightmostX } from './lines';
import { HEAD_Y } from './pace';
import type { AvabranchPost, AvabranchState } from './state';

export const BONUS_GAP = 32;
const BONUS_FACTOR = 4;
const POINTS_PER_SECOND = 10;
/** Steps of 4/3 do not add up exactly, and a gap of 32 must count however it was reached. */
const ROUNDING_ERROR = 1e-6;

export function multiplierOf({ lives, bonus }: AvabranchState): number {
  return bonus ? lives * BONUS_FACTOR : lives;
}

export function earnPoints(state: AvabranchState, post: AvabranchPost): void {
  const bonus = state.branched && rightmostX(state) - leftmostX(state) >= BONUS_GAP - ROUNDING_ERROR;
  if (bonus !== state.bonus) {
    state.bonus = bonus;
    post(bonus ? 'BonusDidStart' : 'BonusDidEnd', middleX(state), HEAD_Y, multiplierOf(state));
  }
  state.multiplierTicks += multiplierOf(state);
  state.score = Math.floor((state.multiplierTicks * POINTS_PER_SECOND) / TICKS_PER_SECOND);
}
