import { signal } from '@preact/signals';
import type { Game } from '../../core/game';
import type { Job } from '../../core/job';
import { listingOf } from '../../games';
import { arrivalOf, fetchGame } from '../lazy';
import type { Session } from '../session';
import { inSlices } from './slices';

/** The share of a run that has been played through, while one is loading. */
export const progress = signal<number | undefined>(undefined);

let current: AbortController | undefined;

/** The game with an id, alone in a list, which is empty if there is none. Undefined if it could not be downloaded. */
export async function gamesCalled(id: string | undefined): Promise<Game[] | undefined> {
  const listing = listingOf(id);
  return listing ? arrivalOf(listing.title, Promise.all([fetchGame(listing)])) : [];
}

/** Downloads a game and runs a job on it in slices. It gives undefined if the player moves on first. */
export async function load<Result>(
  session: Session,
  gameId: string | undefined,
  job: (games: readonly Game[], report: (share: number) => void) => Job<Result>,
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
    const games = await gamesCalled(gameId);
    return games && (await inSlices(job(games, report), own.signal));
  } catch (error) {
    if (own.signal.aborted) return undefined;
    throw error;
  } finally {
    unsubscribe();
    if (current === own) progress.value = undefined;
  }
}
