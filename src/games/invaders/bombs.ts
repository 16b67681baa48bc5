import { boxesOverlap, type Size } from '../../core/collision';
import { perSecond, seconds } from '../../core/field';
import { createMover, moveBy, place } from '../../core/mover';
import { createPool, spawn } from '../../core/pool';
import { randomBetween, randomIndex } from '../../core/random';
import { CANNON_SIZE, SHOT_SIZE } from './cannon';
import { INVADER_SIZE, lowestInColumn, NO_SLOT, PITCH_X, slotX, slotY } from './formation';
import { hitShields } from './shields';
import type { Bomb, InvadersPost, InvadersState } from './state';

export const BOMB_SIZE: Size = { width: 3, height: 7 };
export const GROUND_Y = 230;
/** The kind of bomb that falls from the column over the player. */
const SEEKER = 0;
export const FIRST_BOMB_TICKS = seconds(1);

const MAX_BOMBS = 12;
const SPEED_BY_KIND = [perSecond(75), perSecond(90), perSecond(58)];
const SPEED_GAIN_PER_WAVE = 0.025;
const FIRST_WAVE_BOMBS_PER_SECOND = 1.2;
const EXTRA_BOMBS_PER_SECOND_PER_WAVE = 0.07;
/** The wait for the next bomb, as shares of the wave's usual one. */
const SHORTEST_WAIT_SHARE = 0.6;
const LONGEST_WAIT_SHARE = 1.4;

export function createBombs(): Bomb[] {
  return createPool(MAX_BOMBS, () => ({ alive: false, ...createMover(), kind: 0, age: 0 }));
}

export function dropBombs(state: InvadersState, post: InvadersPost): void {
  const { formation, random } = state;
  if (formation.entering || --state.ticksUntilBomb > 0) return;
  const rate = FIRST_WAVE_BOMBS_PER_SECOND + (state.level - 1) * EXTRA_BOMBS_PER_SECOND_PER_WAVE;
  state.ticksUntilBomb = seconds(randomBetween(random, SHORTEST_WAIT_SHARE, LONGEST_WAIT_SHARE) / rate);

  const bomb = spawn(state.bombs);
  if (!bomb) return;
  bomb.kind = state.bombsDropped++ % SPEED_BY_KIND.length;
  bomb.age = 0;
  const anyColumn = formation.firstColumn + randomIndex(random, formation.lastColumn - formation.firstColumn + 1);
  const slot = bomberNearest(state, bomb.kind === SEEKER ? state.cannon.x : formation.x + anyColumn * PITCH_X);
  place(bomb, slotX(formation, slot), slotY(formation, slot) + INVADER_SIZE.height / 2);
  post('EnemyDidFire', bomb.x, bomb.y, 0, bomb.kind);
}

/** The lowest invader of the living column nearest to `x`. */
function bomberNearest({ formation }: InvadersState, x: number): number {
  let nearest = lowestInColumn(formation, formation.firstColumn);
  for (let column = formation.firstColumn + 1; column <= formation.lastColumn; column++) {
    const slot = lowestInColumn(formation, column);
    if (slot === NO_SLOT) continue;
    if (Math.abs(slotX(formation, slot) - x) < Math.abs(slotX(formation, nearest) - x)) nearest = slot;
  }
  return nearest;
}

/** Moves the bombs, and returns whether one struck the cannon. */
export function flyBombs(state: InvadersState, post: InvadersPost): boolean {
  const { shot, cannon } = state;
  for (const bomb of state.bombs) {
    if (!bomb.alive) continue;
    moveBy(bomb, 0, SPEED_BY_KIND[bomb.kind] * (1 + (state.level - 1) * SPEED_GAIN_PER_WAVE));
    bomb.age++;
    if (shot.alive && boxesOverlap(bomb, BOMB_SIZE, shot, SHOT_SIZE)) {
      bomb.alive = false;
      shot.alive = false;
      post('BombWasHit', bomb.x, bomb.y);
    } else if (hitShields(state, bomb, BOMB_SIZE, post)) {
      bomb.alive = false;
    } else if (cannon.immuneTicks === 0 && boxesOverlap(bomb, BOMB_SIZE, cannon, CANNON_SIZE)) {
      return true;
    } else if (bomb.y >= GROUND_Y) {
      bomb.alive = false;
      post('BombDidLand', bomb.x, GROUND_Y);
    }
  }
  return false;
}
