import { boxesOverlap, type Size } from '../../core/collision';
import { seconds } from '../../core/field';
import { cellX, cellY, firstCellHit, type HullShape, intactCells, NO_CELL } from '../../core/hull';
import { createMover, moveTo, place } from '../../core/mover';
import { chance, randomIndex } from '../../core/random';
import { fireAtShip, mayFire } from './bullets';
import { addKite, isEntering } from './formation';
import { killKite, RECOIL_TICKS, SHOT_SIZE } from './hits';
import { BLUE, PURPLE } from './kinds';
import { LOOM_ART, TURRET_INK } from './loom-art';
import type { GalaxianPost, GalaxianState, Loom, Shot } from './state';
import { pressure, ticksBetweenDives } from './waves';

export const LOOM_SHAPE: HullShape = { art: LOOM_ART, cellSize: 3 };
/** The core is at the hull's centre. */
const CORE_SIZE: Size = { width: 13, height: 13 };
export const TURRET_CELLS: readonly number[] = LOOM_ART.cells.flatMap((ink, cell) => (ink === TURRET_INK ? cell : []));

/** How far its centre hangs under the formation's top row. */
const HANG = 34;
const CORE_HITS = 90;
const CORE_HITS_PER_WAVE = 1;
const TURRET_POINTS = 100;
const POINTS_PER_WAVE = 400;
/** A shot takes the cell that it strikes, and each cell beside that one with this chance. */
const SPLINTER_CHANCE = 0.4;
const MAX_GUARDS = 2;
/** Guards are launched from the wing tips, less often than a formation dives. */
const BAY_X = 66;
const LAUNCH_DELAY = 1.5;
const VOLLEY_TICKS = seconds(0.95);
const VOLLEY_HASTE_PER_PRESSURE = 0.035;
/** Of every so many volleys, one is the core's fan and the rest are turrets' single shots. */
const FAN_EVERY = 3;
const FAN_ARMS = 2;
const FAN_STEP_RADIANS = 0.27;
const DYING_TICKS = seconds(1.8);
const CRACK_TICKS = 9;
const CRUMBLE_CELLS_PER_TICK = 16;

export function createLoom(): Loom {
  return {
    ...createMover(),
    cells: [],
    alive: false,
    core: 0,
    recoilTicks: 0,
    dyingTicks: 0,
    ticksUntilVolley: 0,
    volleys: 0,
  };
}

export function fullCore(level: number): number {
  return CORE_HITS + CORE_HITS_PER_WAVE * level;
}

export function summonLoom({ loom, formation, level }: GalaxianState): void {
  place(loom, formation.x, formation.y + HANG);
  loom.alive = true;
  loom.cells = intactCells(LOOM_SHAPE);
  loom.core = fullCore(level);
  loom.ticksUntilVolley = VOLLEY_TICKS;
  loom.volleys = 0;
}

export function flyLoom(state: GalaxianState, post: GalaxianPost): void {
  const { loom, formation } = state;
  if (!loom.alive) return;
  moveTo(loom, formation.x, formation.y + HANG);
  if (loom.recoilTicks > 0) loom.recoilTicks--;
  if (loom.core === 0) {
    breakUp(state, post);
  } else if (!isEntering(state) && mayFire(state)) {
    if (--loom.ticksUntilVolley <= 0) fireVolley(state, post);
    if (state.kiteCount < MAX_GUARDS && --state.ticksUntilDive <= 0) launchGuard(state, post);
  }
}

function fireVolley(state: GalaxianState, post: GalaxianPost): void {
  const { loom } = state;
  loom.ticksUntilVolley = Math.ceil(VOLLEY_TICKS / (1 + VOLLEY_HASTE_PER_PRESSURE * pressure(state)));
  if (++loom.volleys % FAN_EVERY === 0) {
    for (let arm = -FAN_ARMS; arm <= FAN_ARMS; arm++) fireAtShip(state, loom.x, loom.y, arm * FAN_STEP_RADIANS);
    post('MotherShipDidFire', loom.x, loom.y);
    return;
  }
  const turret = TURRET_CELLS[loom.volleys % TURRET_CELLS.length];
  const x = cellX(loom, LOOM_SHAPE, turret);
  const y = cellY(loom, LOOM_SHAPE, turret);
  if (loom.cells[turret] && fireAtShip(state, x, y, 0)) post('EnemyDidFire', x, y);
}

