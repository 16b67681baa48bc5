// localStorage, without its exceptions.

/** Replays and unfinished runs are large and never merged, so each has a key of its own. */
export const REPLAY_PREFIX = 'flipside.replay.';
export const RUN_PREFIX = 'flipside.run.';

/** Blocked storage holds nothing. The player hears of it when there is something to save. */
function unlessBlocked<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const readItem = (key: string): string | undefined =>
  unlessBlocked(() => localStorage.getItem(key)) ?? undefined;

export const removeItem = (key: string): void => unlessBlocked(() => localStorage.removeItem(key));

export function keysFrom(prefix: string): string[] {
  return (unlessBlocked(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}

/** Returns why storage refused the item, if it did. */
export function writeItem(key: string, text: string): 'full' | 'blocked' | undefined {
  try {
    localStorage.setItem(key, text);
    return undefined;
  } catch (error) {
    return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}
