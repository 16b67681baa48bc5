import { boxesOverlap, type Point, type Size } from '../../core/collision';
import { FIELD_HEIGHT, perSecond, seconds } from '../../core/field';
import { createMover, moveBy, place } from '../../core/mover';
import { createPool, spawn } from '../../core/pool';
import { chance, randomIndex } from '../../core/random';
import { CEILING_Y } from './arena';
import { splitBall } from './ball';
import { CATCH, LASER, LIFE, SLOW, TRIPLE, WIDE } from './kinds';
import { PADDLE_HEIGHT, setMode } from './paddle';
import type { BreakoutPost, BreakoutState, Capsule } from './state';

const CAPSULE_SIZE: Size = { width: 17, height: 9 };
export const CAPSULE_SPEED = perSecond(58);

/** More than this at once would hide the ball. */
const MAX_CAPSULES = 2;
const DROP_CHANCE = 0.11;
/** Each entry is equally likely. The life is last, so that it can be left out once a level has dropped one. */
const LOTTERY = [WIDE, WIDE, WIDE, CATCH, CATCH, LASER, LASER, SLOW, SLOW, TRIPLE, TRIPLE, TRIPLE, LIFE];
const SLOW_TICKS = seconds(10);
/** A player who has broken nothing for this long is sent help. */
const DROUGHT_TICKS = seconds(7);
const MAX_LIVES = 6;

export function createCapsules(): Capsule[] {
  return createPool(MAX_CAPSULES, () => ({ alive: false, ...createMover(), kind: WIDE, age: 0 }));
}

export function maybeDropCapsule(state: BreakoutState, from: Point, post: BreakoutPost): void {
  if (!chance(state.random, DROP_CHANCE)) return;
  const lifeAllowed = !state.lifeDropped && state.lives < MAX_LIVES;
  const kind = LOTTERY[randomIndex(state.random, LOTTERY.length - (lifeAllowed ? 0 : 1))];
  dropCapsule(state, kind, from.x, from.y, post);
}

export function relieveDrought(state: BreakoutState, post: BreakoutPost): void {
  if (++state.droughtTicks % DROUGHT_TICKS !== 0) return;
  const kind = chance(state.random, 0.5) ? LASER : TRIPLE;
  dropCapsule(state, kind, state.paddle.x, CEILING_Y + CAPSULE_SIZE.height / 2, post);
}

function dropCapsule(state: BreakoutState, kind: number, x: number, y: number, post: BreakoutPost): void {
  const capsule = spawn(state.capsules);
  if (!capsule) return;
  place(capsule, x, y);
  capsule.kind = kind;
  capsule.age = 0;
  if (kind === LIFE) state.lifeDropped = true;
  post('CapsuleDidDrop', x, y, 0, kind);
}

const paddleSize = { width: 0, height: PADDLE_HEIGHT };

export function fallCapsules(state: BreakoutState, post: BreakoutPost): void {
  paddleSize.width = state.paddle.width;
  for (const capsule of state.capsules) {
    if (!capsule.alive) continue;
    moveBy(capsule, 0, CAPSULE_SPEED);
    capsule.age++;
    const caught = boxesOverlap(capsule, CAPSULE_SIZE, state.paddle, paddleSize);
    capsule.alive = !caught && capsule.y < FIELD_HEIGHT;
    if (caught) openCapsule(state, capsule, post);
  }
}

function openCapsule(state: BreakoutState, { kind, x, y }: Capsule, post: BreakoutPost): void {
  if (kind === LIFE) state.lives++;
  else if (kind === TRIPLE) splitBall(state.balls, state.tick);
  else if (kind === SLOW) state.pace.slowTicks = SLOW_TICKS;
  else setMode(state.paddle, kind);
  // The streak gives each kind a pitch of its own.
  post(kind === LIFE ? 'PlayerDidGainLife' : 'CapsuleWasCaught', x, y, 0, kind, kind);
}
