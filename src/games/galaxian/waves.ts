import { perSecond, seconds } from '../../core/field';
import type { StormState } from './state';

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
    'sLWWLs',
    'pssssp',
    'pppppp',
  ] },
  { name: 'Arrowhead', armour: 5, rows: [
    'ss.LWL.ss',
    'pps.L.spp',
    '.pps.spp.',
    '...ppp...',
  ] },
  { name: 'Bow Tie', armour: 4, rows: [
    'ss.....ss',
    'pps.W.spp',
    'pppLLLppp',
    'pps...spp',
    'pp.....pp',
  ] },
  { name: 'Twin Diamonds', armour: 4, rows: [
    '..W.....W..',
    '.LsL...LsL.',
    'ppspp.ppspp',
    '.ppp.s.ppp.',
    '..p..s..p..',
  ] },
  { name: 'Bunting', armour: 4, rows: [
    'sLWLsssLWLs',
    'ppp.sLs.ppp',
    'ppp.ppp.ppp',
    '.p..ppp..p.',
    '.....p.....',
  ] },
  { name: 'Eye of the Storm', armour: 4, rows: [
    '..sssssss..',
    'ppp.L.L.ppp',
    'ps.LW.WL.sp',
    'ppp.....ppp',
    '.ppppppppp.',
  ] },
  { name: 'Herringbone', armour: 3, rows: [
    'sLW.sLs.WLs',
    '.sLs.s.sLs.',
    'pp.ppppp.pp',
    'ppp.ppp.ppp',
    '.ppp.p.ppp.',
  ] },
  { name: 'Full Gale', armour: 3, rows: [
    'LWL.sss.LWL',
    'sLsp.p.psLs',
    'pppsp.psppp',
    'pp.ppppp.pp',
    'ppp.ppp.ppp',
  ] },
];
/** After the last formation, this many from the end come round again. */
const REPEATED_WAVES = 4;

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
export function pressure(state: StormState): number {
  return state.level - 1 + state.waveTicks / TICKS_PER_PRESSURE;
}

export function formationShotsPerSecond(state: StormState): number {
  return 1.95 + 0.13 * pressure(state);
}

export function bulletSpeed(state: StormState): number {
  return perSecond(80 + 1.5 * pressure(state));
}

export function diveSpeed(state: StormState): number {
  return perSecond(78 + 1.5 * pressure(state));
}

export function ticksBetweenDives(state: StormState): number {
  return seconds(4 / (1 + 0.08 * pressure(state)));
}

export function extraRounds(state: StormState): number {
  return Math.floor(pressure(state) / 12);
}
