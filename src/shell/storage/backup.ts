import * as v from 'valibot';
import { CATALOGUE } from '../../games';
import { oneOf } from '../flags';
import { Binding, bindingStore } from '../input/bindings';
import { firstConflict } from '../input/remap';
import { shorten, tell } from '../messages';
import { intactCode } from '../replay/code';
import { replayOf, shelve } from '../replay/shelf';
import { DailyBest, dailyStore, enterDailyScores } from './daily';
import { applySettings, Choices, settingStore } from './saved-settings';
import { enterScores, placeOf, runKey, Score, scoreStore } from './scores';

const FORMAT = 'flipside-arcade';
const VERSION = 1;
export const MAX_BACKUP_BYTES = 5 * 1024 * 1024;
/** Full tables, settings and controls take far fewer bytes than this. */
const ROOM_FOR_THE_REST = 100_000;
const SCORED_GAMES = CATALOGUE.map(({ id }) => id);

const Header = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

const Replay = v.pipe(
  v.string(),
  v.check((code) => intactCode(code) === code),
);

const Backup = v.object({
  ...Header.entries,
  scores: v.array(v.object({ ...Score.entries, game: v.picklist(SCORED_GAMES), replay: v.optional(Replay) })),
  daily: v.optional(v.array(DailyBest)),
  settings: Choices,
  controls: v.array(Binding),
});
export type Backup = v.InferOutput<typeof Backup>;

/** What the fields that a person might edit must hold. */
const EXPECTED = new Map<unknown, string>([
  ['game', oneOf(SCORED_GAMES).accepts],
  ['initials', 'one to three characters'],
  ['score', 'a whole number'],
  ['level', 'a whole number'],
  ['replay', 'exactly as it was exported, or left out'],
  ['day', 'a date such as 2027-01-31'],
  ['version', 'a whole number'],
  ['date', 'a time such as 2027-01-31T18:30:00.000Z'],
]);

/** Says why a file cannot be imported, in words that follow its name. */
export class Refusal extends Error {}

/** Everything that the player has stored, as the text of one file. */
export function writeBackup(): string {
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    scores: withReplays(scoreStore.data.value.filter(({ game }) => SCORED_GAMES.includes(game))),
    daily: dailyStore.data.value,
    settings: settingStore.data.value,
    controls: bindingStore.data.value,
  };
  return `${JSON.stringify(backup, undefined, 2)}\n`;
}

/** Gives the rows their replays, from the top of the tables down, while the file stays small enough to import. */
function withReplays(rows: readonly Score[]): Backup['scores'] {
  const replays = new Map<Score, string>();
  let room = MAX_BACKUP_BYTES - ROOM_FOR_THE_REST;
  for (const row of rows.toSorted((a, b) => placeOf(a) - placeOf(b))) {
    const code = intactCode(replayOf(row) ?? '');
    if (code && code.length > room) tell('Some replays were left out of the export, to keep it under 5 MB.');
    else if (code) {
      replays.set(row, code);
      room -= code.length;
    }
  }
  return rows.map((row) => ({ ...row, replay: replays.get(row) }));
}

/** The text of a file. Unlike `Blob.text`, a FileReader heeds the byte order mark that an editor may have written. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_BACKUP_BYTES) throw new Refusal('is over 5 MB, the limit for an import');
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Refusal('could not be read'));
    reader.readAsText(file, 'utf-8');
  });
}

/** Checks a whole file, and changes nothing. Throws a Refusal if any part of it is wrong. */
export function readBackup(text: string): Backup {
  const data = parseJson(text);
  if (!v.is(v.pick(Header, ['format']), data)) throw new Refusal('is not a file exported from Flipside Arcade');
  const { version } = check(Header, data);
  if (version > VERSION)
    throw new Refusal(`is from a newer release (format ${version}, and this one reads ${VERSION})`);
  const backup = check(Backup, data);
  const conflict = firstConflict(backup.controls);
  if (conflict) throw new Refusal(`has controls that cannot be used. ${conflict.slice(0, -1)}`);
  return backup;
}

/** Merges the scores, and takes the file's settings and controls. Returns how many scores are new to the tables. */
export function applyBackup({ scores, daily = [], settings, controls }: Backup): number {
  const known = new Set(scoreStore.data.value.map(runKey));
  enterScores(scores.map(({ replay: _, ...row }) => row));
  if (daily.length > 0) enterDailyScores(daily);
  settingStore.update((saved) => ({ ...saved, ...settings }));
  applySettings(settings);
  // Two sets of controls cannot be mixed without conflicts, but a file with none leaves the player's alone.
  if (controls.length > 0) bindingStore.update(() => controls);
  // Replays come last, and take whatever room is left.
  const placed = new Set(scoreStore.data.value.map(runKey));
  for (const row of scores) {
    if (row.replay && placed.has(runKey(row)) && shelve(row, row.replay) === 'full') {
      tell('Storage is too full for some of the imported replays. They can be watched until you leave this page.');
    }
  }
  return scoreStore.data.value.filter((row) => !known.has(runKey(row))).length;
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Refusal('is empty');
  if (/[\0\uFFFD]/.test(text))
    throw new Refusal('is not UTF-8 text. If it is an export that was edited, save it as UTF-8');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(FORMAT)) throw new Refusal('is not JSON, so it is not a file exported from Flipside Arcade');
    throw new Refusal(`is damaged or cut short: it is not valid JSON (${(error as Error).message})`);
  }
}

function check<Data>(schema: v.GenericSchema<unknown, Data>, data: unknown): Data {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `row ${key + 1}` : key)).join(', ');
  const fault = issue.input === undefined ? 'is missing' : `cannot be ${shorten(issue.received)}`;
  const expected = EXPECTED.get(issue.path?.at(-1)?.key);
  throw new Refusal(`is damaged at ${place}, which ${fault}${expected ? `. It must be ${expected}` : ''}`);
}
