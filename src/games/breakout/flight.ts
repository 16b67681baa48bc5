import { FIELD_HEIGHT, FIELD_WIDTH, seconds } from '../../core/field';
import { clamp } from '../../core/maths';
import { randomBetween } from '../../core/random';
import { CEILING, WALLS } from './arena';
import { aimBall, aimOffPaddle, DEGREE, extendTrail, LEAST_SLANT, MOST_SLANT, slantOf } from './ball';
import { strikeBrick } from './bricks';
import { CATCH } from './kinds';
import { countPaddleHit, reachCeiling } from './pace';
import { PADDLE_HEIGHT, PADDLE_Y, RESTING_Y, reachOf } from './paddle';
import type { Ball, BreakoutPost, BreakoutState, Paddle } from './state';
import { CORNER, distanceTo, NEVER, partMet, reflect, SIDE, TOP_OR_BOTTOM, TOUCHING } from './sweep';

const CATCH_TICKS = seconds(3);
/** Bounds the work of one tick. A ball that runs out waits where it is for the next. */
const MAX_LEGS = 32;
const BOUNCES_BEFORE_NUDGE = 64;
const LEAST_NUDGE = 8 * DEGREE;
const MOST_NUDGE = 24 * DEGREE;

/** Flies a ball this far, from one contact to the next, so that no speed can carry it through anything. */
export function flyBall(state: BreakoutState, ball: Ball, distance: number, post: BreakoutPost): void {
  const { x: fromX, y: fromY } = ball;
  extendTrail(ball);
  let left = distance;
  for (let legs = 0; legs < MAX_LEGS && left > 0 && ball.alive && ball.restTicks === 0; legs++) {
    const toPaddle = distanceToPaddle(ball, state.paddle, left);
    const toSolid = distanceToSolid(ball, state, left);
    const toFloor = ball.headingY > 0 ? (FIELD_HEIGHT - ball.y) / ball.headingY : NEVER;
    const leg = Math.min(left, toPaddle, toSolid, toFloor);
    ball.x += ball.headingX * leg;
    ball.y += ball.headingY * leg;
    left -= leg;

    const wasFalling = ball.headingY > 0;
    if (leg === toFloor) loseBall(ball, post);
    else if (leg === toPaddle) meetPaddle(state, ball, post);
    else if (leg === toSolid) bounce(state, ball, post);
    if (wasFalling !== ball.headingY > 0) ball.turnTick = state.tick;
  }
  ball.dx = ball.x - fromX;
  ball.dy = ball.y - fromY;
}

const paddleSolid = { x: 0, y: PADDLE_Y, width: 0, height: PADDLE_HEIGHT };

/** Only a falling ball meets the paddle, so a paddle that jumps onto it gives one bounce. */
function distanceToPaddle(ball: Ball, paddle: Paddle, range: number): number {
  if (ball.headingY < 0) return NEVER;
  paddleSolid.x = paddle.x;
  paddleSolid.width = paddle.netTicks > 0 ? 2 * FIELD_WIDTH : paddle.width;
  return distanceTo(ball, paddleSolid, range);
}

function distanceToSolid(ball: Ball, { bricks }: BreakoutState, range: number): number {
  let nearest = NEVER;
  for (const wall of WALLS) nearest = Math.min(nearest, distanceTo(ball, wall, range));
  for (const brick of bricks) if (brick.alive) nearest = Math.min(nearest, distanceTo(ball, brick, range));
  return nearest;
}

function loseBall(ball: Ball, post: BreakoutPost): void {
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
