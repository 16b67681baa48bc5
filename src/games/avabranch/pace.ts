import { perSecond, seconds } from '../../core/field';
import type { AvabranchState } from './state';

/** The row on which the heads stay while everything else falls past. */
export const HEAD_Y = 160;
export const BASE_SPEED = perSecond(80);

export const LEVEL_TICKS = seconds(10);
/** Each level opens with a stretch of empty road. */
export const BREAK_TICKS = seconds(1);

/** Up to this level the blocks grow thicker. After it they fall faster. */
const DENSEST_LEVEL = 10;
const FIRST_LEVEL_BLOCKS = 9;
const EXTRA_BLOCKS_PER_LEVEL = 3;
const EXTRA_FALL_PER_LEVEL = perSecond(1);

/** Field units a tick. It rises through a level, never with a jolt. */
export function fallSpeed(level: number, levelTicks: number): number {
  return BASE_SPEED + Math.max(0, level - 1 + levelTicks / LEVEL_TICKS - DENSEST_LEVEL) * EXTRA_FALL_PER_LEVEL;
}

/** A faster fall brings more blocks, so that they lie as thickly on the road as before. */
export function blocksInLevel(level: number): number {
  const count = FIRST_LEVEL_BLOCKS + (Math.min(level, DENSEST_LEVEL) - 1) * EXTRA_BLOCKS_PER_LEVEL;
  return Math.round((count * fallSpeed(level, 0)) / BASE_SPEED);
}

/** How long something now at `y` will take to reach the heads. */
export function ticksToHeads({ fall }: AvabranchState, y: number): number {
  return (HEAD_Y - y) / fall;
}

/** How far the road moved this tick. It stands still before the run and after it. */
export function scrollOf({ tick, wreckTicks, fall }: AvabranchState): number {
  return tick > 0 && wreckTicks === 0 ? fall : 0;
}
