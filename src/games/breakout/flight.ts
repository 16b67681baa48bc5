import { FIELD_WIDTH, seconds } from '../../core/field';
import { clamp } from '../../core/maths';
import { randomBetween } from '../../core/random';
import { CEILING, PIT, WALLS } from './arena';
import { aimBall, aimOffPaddle, DEGREE, extendTrail, LEAST_SLANT, MOST_SLANT, slantOf } from './ball';
import { CELL, strikeBrick } from './bricks';
import { CATCH } from './kinds';
import { countPaddleHit, reachCeiling } from './pace';
import { PADDLE_HEIGHT, PADDLE_Y, RESTING_Y, reachOf } from './paddle';
import type { Ball, BreakoutPost, BreakoutState, Paddle } from './state';
import { BALL_RADIUS, CORNER, type Leg, partMet, reflect, SIDE, sweep, TOP_OR_BOTTOM, TOUCHING } from './sweep';

const CATCH_TICKS = seconds(3);
/** Bounds the work of one tick. A ball that runs out waits where it is for the next. */
const MAX_LEGS = 32;
const BOUNCES_BEFORE_NUDGE = 64;
const LEAST_NUDGE = 8 * DEGREE;
const MOST_NUDGE = 24 * DEGREE;

const leg: Leg = { length: 0 };
const paddleSolid = { x: 0, y: PADDLE_Y, width: 0, height: PADDLE_HEIGHT };

/** Flies a ball this far, from one contact to the next, so that no speed can carry it through anything. */
export function flyBall(state: BreakoutState, ball: Ball, distance: number, post: BreakoutPost): void {
  const { x: fromX, y: fromY } = ball;
  extendTrail(ball);
  let left = distance;
  for (let legs = 0; legs < MAX_LEGS && left > 0 && ball.alive && ball.restTicks === 0; legs++) {
    const wasFalling = ball.headingY > 0;
    leg.length = left;
    // Each sweep can only shorten the leg, so the last to do so is what the ball meets.
    let meet = sweepSolids(ball, state) ? bounce : undefined;
    // Only a falling ball meets the paddle, so a paddle that jumps onto it gives one bounce.
    if (wasFalling && sweepPaddle(ball, state.paddle)) meet = meetPaddle;
    if (sweep(ball, leg, PIT)) meet = loseBall;

    ball.x += ball.headingX * leg.length;
    ball.y += ball.headingY * leg.length;
    left -= leg.length;
    meet?.(state, ball, post);
    if (wasFalling !== ball.headingY > 0) ball.turnTick = state.tick;
  }
  ball.dx = ball.x - fromX;
  ball.dy = ball.y - fromY;
}

function sweepPaddle(ball: Ball, paddle: Paddle): number {
  paddleSolid.x = paddle.x;
  paddleSolid.width = paddle.netTicks > 0 ? 2 * FIELD_WIDTH : paddle.width;
  return sweep(ball, leg, paddleSolid);
}

function sweepSolids(ball: Ball, { bricks }: BreakoutState): number {
  let parts = 0;
  for (const wall of WALLS) parts |= sweep(ball, leg, wall);
  // Bricks are in reading order, so only the rows level with the ball need a close look.
  const reach = CELL.height / 2 + BALL_RADIUS + leg.length;
  for (let index = bricks.length - 1; index >= 0 && bricks[index].y >= ball.y - reach; index--) {
    const brick = bricks[index];
    if (brick.alive && brick.y <= ball.y + reach) parts |= sweep(ball, leg, brick);
  }
  return parts;
}

function loseBall(_state: BreakoutState, ball: Ball, post: BreakoutPost): void {
  ball.alive = false;
  post('BallWasLost', ball.x, ball.y);
}

function meetPaddle(state: BreakoutState, ball: Ball, post: BreakoutPost): void {
  const { paddle } = state;
  // A ball that clips the paddle's end, or that the paddle jumps onto, is scooped onto its top.
  ball.y = RESTING_Y;
  state.rally = 0;
  const grip = (ball.x - paddle.x) / reachOf(paddle);
  if (Math.abs(grip) > 1 + TOUCHING) {
    ball.headingY = -ball.headingY;
    post('NetWasHit', ball.x, PADDLE_Y);
    return;
  }
  ball.grip = clamp(grip, -1, 1);
  ball.idleBounces = 0;
  aimOffPaddle(ball);
  paddle.hitTick = state.tick;
  if (paddle.mode === CATCH) ball.restTicks = CATCH_TICKS;
  post(paddle.mode === CATCH ? 'BallWasCaught' : 'PaddleWasHit', ball.x, ball.y);
  countPaddleHit(state, ball, post);
}

/** Strikes everything that the ball is touching, and reflects it once. */
function bounce(state: BreakoutState, ball: Ball, post: BreakoutPost): void {
  let parts = 0;
  ball.idleBounces++;
  for (const wall of WALLS) {
    const part = partMet(ball, wall);
    if (!part) continue;
    parts |= part;
    post('WallWasHit', ball.x, ball.y);
    if (wall === CEILING) reachCeiling(state, ball, post);
  }
  for (const brick of state.bricks) if (brick.alive) parts |= partMet(ball, brick);
  // A corner that is met along with a face lies hidden behind that face.
  const struck = parts === CORNER ? CORNER : SIDE | TOP_OR_BOTTOM;
  for (const brick of state.bricks) {
    if (!brick.alive || !(partMet(ball, brick) & struck)) continue;
    strikeBrick(state, brick, post);
    if (!brick.alive) ball.idleBounces = 0;
  }
  reflect(ball, parts);
  if (ball.idleBounces >= BOUNCES_BEFORE_NUDGE) nudge(state, ball, post);
}

/** Breaks a loop. Only the steepness changes, so the ball still leaves the face that it has just met. */
function nudge({ random }: BreakoutState, ball: Ball, post: BreakoutPost): void {
  const slant = Math.abs(slantOf(ball));
  const turn = randomBetween(random, LEAST_NUDGE, MOST_NUDGE);
  const nudged = slant > (LEAST_SLANT + MOST_SLANT) / 2 ? slant - turn : slant + turn;
  aimBall(ball, Math.sign(ball.headingX) * nudged, Math.sign(ball.headingY));
  ball.idleBounces = 0;
  post('BallWasNudged', ball.x, ball.y);
}
