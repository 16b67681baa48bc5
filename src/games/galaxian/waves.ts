import { perSecond, seconds } from '../../core/field';
import type { GalaxianState } from './state';

export interface Wave {
  readonly name: string;
  /** Plates on its lightest kites. Small formations wear more, so that no wave is over in a moment. */
  readonly armour: number;
  /** From the top, in the symbols of `KINDS`. */
  readonly rows: readonly string[];
}

const LOOM_EVERY = 5;
const LOOM_WAVE: Wave = { name: 'The Loom', armour: 0, rows: [] };

// biome-ignore format: The rows are pictures.
const WAVES: readonly Wave[] = [
  { name: 'First Breeze', armour: 7, rows: [
    'prFFrp',
    'bppppb',
    'bbbbbb',
  ] },
  { name: 'Arrowhead', armour: 5, rows: [
    'pp.rFr.pp',
    'bbp.r.pbb',
    '.bbp.pbb.',
    '...bbb...',
  ] },
  { name: 'Bow Tie', armour: 4, rows: [
    'p.......p',
    'bbp.F.pbb',
    'bbbrrrbbb',
    'bbp...pbb',
    'b.......b',
  ] },
  { name: 'Twin Diamonds', armour: 4, rows: [
    '..F.....F..',
    '.rpr...rpr.',
    'bbpbb.bbpbb',
    '.bbb.p.bbb.',
    '..b..p..b..',
  ] },
  { name: 'Bunting', armour: 4, rows: [
    'prFrppprFrp',
    'bbb.prp.bbb',
    'bbb.bbb.bbb',
    '.b..bbb..b.',
    '.....b.....',
  ] },
  { name: 'Eye of the Storm', armour: 4, rows: [
    '..ppppppp..',
    'bbb.r.r.bbb',
    'bp.rF.Fr.pb',
    'bbb.....bbb',
    '.bbbbbbbbb.',
  ] },
  { name: 'Herringbone', armour: 3, rows: [
    'rrF.p.p.Frr',
    '.prpp.pprp.',
    'bbbbbbbbbbb',
    'bbbbb.bbbbb',
    '.bbbbbbbbb.',
  ] },
  { name: 'Full Gale', armour: 3, rows: [
    'rFr.p.p.rFr',
    'prpbb.bbprp',
    'bbbpb.bpbbb',
    'bb.bbbbb.bb',
    'bbb.bbb.bbb',
  ] },
  { name: 'Anvil Cloud', armour: 3, rows: [
    'pprrF.Frrpp',
    'bbppr.rppbb',
    'bbbbbbbbbbb',
    '.bbbb.bbbb.',
    '..bbbbbbb..',
  ] },
];
/** After the last formation, this many from the end come round again. */
const REPEATED_WAVES = 3;

export const MAX_KITES = 46;

export function isLoomWave(level: number): boolean {
  return level % LOOM_EVERY === 0;
}

export function waveFor(level: number): Wave {
  if (isLoomWave(level)) return LOOM_WAVE;
  const index = level - 1 - Math.floor(level / LOOM_EVERY);
  const firstRepeated = WAVES.length - REPEATED_WAVES;
  return WAVES[index < firstRepeated ? index : firstRepeated + ((index - firstRepeated) % REPEATED_WAVES)];
}

/** Lingering this long in a wave makes it as hard as the next. */
const TICKS_PER_PRESSURE = seconds(40);

/** The one measure of difficulty: 0 as the game begins, 1 more for each wave, and rising within a wave. */
export function pressure(state: GalaxianState): number {
  return state.level - 1 + state.waveTicks / TICKS_PER_PRESSURE;
}

/** Each as the game begins, and what one unit of pressure adds to it. */
const SHOTS_PER_SECOND = { first: 1.95, gain: 0.13 };
const BULLET_UNITS_PER_SECOND = { first: 80, gain: 1.5 };
const DIVE_UNITS_PER_SECOND = { first: 78, gain: 1.5 };
const DIVES_PER_SECOND = { first: 0.25, gain: 0.02 };
const PRESSURE_PER_EXTRA_ROUND = 12;

function underPressure({ first, gain }: { first: number; gain: number }, state: GalaxianState): number {
  return first + gain * pressure(state);
}

export function formationShotsPerSecond(state: GalaxianState): number {
  return underPressure(SHOTS_PER_SECOND, state);
}

export function bulletSpeed(state: GalaxianState): number {
  return perSecond(underPressure(BULLET_UNITS_PER_SECOND, state));
}

export function diveSpeed(state: GalaxianState): number {
  return perSecond(underPressure(DIVE_UNITS_PER_SECOND, state));
}

export function ticksBetweenDives(state: GalaxianState): number {
  return seconds(1 / underPressure(DIVES_PER_SECOND, state));
}

export function extraRounds(state: GalaxianState): number {
  return Math.floor(pressure(state) / PRESSURE_PER_EXTRA_ROUND);
}
