import { boxesOverlap, type Size } from '../../core/collision';
import { FIRE } from '../../core/controls';
import { perSecond, seconds } from '../../core/field';
import type { Input } from '../../core/input';
import { createMover, moveBy, place } from '../../core/mover';
import { createPool, spawn } from '../../core/pool';
import { CEILING_Y } from './arena';
import { strikeBrick } from './bricks';
import { LASER } from './kinds';
import { PADDLE_WIDTH, RESTING_Y } from './paddle';
import type { Bolt, BreakoutPost, BreakoutState } from './state';

/** How far each gun is from the paddle's middle. */
export const GUN_OFFSET = PADDLE_WIDTH / 2 - 4;

const BOLT_SIZE: Size = { width: 2, height: 8 };
/** Less than a brick's height in a tick, so that a bolt meets the lowest brick first. */
const BOLT_SPEED = perSecond(300);
const RELOAD_TICKS = seconds(0.5);
const MAX_BOLTS = 4;

export function createBolts(): Bolt[] {
  return createPool(MAX_BOLTS, () => ({ alive: false, ...createMover() }));
}

export function fireLaser({ paddle, bolts }: BreakoutState, input: Input, post: BreakoutPost): void {
  if (paddle.reloadTicks > 0) paddle.reloadTicks--;
  if (paddle.mode !== LASER || paddle.reloadTicks > 0 || !(input.held & FIRE)) return;
  paddle.reloadTicks = RELOAD_TICKS;
  for (let side = -1; side <= 1; side += 2) {
    const bolt = spawn(bolts);
    if (bolt) place(bolt, paddle.x + side * GUN_OFFSET, RESTING_Y);
  }
  post('PlayerDidFire', paddle.x, RESTING_Y);
}

export function flyBolts(state: BreakoutState, post: BreakoutPost): void {
  for (const bolt of state.bolts) {
    if (!bolt.alive) continue;
    moveBy(bolt, 0, -BOLT_SPEED);
    for (const brick of state.bricks) {
      if (!brick.alive || !boxesOverlap(bolt, BOLT_SIZE, brick, brick)) continue;
      bolt.alive = false;
      strikeBrick(state, brick, post);
      break;
    }
    if (bolt.y < CEILING_Y + BOLT_SIZE.height / 2) bolt.alive = false;
  }
}
