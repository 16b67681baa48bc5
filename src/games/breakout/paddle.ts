import { LEFT, RIGHT } from '../../core/controls';
import { perSecond, seconds } from '../../core/field';
import { axis, type Input, NO_POINTER } from '../../core/input';
import { approach, clamp } from '../../core/maths';
import { createMover, moveTo, place } from '../../core/mover';
import { LEFT_X, RIGHT_X } from './arena';
import { PLAIN, WIDE } from './kinds';
import type { BreakoutPost, Paddle } from './state';
import { BALL_RADIUS } from './sweep';

export const PADDLE_Y = 222;
export const PADDLE_HEIGHT = 6;
export const PADDLE_WIDTH = 42;
export const WIDE_PADDLE_WIDTH = 64;
/** The y of a ball that touches the paddle's top. */
export const RESTING_Y = PADDLE_Y - PADDLE_HEIGHT / 2 - BALL_RADIUS;
/** How long each mode lasts: wide, catch and laser. */
export const MODE_TICKS = [seconds(20), seconds(15), seconds(8)];

const STRETCH_SPEED = perSecond(90);
/** Keys start gently, so that a tap is a fine correction and a hold crosses the field in a second. */
const KEY_START_SPEED = perSecond(110);
const KEY_TOP_SPEED = perSecond(330);
const KEY_ACCELERATION = perSecond(perSecond(1500));

export function createPaddle(x: number, netTicks: number): Paddle {
  return {
    width: PADDLE_WIDTH,
    ...createMover(x, PADDLE_Y),
    mode: PLAIN,
    modeTicks: 0,
    keySpeed: 0,
    reloadTicks: 0,
    hitTick: -seconds(1),
    netTicks,
  };
}

/** How far from the paddle's middle a ball can be and still touch it. */
export function reachOf(paddle: Paddle): number {
  return paddle.width / 2 + BALL_RADIUS;
}

export function steerPaddle(paddle: Paddle, input: Input): void {
  paddle.width = approach(paddle.width, paddle.mode === WIDE ? WIDE_PADDLE_WIDTH : PADDLE_WIDTH, STRETCH_SPEED);
  const leftmost = LEFT_X + paddle.width / 2;
  const rightmost = RIGHT_X - paddle.width / 2;
  if (input.pointerX !== NO_POINTER) {
    // Placed rather than moved, so that it is never drawn trailing the pointer.
    place(paddle, clamp(input.pointerX, leftmost, rightmost), PADDLE_Y);
    return;
  }
  const direction = axis(input, LEFT, RIGHT);
  const speed = clamp(paddle.keySpeed * direction + KEY_ACCELERATION, KEY_START_SPEED, KEY_TOP_SPEED);
  paddle.keySpeed = speed * direction;
  moveTo(paddle, clamp(paddle.x + paddle.keySpeed, leftmost, rightmost), PADDLE_Y);
}

export function setMode(paddle: Paddle, mode: number): void {
  paddle.mode = mode;
  paddle.modeTicks = MODE_TICKS[mode];
}

/** Runs down the mode and the net. */
export function agePaddle(paddle: Paddle, post: BreakoutPost): void {
  if (paddle.netTicks > 0) paddle.netTicks--;
  if (paddle.mode === PLAIN || --paddle.modeTicks > 0) return;
  post('PaddleModeDidEnd', paddle.x, paddle.y, 0, paddle.mode);
  paddle.mode = PLAIN;
}
