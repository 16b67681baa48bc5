import { FIRE } from '../../core/controls';
import { FIELD_HEIGHT, perSecond, seconds } from '../../core/field';
import { createGameState } from '../../core/game';
import type { Input } from '../../core/input';
import { clearPool, countAlive } from '../../core/pool';
import { chance, randomBetween } from '../../core/random';
import { MIDDLE_X } from './arena';
import { aimOffPaddle, carryBall, createBalls } from './ball';
import { buildWall, burnFuses, crumbleStragglers, type Wall } from './bricks';
import { createCapsules, fallCapsules, relieveDrought } from './capsules';
import { flyBall } from './flight';
import { CATCH, PLAIN } from './kinds';
import { createBolts, fireLaser, flyBolts } from './laser';
import { LEVELS } from './levels';
import { ballSpeed, createPace } from './pace';
import { agePaddle, createPaddle, steerPaddle } from './paddle';
import type { BreakoutPost, BreakoutState } from './state';

export const BUILD_TICKS = seconds(0.9);
const SERVE_TICKS = seconds(8);

const STARTING_LIVES = 3;
const WRECK_TICKS = seconds(1.3);
const BREAK_TICKS = seconds(1.8);
/** Long enough to turn back the first return after a lost life. */
const NET_TICKS = seconds(3.5);
/** A new ball sits this far along the paddle, to one side or the other, so that serves differ. */
const LEAST_SERVE_GRIP = 0.2;
const MOST_SERVE_GRIP = 0.5;
/** A level cleared sooner than this pays for each whole second to spare. */
const PAR_TICKS = seconds(120);
const POINTS_PER_SPARE_SECOND = 50;
const POINTS_PER_SPARE_LIFE = 5000;
const BONUS_Y = FIELD_HEIGHT * 0.7;

export function start(seed: number): BreakoutState {
  const state: BreakoutState = {
    phase: 'serving',
    ...createGameState(seed, STARTING_LIVES),
    ...createLevel(1),
    phaseTicks: 0,
    paddle: createPaddle(MIDDLE_X, 0),
    balls: createBalls(),
    capsules: createCapsules(),
    bolts: createBolts(),
    pace: createPace(),
    rally: 0,
  };
  bringBall(state);
  return state;
}

function createLevel(level: number): Wall & Pick<BreakoutState, 'levelTicks' | 'droughtTicks' | 'lifeDropped'> {
  return { ...buildWall(LEVELS[level - 1].rows), levelTicks: 0, droughtTicks: 0, lifeDropped: false };
}

function bringBall(state: BreakoutState): void {
  const ball = state.balls[0];
  state.phase = 'serving';
  state.pace = createPace();
  state.rally = 0;
  ball.alive = true;
  ball.restTicks = SERVE_TICKS;
  ball.idleBounces = 0;
  ball.grip = randomBetween(state.random, LEAST_SERVE_GRIP, MOST_SERVE_GRIP) * (chance(state.random, 0.5) ? 1 : -1);
  aimOffPaddle(ball);
  carryBall(ball, state.paddle);
}

export function step(state: BreakoutState, input: Input, post: BreakoutPost): void {
  steerPaddle(state.paddle, input);
  if (state.phase === 'playing') play(state, input, post);
  else if (state.phase === 'serving') moveBalls(state, input, post);
  else if (--state.phaseTicks > 0) return;
  else if (state.phase === 'wrecked') respawn(state, post);
  else if (state.phase === 'cleared') advanceLevel(state, post);
  else bringBall(state);
}

function play(state: BreakoutState, input: Input, post: BreakoutPost): void {
  state.levelTicks++;
  if (state.pace.slowTicks > 0) state.pace.slowTicks--;
  agePaddle(state.paddle, post);
  moveBalls(state, input, post);
  flyBolts(state, post);
  fireLaser(state, input, post);
  fallCapsules(state, post);
  burnFuses(state, post);
  relieveDrought(state, post);
  crumbleStragglers(state, post);

  if (state.bricksLeft === 0) clearLevel(state, post);
  else if (countAlive(state.balls) === 0) loseLife(state, post);
}

function moveBalls(state: BreakoutState, input: Input, post: BreakoutPost): void {
  const distance = perSecond(ballSpeed(state));
  const { paddle } = state;
  for (const ball of state.balls) {
    if (!ball.alive) continue;
    if (ball.restTicks === 0) {
      flyBall(state, ball, distance, post);
      continue;
    }
    carryBall(ball, paddle);
    const held = state.phase === 'serving' || paddle.mode === CATCH;
    if (--ball.restTicks > 0 && held && !(input.pressed & FIRE)) continue;
    ball.restTicks = 0;
    ball.turnTick = state.tick;
    state.phase = 'playing';
    post('BallWasServed', ball.x, ball.y);
  }
}

function stopPlay(state: BreakoutState, phase: BreakoutState['phase'], ticks: number): void {
  state.phase = phase;
  state.phaseTicks = ticks;
  state.paddle.mode = PLAIN;
  state.paddle.netTicks = 0;
  state.pace.slowTicks = 0;
  clearPool(state.balls);
  clearPool(state.capsules);
  clearPool(state.bolts);
}

function loseLife(state: BreakoutState, post: BreakoutPost): void {
  stopPlay(state, 'wrecked', WRECK_TICKS);
  state.lives--;
  post('PlayerDidLoseLife', state.paddle.x, state.paddle.y);
}

function respawn(state: BreakoutState, post: BreakoutPost): void {
  const { x, y } = state.paddle;
  if (state.lives === 0) {
    state.outcome = 'lost';
    post('GameDidEnd', x, y, state.score);
    return;
  }
  state.paddle = createPaddle(x, NET_TICKS);
  bringBall(state);
  post('PlayerDidRespawn', x, y);
}

export function timeBonus({ levelTicks }: BreakoutState): number {
  return Math.max(0, Math.floor((PAR_TICKS - levelTicks) / seconds(1))) * POINTS_PER_SPARE_SECOND;
}

function clearLevel(state: BreakoutState, post: BreakoutPost): void {
  stopPlay(state, 'cleared', BREAK_TICKS);
  state.score += timeBonus(state);
  post('LevelDidClear', MIDDLE_X, BONUS_Y, timeBonus(state));
}

function advanceLevel(state: BreakoutState, post: BreakoutPost): void {
  if (state.level === LEVELS.length) {
    const bonus = state.lives * POINTS_PER_SPARE_LIFE;
    state.score += bonus;
    state.outcome = 'won';
    post('GameWasWon', MIDDLE_X, BONUS_Y, bonus);
    return;
  }
  Object.assign(state, createLevel(++state.level));
  stopPlay(state, 'building', BUILD_TICKS);
  post('LevelDidStart', MIDDLE_X, BONUS_Y, state.level);
}
