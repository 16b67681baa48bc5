import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { tell } from '../messages';
import type { Session } from '../session';
import { settings } from '../settings';
import { dailyStore, enterDailyScores } from './daily';
import { REPLAY_PREFIX, readItem, removeItem } from './items';
import { Count, goodRows, Store } from './store';

export const TABLE_SIZE = 10;
export const INITIALS_LENGTH = 3;
const MAX_ID_LENGTH = 40;

export const Initials = v.pipe(v.string(), v.normalize(), v.regex(/^\P{C}{1,3}$/u));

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
  /** The id of the attempt. A run that was resumed in two tabs can end twice, and keeps only its better score. */
  run: v.optional(v.pipe(v.string(), v.maxLength(MAX_ID_LENGTH))),
});
export type Score = v.InferOutput<typeof Score>;

/** Every game's table in one list, best first. */
export const scoreStore = new Store<Score[]>({
  name: 'scores',
  version: 1,
  schema: v.array(Score),
  salvage: (rows) => goodRows(Score, rows),
  makeRoom: dropLowestReplay,
});

export const rowOfRun = (id: string): Score | undefined => scoreStore.data.value.find(({ run }) => run === id);

const runOnScreen = signal('');
/** The row made by the run that is on screen, if it entered the table. */
export const latestScore = computed(() => rowOfRun(runOnScreen.value));

/** The same for two copies of a row, even if one has been renamed. */
export const runKey = ({ game, date, score, level }: Score): string => `${game} ${date} ${score} ${level}`;

export const replayKey = (row: Score): string => REPLAY_PREFIX + runKey(row);

/** The earlier of two equal scores stays ahead. */
const bestFirst = (a: Score, b: Score): number => b.score - a.score || Date.parse(a.date) - Date.parse(b.date);

/** The best ten runs of each game from both lists. A run that is in both stays as `kept` has it. */
export function mergeScores(kept: readonly Score[], added: readonly Score[]): Score[] {
  const runs = new Map([...added, ...kept].map((row) => [runKey(row), row]));
  const places = new Map<string, number>();
  const placed = new Set<string>();
  return [...runs.values()].sort(bestFirst).filter(({ game, run }) => {
    if (run && placed.has(run)) return false;
    if (run) placed.add(run);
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
  settings.initials.value = initials;
}

/** Merges rows into the tables. A row that is pushed out takes its replay with it. */
export function enterScores(added: readonly Score[]): void {
  const before = scoreStore.data.value.map(replayKey);
  if (!scoreStore.update((rows) => mergeScores(rows, added))) return;
  const after = scoreStore.data.value.map(replayKey);
  for (const key of before) if (!after.includes(key)) removeItem(key);
}

/** Saves the score of a ranked run under the last initials used. `day` is that of a daily challenge. */
export function enterRun(result: Omit<Score, 'initials'>, day?: string): void {
  if (result.score === 0) return;
  enterScores([{ ...result, initials: settings.initials.value }]);
  if (day) enterDailyScores([{ game: result.game, day, score: result.score }]);
}

/** A score matters more than any replay. */
function dropLowestReplay(): boolean {
  const rows = scoreStore.data.value.filter((row) => readItem(replayKey(row)) !== undefined);
  const [lowest] = rows.sort((a, b) => placeOf(b) - placeOf(a));
  if (!lowest) return false;
  removeItem(replayKey(lowest));
  tell('Storage is full, so the replays of your lowest scores were deleted to make room for the table.');
  return true;
}

/** Saves each ranked run the moment that it ends. */
export function keepScores(session: Session): void {
  scoreStore.open();
  dailyStore.open();
  session.onRunEnd.push(({ id, day, ranked, setup, state: { score, level } }) => {
    if (ranked.value) enterRun({ run: id, game: setup.game.id, score, level, date: new Date().toJSON() }, day);
  });
  session.attempt.subscribe(({ id }) => {
    runOnScreen.value = id;
  });
}
