import type { Size } from '../../core/collision';
import { FIELD_WIDTH, perSecond, seconds } from '../../core/field';
import { createMover, moveBy, place } from '../../core/mover';
import { chance } from '../../core/random';
import type { InvadersPost, InvadersState, Saucer } from './state';

export const SAUCER_SIZE: Size = { width: 19, height: 7 };
const SAUCER_SPEED = perSecond(45);

const SAUCER_Y = 16;
const INTERVAL_TICKS = seconds(25.6);
const FEWEST_INVADERS = 8;
/** Looked up by the shots fired in the wave, so that a player who counts can always take the 30. */
const PAYOUTS = [10, 5, 5, 10, 15, 10, 10, 5, 30, 10, 10, 10, 5, 15, 10];
/** It is out of sight this far from the middle. */
const RANGE = (FIELD_WIDTH + SAUCER_SIZE.width) / 2;

export function createSaucer(): Saucer {
  return { alive: false, ...createMover(), heading: 1, ticksUntilDue: INTERVAL_TICKS };
}

export function flySaucer({ saucer, formation, random }: InvadersState, post: InvadersPost): void {
  if (saucer.alive) {
    moveBy(saucer, saucer.heading * SAUCER_SPEED, 0);
    saucer.alive = Math.abs(saucer.x - FIELD_WIDTH / 2) <= RANGE;
  }
  if (--saucer.ticksUntilDue > 0) return;
  saucer.ticksUntilDue = INTERVAL_TICKS;
  if (formation.aliveCount < FEWEST_INVADERS) return;
  saucer.alive = true;
  saucer.heading = chance(random, 0.5) ? 1 : -1;
  place(saucer, FIELD_WIDTH / 2 - saucer.heading * RANGE, SAUCER_Y);
  post('SaucerDidAppear', saucer.x, saucer.y);
}

export function killSaucer(state: InvadersState, post: InvadersPost): void {
  const points = PAYOUTS[state.shotsFired % PAYOUTS.length];
  state.score += points;
  state.saucer.alive = false;
  post('SaucerWasHit', state.saucer.x, state.saucer.y, points);
}
