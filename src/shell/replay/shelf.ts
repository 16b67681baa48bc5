// The replays of the rows in the score tables. Each is stored as its code, which carries a version and a checksum.
import { signal } from '@preact/signals';
import type { Attempt } from '../attempt';
import { tell } from '../messages';
import { readItem, writeItem } from '../storage/items';
import { replayKey, rowOfRun, type Score } from '../storage/scores';
import { encodeReplay } from './code';

/** The replays that storage refused. They can still be watched and exported in this visit. */
const unsaved = signal<Readonly<Record<string, string | undefined>>>({});

export function replayOf(row: Score): string | undefined {
  return unsaved.value[replayKey(row)] ?? readItem(replayKey(row));
}

/** Gives a row its replay, unless it has one. Returns why storage refused, if it did. */
export function shelve(row: Score, code: string): string | undefined {
  if (replayOf(row) !== undefined) return undefined;
  const refusal = writeItem(replayKey(row), code);
  if (refusal) unsaved.value = { ...unsaved.value, [replayKey(row)]: code };
  return refusal;
}

/** Stores the replay of a run that has just entered a table. */
export function keepReplay({ id, state, recording }: Attempt): void {
  const row = rowOfRun(id);
  if (row?.score !== state.score) return;
  // Blocked storage has refused the score too, and the player has been told of that.
  if (shelve(row, encodeReplay(recording)) === 'full') {
    tell('Your score is in the table, but storage is too full for its replay. To keep that, use Save file or Export.');
  }
}
