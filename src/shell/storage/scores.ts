import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Session } from '../session';
import { settings } from '../settings';
import { goodRows, Store } from './store';

export const TABLE_SIZE = 10;
export const INITIALS_LENGTH = 3;

export const Initials = v.pipe(v.string(), v.normalize(), v.regex(/^\P{C}{1,3}$/u));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const Score = v.object({
  game: v.string(),
  initials: Initials,
  score: Count,
  level: Count,
  /** The moment that the run ended, which also tells one run from another. */
  date: v.pipe(
    v.string(),
    v.regex(/^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/),
    v.check((date) => Number.isFinite(Date.parse(date))),
    v.transform((date) => new Date(date).toJSON()),
  ),
});
export type Score = v.InferOutput<typeof Score>;

/** Every game's table in one list, best first. */
export const scoreStore = new Store<Score[]>({
  name: 'scores',
  version: 1,
  schema: v.array(Score),
  salvage: (rows) => goodRows(Score, rows),
});

/** The row made by the run that is on screen, if it entered the table. */
export const latestScore = signal<Score | undefined>(undefined);

/** The same for two copies of a row, even if one has been renamed. */
export const runKey = ({ game, date, score, level }: Score): string => `${game} ${date} ${score} ${level}`;

/** The earlier of two equal scores stays ahead. */
const bestFirst = (a: Score, b: Score): number => b.score - a.score || Date.parse(a.date) - Date.parse(b.date);

/** The best ten runs of each game from both lists. A run that is in both stays as `kept` has it. */
export function mergeScores(kept: readonly Score[], added: readonly Score[]): Score[] {
  const runs = new Map([...added, ...kept].map((row) => [runKey(row), row]));
  const places = new Map<string, number>();
  return [...runs.values()].sort(bestFirst).filter(({ game }) => {
    const place = (places.get(game) ?? 0) + 1;
    places.set(game, place);
    return place <= TABLE_SIZE;
  });
}

export function topTen(gameId: string): Score[] {
  return mergeScores(scoreStore.data.value, []).filter(({ game }) => game === gameId);
}

export function bestScore(gameId: string): number {
  return topTen(gameId).at(0)?.score ?? 0;
}

/** A row's place in its table, from 1, or 0 if it has none. */
export function placeOf(row: Score): number {
  return topTen(row.game).map(runKey).indexOf(runKey(row)) + 1;
}

/** Typed text as initials: capitals, with no spaces or invisible characters, and no more than fit. */
export function cleanInitials(text: string): string {
  return [...text.toUpperCase().replace(/[\s\p{C}]/gu, '')].slice(0, INITIALS_LENGTH).join('');
}

/** Renames the latest score. Later scores are saved under the same initials. */
export function renameLatest(initials: string): void {
  const latest = latestScore.value;
  if (!latest) return;
  scoreStore.update((rows) => rows.map((row) => (runKey(row) === runKey(latest) ? { ...row, initials } : row)));
  latestScore.value = { ...latest, initials };
  settings.initials.value = initials;
}

/** Saves each ranked run the moment that it ends. */
export function keepScores(session: Session): void {
  scoreStore.open();
  session.onRunEnd.push(({ game, state: { score, level } }) => {
    if (!session.ranked.value || score === 0) return;
    const row = { game: game.id, initials: settings.initials.value, score, level, date: new Date().toJSON() };
    scoreStore.update((rows) => mergeScores(rows, [row]));
    if (placeOf(row) > 0) latestScore.value = row;
  });
  session.run.subscribe(() => {
    latestScore.value = undefined;
  });
}
