import { angleOf, clamp, cosine, lerp, sine, TAU } from '../../core/maths';
import { createMover, place } from '../../core/mover';
import { createPool, spawn } from '../../core/pool';
import { LEFT_X, RIGHT_X } from './arena';
import { RESTING_Y, reachOf } from './paddle';
import type { Ball, Paddle } from './state';
import { BALL_RADIUS } from './sweep';

export const DEGREE = TAU / 360;
/** A slant is the angle between the ball's path and the vertical. These are the bounds of any flight. */
export const LEAST_SLANT = 7 * DEGREE;
export const MOST_SLANT = 70 * DEGREE;
/** The slant off the very tip of the paddle. */
export const TIP_SLANT = 62 * DEGREE;
export const TRAIL_TICKS = 13;

const MAX_BALLS = 3;
const SPLIT_ANGLE = 24 * DEGREE;

export function createBalls(): Ball[] {
  return createPool(MAX_BALLS, () => ({
    alive: false,
    ...createMover(),
    headingX: sine(LEAST_SLANT),
    headingY: -cosine(LEAST_SLANT),
    restTicks: 0,
    grip: 0,
    idleBounces: 0,
    turnTick: 0,
    trailX: new Array(TRAIL_TICKS).fill(0),
    trailY: new Array(TRAIL_TICKS).fill(0),
  }));
}

/** Radians from the vertical, positive toward the right. */
export function slantOf(ball: Ball): number {
  return angleOf(Math.abs(ball.headingY), ball.headingX);
}

/** Heads the ball up (`vertical` -1) or down (1) at the nearest slant that is allowed. */
export function aimBall(ball: Ball, slant: number, vertical: number): void {
  const allowed = clamp(Math.abs(slant), LEAST_SLANT, MOST_SLANT);
  ball.headingX = slant < 0 ? -sine(allowed) : sine(allowed);
  ball.headingY = vertical * cosine(allowed);
}

/** The further from the paddle's middle the ball is, the flatter it leaves. */
export function aimOffPaddle(ball: Ball): void {
  const slant = lerp(LEAST_SLANT, TIP_SLANT, Math.abs(ball.grip));
  aimBall(ball, ball.grip < 0 ? -slant : slant, -1);
}

/** Keeps a resting ball on its spot, drawn just as the paddle is. */
export function carryBall(ball: Ball, paddle: Paddle): void {
  const x = paddle.x + ball.grip * reachOf(paddle);
  place(ball, clamp(x, LEFT_X + BALL_RADIUS, RIGHT_X - BALL_RADIUS), RESTING_Y);
  ball.dx = paddle.dx;
  forgetTrail(ball);
}

export function extendTrail({ x, y, trailX, trailY }: Ball): void {
  for (let age = TRAIL_TICKS - 1; age > 0; age--) {
    trailX[age] = trailX[age - 1];
    trailY[age] = trailY[age - 1];
  }
  trailX[0] = x;
  trailY[0] = y;
}

function forgetTrail(ball: Ball): void {
  ball.trailX.fill(ball.x);
  ball.trailY.fill(ball.y);
}

const isAlive = (ball: Ball): boolean => ball.alive;

/** Brings the balls in play up to three. The new ones fan out upward, which gives the player time. */
export function splitBall(balls: readonly Ball[], tick: number): void {
  const parent = balls.find(isAlive);
  if (!parent) return;
  for (let side = -1, ball = spawn(balls); ball; side = -side, ball = spawn(balls)) {
    place(ball, parent.x, Math.min(parent.y, RESTING_Y));
    forgetTrail(ball);
    aimBall(ball, clamp(slantOf(parent), -SPLIT_ANGLE, SPLIT_ANGLE) + side * SPLIT_ANGLE, -1);
    ball.restTicks = 0;
    ball.idleBounces = 0;
    ball.turnTick = tick;
  }
}
