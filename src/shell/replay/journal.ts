// Unfinished runs in storage. Each is written a few times a second, and removed when it ends.
import * as v from 'valibot';
import { seconds } from '../../core/field';
import type { Game } from '../../core/game';
import { createInput } from '../../core/input';
import type { Job } from '../../core/job';
import type { Timeline } from '../../core/timeline';
import type { Attempt } from '../attempt';
import { tell } from '../messages';
import { DailyBest } from '../storage/daily';
import { keysFrom, RUN_PREFIX, readItem, removeItem, writeItem } from '../storage/items';
import { Count } from '../storage/store';
import { checkedTimeline, decodeReplay, encodeReplay } from './code';

const VERSION = 1;
/** The inputs are stored in parts of this length, so that a save encodes only the last, however long the run. */
const PART_TICKS = seconds(60);

const SavedRun = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  game: v.string(),
  savedAt: v.pipe(Count, v.maxValue(8.64e15)),
  ranked: v.boolean(),
  day: v.optional(DailyBest.entries.day),
  /** The seed of a restart, if that is fixed. */
  seed: v.optional(Count),
  target: v.optional(Count),
  /** The tick at which a replay was taken over. */
  practiceFrom: v.optional(Count),
  /** These two let the score enter the table even if the run can no longer be played. */
  score: Count,
  level: Count,
  parts: v.pipe(v.array(v.string()), v.minLength(1)),
});
export type SavedRun = v.InferOutput<typeof SavedRun>;

const Json = v.pipe(v.string(), v.parseJson());
const FromNewerRelease = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

/** Writes one run to storage as it goes. */
export class Journal {
  savedTick = 0;
  private readonly fullParts: string[] = [];

  constructor(readonly attempt: Attempt) {}

  /** Returns why storage refused, if it did. */
  save(): string | undefined {
    const { id, day, ranked, setup, state, recording } = this.attempt;
    const part = (index: number): string => encodeReplay(recording.slice(index * PART_TICKS, (index + 1) * PART_TICKS));
    const { fullParts } = this;
    while ((fullParts.length + 1) * PART_TICKS <= recording.ticks) fullParts.push(part(fullParts.length));
    this.savedTick = state.tick;
    const saved: SavedRun = {
      version: VERSION,
      id,
      game: setup.game.id,
      savedAt: Date.now(),
      ranked: ranked.peek(),
      day,
      seed: setup.seed,
      target: setup.target,
      practiceFrom: setup.from?.tick,
      score: state.score,
      level: state.level,
      parts: [...fullParts, part(fullParts.length)],
    };
    return writeItem(RUN_PREFIX + id, JSON.stringify(saved));
  }
}

/** The runs that this release can read, the latest first. */
export function savedRuns(): SavedRun[] {
  const runs = keysFrom(RUN_PREFIX).flatMap((key) => {
    const { output } = v.safeParse(Json, readItem(key));
    if (v.is(SavedRun, output) && key === RUN_PREFIX + output.id) return [output];
    if (!v.is(FromNewerRelease, output) && setAside(key)) tell('An unfinished run is damaged, and cannot be resumed.');
    return [];
  });
  return runs.sort((a, b) => b.savedAt - a.savedAt);
}

/** Moves a run that cannot be played to a key where it is kept, but never offered. Returns whether it did. */
export function setAside(key: string): boolean {
  const text = readItem(key);
  if (text === undefined || writeItem(key.replace(RUN_PREFIX, 'flipside.unreadable-run.'), text)) return false;
  removeItem(key);
  return true;
}

/** Joins a saved run's parts and plays it through. Throws a ReplayError if it cannot be played. */
export function* replaySaved(
  { parts: [first, ...rest] }: SavedRun,
  games: readonly Game[],
  report?: (share: number) => void,
): Job<Timeline> {
  const whole = yield* decodeReplay(first, games);
  const input = createInput();
  for (const code of rest) {
    const part = yield* decodeReplay(code, games);
    for (let tick = 0; tick < part.ticks; tick++) whole.add(part.read(tick, input));
  }
  return yield* checkedTimeline(whole, report);
}
