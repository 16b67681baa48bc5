import type { Point, Size } from '../../core/collision';
import { FIELD_WIDTH, perSecond } from '../../core/field';
import { approach, clamp } from '../../core/maths';
import { createMover, moveTo } from '../../core/mover';
import type { Formation, InvadersPost, InvadersState } from './state';

const COLUMNS = 10;
export const ROWS = 5;
export const PITCH_X = 20;
export const PITCH_Y = 16;
export const INVADER_SIZE: Size = { width: 13, height: 9 };
export const NO_SLOT = -1;
/** Invaders whose feet reach this line have landed. */
export const LANDING_Y = 218;

const SLOTS = COLUMNS * ROWS;
const KIND_BY_ROW = [0, 1, 1, 2, 2];
/** The centre of an outer invader turns this far from the edge. */
const EDGE_MARGIN = 11;
const DROP = 8;
const DROP_SPEED = perSecond(90);
const ENTRY_SPEED = perSecond(80);
const ENTRY_Y = -ROWS * PITCH_Y;
const FIRST_WAVE_Y = 26;
const LOWER_EACH_WAVE = 1.5;
const LOWEST_START_Y = 36;
const SPEED_UP_WHEN_EMPTY = 1.5;

const columnOf = (slot: number): number => slot % COLUMNS;
export const rowOf = (slot: number): number => Math.floor(slot / COLUMNS);
export const kindOf = (slot: number): number => KIND_BY_ROW[rowOf(slot)];
export const slotX = (formation: Formation, slot: number): number => formation.x + columnOf(slot) * PITCH_X;
export const slotY = (formation: Formation, slot: number): number => formation.y + rowOf(slot) * PITCH_Y;

function marchingSpeed(wave: number, aliveCount: number): number {
  const base = 13 + 2 * wave;
  return base * (1 + SPEED_UP_WHEN_EMPTY * (1 - aliveCount / SLOTS));
}

export function createFormation(wave: number): Formation {
  return {
    ...createMover((FIELD_WIDTH - (COLUMNS - 1) * PITCH_X) / 2, ENTRY_Y),
    alive: Array.from({ length: SLOTS }, () => true),
    aliveCount: SLOTS,
    firstColumn: 0,
    lastColumn: COLUMNS - 1,
    lastRow: ROWS - 1,
    heading: 1,
    speed: marchingSpeed(wave, SLOTS),
    targetY: Math.min(FIRST_WAVE_Y + (wave - 1) * LOWER_EACH_WAVE, LOWEST_START_Y),
    entering: true,
    marched: 0,
  };
}

export function march(formation: Formation): void {
  if (formation.entering) {
    moveTo(formation, formation.x, approach(formation.y, formation.targetY, ENTRY_SPEED));
    formation.entering = formation.y < formation.targetY;
    return;
  }
  const stride = perSecond(formation.speed);
  const wanted = formation.x + formation.heading * stride;
  const x = clamp(wanted, leftmostX(formation), rightmostX(formation));
  if (x !== wanted) {
    formation.heading = -formation.heading;
    formation.targetY += DROP;
  }
  moveTo(formation, x, approach(formation.y, formation.targetY, DROP_SPEED));
  formation.marched += stride;
}

export function leftmostX(formation: Formation): number {
  return EDGE_MARGIN - formation.firstColumn * PITCH_X;
}

export function rightmostX(formation: Formation): number {
  return FIELD_WIDTH - EDGE_MARGIN - formation.lastColumn * PITCH_X;
}

/** The y of the lowest invaders' feet. */
export function bottomOf(formation: Formation): number {
  return formation.y + formation.lastRow * PITCH_Y + INVADER_SIZE.height / 2;
}

export function lowestInColumn(formation: Formation, column: number): number {
  for (let slot = formation.lastRow * COLUMNS + column; slot >= 0; slot -= COLUMNS) {
    if (formation.alive[slot]) return slot;
  }
  return NO_SLOT;
}

/** The living invader that a small box touches, or `NO_SLOT`. Only the nearest slot can be the one. */
export function invaderTouching(formation: Formation, at: Point, size: Size): number {
  const column = clamp(Math.round((at.x - formation.x) / PITCH_X), 0, COLUMNS - 1);
  const row = clamp(Math.round((at.y - formation.y) / PITCH_Y), 0, ROWS - 1);
  const slot = row * COLUMNS + column;
  const touching =
    Math.abs(at.x - slotX(formation, slot)) * 2 < INVADER_SIZE.width + size.width &&
    Math.abs(at.y - slotY(formation, slot)) * 2 < INVADER_SIZE.height + size.height;
  return touching && formation.alive[slot] ? slot : NO_SLOT;
}

export function killInvader(state: InvadersState, slot: number, post: InvadersPost): void {
  const { formation } = state;
  const points = ROWS - rowOf(slot);
  state.score += points;
  formation.alive[slot] = false;
  formation.aliveCount--;
  post('EnemyWasHit', slotX(formation, slot), slotY(formation, slot), points, kindOf(slot));
  if (formation.aliveCount === 0) return;

  while (lowestInColumn(formation, formation.firstColumn) === NO_SLOT) formation.firstColumn++;
  while (lowestInColumn(formation, formation.lastColumn) === NO_SLOT) formation.lastColumn--;
  formation.lastRow = rowOf(formation.alive.lastIndexOf(true));
  formation.speed = marchingSpeed(state.level, formation.aliveCount);
}
