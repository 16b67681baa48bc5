import type { Size } from '../../core/collision';
import { FIELD_WIDTH } from '../../core/field';
import { cellX, cellY, firstCellHit, type Hull, type HullShape, intactCells, NO_CELL } from '../../core/hull';
import { createMover, type Mover } from '../../core/mover';
import { chance } from '../../core/random';
import { SHIELD_ART } from './art';
import { bottomOf, invaderTouching, NO_SLOT } from './formation';
import type { InvadersPost, InvadersState } from './state';

export const SHIELD_SHAPE: HullShape = { art: SHIELD_ART, cellSize: 1 };
export const SHIELD_Y = 194;

const SHIELD_COUNT = 4;
const SHIELD_TOP = SHIELD_Y - SHIELD_ART.height / 2;
/** Cells this near a hit always go, and those out to the second radius may, which leaves a ragged hole. */
const SURE_RADIUS = 1.5;
const RAGGED_RADIUS = 3.2;
const RAGGED_CHANCE = 0.55;
const CELL_SIZE: Size = { width: 1, height: 1 };

export function createShields(): Hull[] {
  return Array.from({ length: SHIELD_COUNT }, (_, index) => ({
    cells: intactCells(SHIELD_SHAPE),
    ...createMover(((index + 1) * FIELD_WIDTH) / (SHIELD_COUNT + 1), SHIELD_Y),
  }));
}

/** Whether a shield stopped this shot or bomb. If so, it now has a hole there. */
export function hitShields(state: InvadersState, missile: Mover, size: Size, post: InvadersPost): boolean {
  for (const shield of state.shields) {
    const cell = firstCellHit(shield, SHIELD_SHAPE, missile, size, missile.dy > 0 ? 1 : -1);
    if (cell === NO_CELL) continue;
    blast(state, shield, cell);
    post('ShieldWasHit', cellX(shield, SHIELD_SHAPE, cell), cellY(shield, SHIELD_SHAPE, cell));
    return true;
  }
  return false;
}

function blast(state: InvadersState, shield: Hull, centre: number): void {
  const { width } = SHIELD_ART;
  for (let cell = 0; cell < shield.cells.length; cell++) {
    const across = (cell % width) - (centre % width);
    const down = Math.floor(cell / width) - Math.floor(centre / width);
    const squared = across * across + down * down;
    if (squared > RAGGED_RADIUS * RAGGED_RADIUS) continue;
    if (squared <= SURE_RADIUS * SURE_RADIUS || chance(state.random, RAGGED_CHANCE)) shield.cells[cell] = 0;
  }
}

const probe = { x: 0, y: 0 };

/** Invaders wipe out the cells that they touch. */
export function trampleShields({ formation, shields }: InvadersState): void {
  if (bottomOf(formation) < SHIELD_TOP) return;
  for (const shield of shields) {
    for (let cell = 0; cell < shield.cells.length; cell++) {
      if (!shield.cells[cell]) continue;
      probe.x = cellX(shield, SHIELD_SHAPE, cell);
      probe.y = cellY(shield, SHIELD_SHAPE, cell);
      if (invaderTouching(formation, probe, CELL_SIZE) !== NO_SLOT) shield.cells[cell] = 0;
    }
  }
}
