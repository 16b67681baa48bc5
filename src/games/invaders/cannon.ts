import { boxesOverlap, type Point, type Size } from '../../core/collision';
import { FIRE, LEFT, RIGHT } from '../../core/controls';
import { FIELD_WIDTH, perSecond } from '../../core/field';
import { axis, type Input } from '../../core/input';
import { clamp } from '../../core/maths';
import { moveBy, moveTo, place } from '../../core/mover';
import { invaderTouching, killInvader, NO_SLOT } from './formation';
import { killSaucer, SAUCER_SIZE } from './saucer';
import { hitShields } from './shields';
import type { InvadersPost, InvadersState } from './state';

export const CANNON_Y = 222;
export const CANNON_HOME: Point = { x: FIELD_WIDTH / 2, y: CANNON_Y };
/** A little smaller than its picture, so that a graze is a miss. */
export const CANNON_SIZE: Size = { width: 12, height: 6 };
export const CANNON_SPEED = perSecond(90);
export const CANNON_MARGIN = 11;
export const SHOT_SPEED = perSecond(180);
export const SHOT_SIZE: Size = { width: 1, height: 6 };

const MUZZLE_Y = CANNON_Y - 5;

export function steerCannon({ cannon }: InvadersState, input: Input): void {
  const x = cannon.x + axis(input, LEFT, RIGHT) * CANNON_SPEED;
  moveTo(cannon, clamp(x, CANNON_MARGIN, FIELD_WIDTH - CANNON_MARGIN), CANNON_Y);
  if (cannon.immuneTicks > 0) cannon.immuneTicks--;
}

export function fire(state: InvadersState, input: Input, post: InvadersPost): void {
  const { shot, cannon } = state;
  if (shot.alive || !(input.held & FIRE)) return;
  shot.alive = true;
  place(shot, cannon.x, MUZZLE_Y);
  state.shotsFired++;
  post('PlayerDidFire', shot.x, shot.y);
}

export function flyShot(state: InvadersState, post: InvadersPost): void {
  const { shot, saucer, formation } = state;
  if (!shot.alive) return;
  moveBy(shot, 0, -SHOT_SPEED);
  if (shot.y < 0 || hitShields(state, shot, SHOT_SIZE, post)) {
    shot.alive = false;
    return;
  }
  const slot = invaderTouching(formation, shot, SHOT_SIZE);
  if (slot !== NO_SLOT) killInvader(state, slot, post);
  else if (saucer.alive && boxesOverlap(shot, SHOT_SIZE, saucer, SAUCER_SIZE)) killSaucer(state, post);
  else return;
  shot.alive = false;
}
