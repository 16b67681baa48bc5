import { FIELD_WIDTH, seconds } from '../../core/field';
import { lerp, wrap } from '../../core/maths';
import { noise } from '../../core/random';
import { SLOW, THICK } from './effects';

// The way through. An unseen lane wanders over the field, slowly enough for a slowed line to follow, and no
// block is dropped where a thick line in that lane would touch it.

export const LANE_TOP_SPEED = 0.9 * SLOW.steering;

const LEG_TICKS = seconds(3);
/** A steady drift carries the lane evenly over the whole field. A random sway on top hides where it will be. */
const DRIFT_SPEED = 0.3 * LANE_TOP_SPEED;
const SWAY = (LANE_TOP_SPEED - DRIFT_SPEED) * LEG_TICKS;
const SPAN = FIELD_WIDTH - 2 * THICK.radius;

/** Where the lane crosses the heads' row on a tick, which may lie in the future. */
export function laneX(seed: number, tick: number): number {
  const leg = Math.floor(tick / LEG_TICKS);
  const sway = SWAY * lerp(noise(leg, seed), noise(leg + 1, seed), tick / LEG_TICKS - leg);
  const travelled = seed + DRIFT_SPEED * tick + sway;
  // Folding the distance back on itself bounces the lane off the walls.
  return THICK.radius + Math.abs(wrap(travelled, 2 * SPAN) - SPAN);
}