/** Guards are so few that they attack at once, as the last of a formation do. */
function launchGuard(state: GalaxianState, post: GalaxianPost): void {
  const { random } = state;
  state.ticksUntilDive = Math.ceil(ticksBetweenDives(state) * LAUNCH_DELAY);
  const guard = addKite(state, chance(random, 0.5) ? BLUE : PURPLE, chance(random, 0.5) ? BAY_X : -BAY_X, HANG);
  if (guard) post('MotherShipDidLaunch', guard.x, guard.y, 0, guard.kind);
}

/** Whether the Loom stopped this shot. */
export function hitLoom(state: GalaxianState, shot: Shot, post: GalaxianPost): boolean {
  const { loom } = state;
  if (!loom.alive || loom.core === 0) return false;
  const cell = firstCellHit(loom, LOOM_SHAPE, shot, SHOT_SIZE, -1);
  if (cell !== NO_CELL) hitHull(state, cell, post);
  else if (boxesOverlap(shot, SHOT_SIZE, loom, CORE_SIZE)) hitCore(state, post);
  else return false;
  return true;
}

function hitHull(state: GalaxianState, cell: number, post: GalaxianPost): void {
  const { loom, random } = state;
  const column = cell % LOOM_ART.width;
  post('HullWasHit', cellX(loom, LOOM_SHAPE, cell), cellY(loom, LOOM_SHAPE, cell));
  removeCell(state, cell, post);
  if (column > 0 && chance(random, SPLINTER_CHANCE)) removeCell(state, cell - 1, post);
  if (column < LOOM_ART.width - 1 && chance(random, SPLINTER_CHANCE)) removeCell(state, cell + 1, post);
}

function removeCell(state: GalaxianState, cell: number, post: GalaxianPost): void {
  const { loom } = state;
  if (loom.cells[cell] && LOOM_ART.cells[cell] === TURRET_INK) {
    state.score += TURRET_POINTS;
    post('TurretWasHit', cellX(loom, LOOM_SHAPE, cell), cellY(loom, LOOM_SHAPE, cell), TURRET_POINTS);
  }
  loom.cells[cell] = 0;
}

function hitCore(state: GalaxianState, post: GalaxianPost): void {
  const { loom } = state;
  loom.core--;
  loom.recoilTicks = RECOIL_TICKS;
  post('CoreWasHit', loom.x, loom.y, loom.core);
  if (loom.core > 0) return;
  loom.dyingTicks = DYING_TICKS;
  for (const kite of state.kites) if (kite.alive) killKite(state, kite, post);
}

function breakUp(state: GalaxianState, post: GalaxianPost): void {
  const { loom, random } = state;
  let cell = 0;
  for (let count = 0; count < CRUMBLE_CELLS_PER_TICK; count++) {
    const picked = randomIndex(random, loom.cells.length);
    if (LOOM_ART.cells[picked]) cell = picked;
    loom.cells[picked] = 0;
  }
  if (--loom.dyingTicks === 0) {
    const points = POINTS_PER_WAVE * state.level;
    state.score += points;
    loom.alive = false;
    post('MotherShipDidExplode', loom.x, loom.y, points);
  } else if (loom.dyingTicks % CRACK_TICKS === 0) {
    post(
      'MotherShipDidCrack',
      cellX(loom, LOOM_SHAPE, cell),
      cellY(loom, LOOM_SHAPE, cell),
      0,
      loom.dyingTicks / CRACK_TICKS,
    );
  }
}
