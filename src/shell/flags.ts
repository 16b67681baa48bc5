import { CATALOGUE } from '../games';
import { shorten } from './messages';
import { QUALITY_CHOICES, type QualityChoice } from './settings';
import { STAGE_MODES, type StageMode } from './stage/renderers';

export interface Flags {
  readonly renderer?: StageMode;
  readonly game?: string;
  readonly seed?: number;
  readonly quality?: QualityChoice;
  readonly count: number;
  readonly demo: boolean;
  readonly bare: boolean;
  readonly stats: boolean;
  readonly mute?: boolean;
  /** A sentence for each flag whose value was refused. */
  readonly problems: readonly string[];
}

/** Reads one kind of value, giving undefined for anything else. */
export interface FlagKind<Value> {
  readonly accepts: string;
  read(text: string): Value | undefined;
}

export const GAME_IDS = [...CATALOGUE.map(({ id }) => id), 'swarm'];
const MAX_SEED = 0xffff_ffff;
const MAX_COUNT = 1_000_000;
const DEFAULT_COUNT = 1000;

export function oneOf<Value extends string>(values: readonly Value[]): FlagKind<Value> {
  return {
    accepts: new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values),
    read: (text) => values.find((value) => value === text),
  };
}

export function wholeNumber(least: number, most: number): FlagKind<number> {
  return {
    accepts: `a whole number from ${least} to ${most}`,
    read(text) {
      const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : Number.NaN;
      return value >= least && value <= most ? value : undefined;
    },
  };
}

const SWITCH: FlagKind<boolean> = {
  accepts: 'no value, 1 or 0, true or false, on or off',
  read: (text) => (/^(|1|true|on|yes)$/.test(text) ? true : /^(0|false|off|no)$/.test(text) ? false : undefined),
};

export const tidy = (text: string): string => text.trim().toLowerCase();

/** Looks flags up in a query string, ignoring case and spaces, and notes each bad value in `problems`. */
export function flagReader(
  query: string,
  problems: string[],
): <Value>(name: string, kind: FlagKind<Value>) => Value | undefined {
  const given = new Map([...new URLSearchParams(query)].map(([name, value]) => [tidy(name), tidy(value)]));
  return (name, kind) => {
    const text = given.get(name);
    if (text === undefined) return undefined;
    const value = kind.read(text);
    if (value === undefined) {
      problems.push(`The "${name}" flag cannot be "${shorten(text)}". It accepts ${kind.accepts}.`);
    }
    return value;
  };
}

export function parseFlags(query: string): Flags {
  const problems: string[] = [];
  const flag = flagReader(query, problems);
  return {
    renderer: flag('renderer', oneOf(STAGE_MODES)),
    game: flag('game', oneOf(GAME_IDS)),
    seed: flag('seed', wholeNumber(0, MAX_SEED)),
    quality: flag('quality', oneOf(QUALITY_CHOICES)),
    count: flag('count', wholeNumber(1, MAX_COUNT)) ?? DEFAULT_COUNT,
    demo: flag('demo', SWITCH) ?? false,
    bare: flag('bare', SWITCH) ?? false,
    stats: flag('stats', SWITCH) ?? false,
    mute: flag('mute', SWITCH),
    problems,
  };
}
