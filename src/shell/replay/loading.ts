import { signal } from '@preact/signals';
import type { Job } from '../../core/job';
import type { Session } from '../session';
import { inSlices } from './slices';

/** The share of a run that has been played through, while one is loading. */
export const progress = signal<number | undefined>(undefined);

let current: AbortController | undefined;

/** Runs a loading job in slices. It gives undefined if the player moves on, or opens something else, first. */
export async function load<Result>(
  session: Session,
  job: (report: (share: number) => void) => Job<Result>,
): Promise<Result | undefined> {
  current?.abort();
  const own = new AbortController();
  current = own;
  const phase = session.phase.value;
  // A pause is not the player moving on: a tab that is left to load pauses by itself.
  const unsubscribe = session.phase.subscribe((now) => now === phase || now === 'paused' || own.abort());
  const report = (share: number): void => {
    progress.value = share;
  };
  try {
    report(0);
    return await inSlices(job(report), own.signal);
  } catch (error) {
    if (own.signal.aborted) return undefined;
    throw error;
  } finally {
    unsubscribe();
    if (current === own) progress.value = undefined;
  }
}
