import { TICKS_PER_SECOND } from '../core/field';
import { lerp } from '../core/maths';
import { NULL_CONTENDER } from './contender';
import { formatCount, formatMs } from './format';
import { rendererName } from './names';
import type { Result } from './result';

export const FRAME_BUDGET_MS = 1000 / TICKS_PER_SECOND;

/** The most entities at which the median frame fits a 60 Hz display. */
export interface Capacity {
  readonly count: number;
  /** `about` lies between two measured counts. The others are the first or the last count measured. */
  readonly bound: 'about' | 'over' | 'under';
}

export function distinct<Value>(values: readonly Value[]): Value[] {
  return [...new Set(values)];
}

/** The renderers in some results, without the baseline. */
export function renderersIn(results: readonly Result[]): string[] {
  return distinct(results.map(({ renderer }) => renderer)).filter((id) => id !== NULL_CONTENDER.id);
}

export function loadsIn(results: readonly Result[]): string[] {
  return distinct(results.filter(({ count }) => count > 0).map(({ scene }) => scene));
}

/** One renderer's results for a load, lightest first. */
export function climbOf(results: readonly Result[], scene: string, renderer: string): Result[] {
  return results.filter((row) => row.scene === scene && row.renderer === renderer).sort((a, b) => a.count - b.count);
}

export function capacityOf(climb: readonly Result[]): Capacity | undefined {
  if (climb.length === 0) return undefined;
  const miss = climb.findIndex(({ medianMs }) => medianMs > FRAME_BUDGET_MS);
  if (miss === -1) return { count: climb[climb.length - 1].count, bound: 'over' };
  if (miss === 0) return { count: climb[0].count, bound: 'under' };
  const [held, missed] = [climb[miss - 1], climb[miss]];
  const count = lerp(held.count, missed.count, (FRAME_BUDGET_MS - held.medianMs) / (missed.medianMs - held.medianMs));
  // An estimate deserves no more than two figures.
  return { count: Number(count.toPrecision(2)), bound: 'about' };
}

export function formatCapacity({ count, bound }: Capacity): string {
  return bound === 'about' ? formatCount(count) : `${bound} ${formatCount(count)}`;
}

const slowFrames = (ms: number): string => `takes ${formatMs(ms)} ms for each of its slower frames`;

/**
 * One sentence on which renderer suits the device. It judges by the 95th percentile of the games, or, in a run
 * without games, of each load at its lightest.
 */
export function verdict(results: readonly Result[]): string {
  const games = results.filter(({ count }) => count === 0);
  const basis = games.length > 0 ? 'every game measured' : 'the lightest loads';
  const judged = (id: string): Result[] =>
    games.length > 0
      ? games.filter(({ renderer }) => renderer === id)
      : loadsIn(results).flatMap((scene) => climbOf(results, scene, id).slice(0, 1));
  const ranked = renderersIn(results)
    .map((id) => ({ name: rendererName(id), ms: Math.max(0, ...judged(id).map(({ p95Ms }) => p95Ms)) }))
    .sort((a, b) => a.ms - b.ms);
  const [best] = ranked;
  const worst = ranked[ranked.length - 1];

  if (best.ms > FRAME_BUDGET_MS) {
    const takes = slowFrames(best.ms);
    return ranked.length === 1
      ? `${best.name} misses 60 frames a second on this device at this size and quality: it ${takes}.`
      : `No renderer holds 60 frames a second on this device at this size and quality; ${best.name} comes nearest, and ${takes}.`;
  }
  const suits = `${best.name} suits this device: it holds 60 frames a second in ${basis}`;
  if (ranked.length === 1) return `${suits}.`;
  if (worst.ms > FRAME_BUDGET_MS) return `${suits}, while ${worst.name} ${slowFrames(worst.ms)}.`;
  return `Either renderer suits this device: each holds 60 frames a second in ${basis}, so play in the one you like.`;
}
