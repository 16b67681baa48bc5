import { FIELD_WIDTH, seconds } from '../../core/field';
import { sine, smooth, TAU } from '../../core/maths';
import { createMover, moveTo, place } from '../../core/mover';
import { clearPool, createPool, spawn } from '../../core/pool';
import { KINDS } from './kinds';
import { type GalaxianState, type Kite, NO_LEADER } from './state';
import { MAX_KITES, type Wave } from './waves';

export const ENTRY_TICKS = seconds(3);
export const PITCH_X = 20;
export const PITCH_Y = 19;

const SWAY = 48;
const SWAY_TICKS = seconds(9);
const TOP_ROW_Y = 24;
/** High enough to hide the lowest row of the deepest formation. */
const ENTRY_DROP = 115;

export function createKites(): Kite[] {
  return createPool(MAX_KITES, () => ({
    alive: false,
    ...createMover(),
    kind: 0,
    slotX: 0,
    slotY: 0,
    armour: 0,
    recoilTicks: 0,
    flight: 'moored',
    flightTicks: 0,
    heading: 0,
    lean: 0,
    side: 1,
    rounds: 0,
    nextRoundY: 0,
    leader: NO_LEADER,
    escorts: 0,
    escortsLost: 0,
  }));
}

/** Lines a wave up, out of sight above the field. */
export function muster(state: GalaxianState, { rows, armour }: Wave): void {
  place(state.formation, FIELD_WIDTH / 2, TOP_ROW_Y - ENTRY_DROP);
  clearPool(state.kites);
  state.kiteCount = 0;
  state.diverCount = 0;
  rows.forEach((symbols, row) => {
    [...symbols].forEach((symbol, column) => {
      const kind = KINDS.findIndex((candidate) => candidate.symbol === symbol);
      if (kind < 0) return;
      const kite = addKite(state, kind, (column - (symbols.length - 1) / 2) * PITCH_X, row * PITCH_Y);
      if (kite) kite.armour = armour + KINDS[kind].extraArmour;
    });
  });
}

/** Moors a new kite, with no armour, at a place in the formation. */
export function addKite(state: GalaxianState, kind: number, slotX: number, slotY: number): Kite | undefined {
  const kite = spawn(state.kites);
  if (!kite) return undefined;
  state.kiteCount++;
  kite.kind = kind;
  kite.slotX = slotX;
  kite.slotY = slotY;
  kite.armour = 0;
  kite.recoilTicks = 0;
  kite.leader = NO_LEADER;
  moor(kite);
  place(kite, state.formation.x + slotX, state.formation.y + slotY);
  return kite;
}

export function moor(kite: Kite): void {
  kite.flight = 'moored';
  kite.heading = 0;
  kite.lean = 0;
}

export function isEntering(state: GalaxianState): boolean {
  return state.waveTicks < ENTRY_TICKS;
}

/** The formation's x at any moment of a wave. */
export function swayX(waveTicks: number): number {
  return FIELD_WIDTH / 2 + SWAY * sine((TAU * Math.max(0, waveTicks - ENTRY_TICKS)) / SWAY_TICKS);
}

export function sway({ formation, kites, waveTicks }: GalaxianState): void {
  moveTo(formation, swayX(waveTicks), TOP_ROW_Y - ENTRY_DROP * (1 - smooth(waveTicks / ENTRY_TICKS)));
  for (const kite of kites) {
    if (!kite.alive || kite.flight !== 'moored') continue;
    kite.x = formation.x + kite.slotX;
    kite.y = formation.y + kite.slotY;
    kite.dx = formation.dx;
    kite.dy = formation.dy;
    if (kite.recoilTicks > 0) kite.recoilTicks--;
  }
}
