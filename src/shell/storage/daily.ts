import * as v from 'valibot';
import { scrambleText } from '../../core/random';
import { Count, goodRows, Store } from './store';

/** Enough for a week of every game, so that a run which crosses midnight still finds its day. */
const KEPT_ROWS = 28;

export const DailyBest = v.object({
  game: v.string(),
  day: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/)),
  score: Count,
});
export type DailyBest = v.InferOutput<typeof DailyBest>;

export const dailyStore = new Store<DailyBest[]>({
  name: 'daily scores',
  version: 1,
  schema: v.array(DailyBest),
  salvage: (rows) => goodRows(DailyBest, rows),
});

/** The day in UTC, such as 2027-01-31, so that it turns for everyone at once. */
export const today = (): string => new Date().toJSON().slice(0, 10);

export const dailySeed = (gameId: string, day: string): number => scrambleText(`${gameId} ${day}`);

export function dailyBest(gameId: string, day: string): number {
  return dailyStore.data.value.find((row) => row.game === gameId && row.day === day)?.score ?? 0;
}

/** Keeps the best score of each game and day. */
export function enterDailyScores(added: readonly DailyBest[]): void {
  dailyStore.update((kept) => {
    const worstFirst = [...kept, ...added].sort((a, b) => a.day.localeCompare(b.day) || a.score - b.score);
    return [...new Map(worstFirst.map((row) => [row.game + row.day, row])).values()].slice(-KEPT_ROWS);
  });
}
