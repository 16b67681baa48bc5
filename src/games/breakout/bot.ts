import { FIRE } from '../../core/controls';
import { perSecond } from '../../core/field';
import { hold, type Input } from '../../core/input';
import { angleOf, clamp, wrap } from '../../core/maths';
import { noise } from '../../core/random';
import { LEFT_X, RIGHT_X } from './arena';
import { LEAST_SLANT, TIP_SLANT } from './ball';
import { CAPSULE_SPEED } from './capsules';
import { GOLD, LASER } from './kinds';
import { ballSpeed } from './pace';
import { RESTING_Y, reachOf } from './paddle';
import type { Ball, BreakoutState, Brick } from './state';
import { BALL_RADIUS } from './sweep';

// The bot holds a mouse. It notices a falling ball late and guesses where it will land. The guess improves
// as the ball nears, until the last `reactionTicks`, in which nothing that it sees can reach its hand.

/** The typical error of a guess, as a share of the flight that is still to come. */
const GUESS_ERROR = 0.18;
/** The hand closes this share of the gap each tick, up to its top speed. */
const HAND_EAGERNESS = 0.25;
const HAND_SPEED = perSecond(480);
/** The furthest along the paddle that it dares to take the ball for the sake of aim. */
const BOLDEST_GRIP = 0.5;
/** It lines up a resting ball for this many reaction times. */
const SERVE_REACTIONS = 3;

export function bot(state: BreakoutState, input: Input, reactionTicks: number): void {
  const { paddle } = state;
  const stroke = clamp((chooseSpot(state, reactionTicks) - paddle.x) * HAND_EAGERNESS, -HAND_SPEED, HAND_SPEED);
  input.pointerX = Math.round(paddle.x + stroke);
  const clicks = isCarrying(state) && state.tick % (SERVE_REACTIONS * reactionTicks) === 0;
  hold(input, clicks || paddle.mode === LASER ? FIRE : 0);
}

function isCarrying({ balls }: BreakoutState): boolean {
  for (const ball of balls) if (ball.alive && ball.restTicks > 0) return true;
  return false;
}

function chooseSpot(state: BreakoutState, reactionTicks: number): number {
  const speed = perSecond(ballSpeed(state));
  const ball = mostUrgentBall(state);
  if (!ball) return favouriteBrick(state)?.x ?? state.paddle.x;

  const ticksLeft = flightToPaddle(ball) / speed;
  const noticed = ball.headingY > 0 && state.tick - ball.turnTick >= reactionTicks;
  for (const capsule of state.capsules) {
    if (!capsule.alive || capsule.age < reactionTicks) continue;
    const timeToReturn = reactionTicks + Math.abs(capsule.x - ball.x) / HAND_SPEED;
    if (!noticed || (RESTING_Y - capsule.y) / CAPSULE_SPEED + timeToReturn < ticksLeft) {
      if (capsule.y > RESTING_Y / 2) return capsule.x;
    }
  }
  if (!noticed) {
    const target = state.paddle.mode === LASER ? favouriteBrick(state) : undefined;
    return target?.x ?? betweenWalls(ball.x - ball.headingX * speed * reactionTicks);
  }
  const unseenFlight = Math.max(ticksLeft / 2, reactionTicks) * speed;
  const landing = ball.x + ball.headingX * flightToPaddle(ball);
  const guess = betweenWalls(landing) + misjudgement(ball.turnTick, state.level) * unseenFlight * GUESS_ERROR;
  return guess - gripToward(favouriteBrick(state), guess) * reachOf(state.paddle);
}

/** The falling ball that will land first, or else any that is flying. */
function mostUrgentBall({ balls }: BreakoutState): Ball | undefined {
  let urgent: Ball | undefined;
  for (const ball of balls) {
    if (!ball.alive || ball.restTicks > 0) continue;
    if (!urgent || flightToPaddle(ball) < flightToPaddle(urgent)) urgent = ball;
  }
  return urgent;
}

function flightToPaddle(ball: Ball): number {
  return ball.headingY > 0 ? Math.max(0, RESTING_Y - ball.y) / ball.headingY : Number.POSITIVE_INFINITY;
}

/** Folds an x beyond the side walls back between them, as bounces would. */
function betweenWalls(x: number): number {
  const width = RIGHT_X - LEFT_X - 2 * BALL_RADIUS;
  return RIGHT_X - BALL_RADIUS - Math.abs(wrap(x - LEFT_X - BALL_RADIUS, 2 * width) - width);
}

/** Bell-shaped with a deviation of 1, and fixed for one fall of the ball. */
function misjudgement(turnTick: number, level: number): number {
  return 2 * (noise(turnTick, 3 * level) + noise(turnTick, 3 * level + 1) + noise(turnTick, 3 * level + 2)) - 3;
}

/** The brick that it is going for. It takes a fancy to another after each return. */
function favouriteBrick({ bricks, bricksLeft, paddle }: BreakoutState): Brick | undefined {
  let skip = Math.floor(noise(paddle.hitTick, 0) * bricksLeft);
  for (const brick of bricks) if (brick.alive && brick.kind !== GOLD && skip-- === 0) return brick;
  return undefined;
}

/** Where on the paddle to take a ball that lands at `x`, to send it toward a brick. */
function gripToward(brick: Brick | undefined, x: number): number {
  if (!brick) return 0;
  const slant = angleOf(RESTING_Y - brick.y, brick.x - x);
  return Math.sign(slant) * clamp((Math.abs(slant) - LEAST_SLANT) / (TIP_SLANT - LEAST_SLANT), 0, BOLDEST_GRIP);
}
