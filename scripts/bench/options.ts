import { parseArgs } from 'node:util';
import { DEFAULT_SIZE, SIZES, type Size } from '../../src/bench/contender';
import { listOf, SIZE } from '../../src/bench/flag-kinds';
import { CATALOGUE } from '../../src/games';
import { flagReader, oneOf, wholeNumber } from '../../src/shell/flags';
import { QUALITY_CHOICES, type QualityChoice } from '../../src/shell/settings';
import { RENDERER_IDS, type RendererId } from '../../src/shell/stage/renderers';
import { PEERS } from './peers';
import { DEFAULT_SUITES, SUITES } from './suites';

export interface Options {
  readonly suites: string[];
  readonly renderers: RendererId[];
  readonly games: string[];
  readonly peers: string[];
  readonly size: Size;
  readonly counts?: number[];
  readonly quality?: QualityChoice;
  readonly repeats: number;
  readonly turnMs: number;
  readonly minutes: number;
  readonly drawEvery: number;
  readonly shots?: string;
  readonly gpu: boolean;
  readonly json: boolean;
  readonly help: boolean;
}

const DEFAULTS = { repeats: 5, turnMs: 2000, minutes: 60, drawEvery: 60 };
const GAME_IDS = CATALOGUE.map(({ id }) => id);
const PEER_IDS = Object.keys(PEERS);

export const HELP = `Usage: npm run bench -- [suite...] [options]

Suites (default: ${DEFAULT_SUITES.join(' ')})
${Object.entries(SUITES)
  .map(([name, { about }]) => `  ${name.padEnd(11)}${about}`)
  .join('\n')}
  all        every suite

Filters (lists have commas between their items)
  --renderer LIST   ${RENDERER_IDS.join(', ')}
  --game LIST       ${GAME_IDS.join(', ')}
  --peer LIST       ${PEER_IDS.join(', ')}, or none

Options
  --size SIZE       ${SIZES.join(', ')} (default ${DEFAULT_SIZE})
  --counts LIST     the counts of sprites or particles, in place of the suite's own
  --quality TIER    ${QUALITY_CHOICES.join(', ')} (default: low for a 3D load, else auto)
  --repeats N       turns for each contender after its warm-up (default ${DEFAULTS.repeats})
  --turn-ms N       the length of a turn (default ${DEFAULTS.turnMs}); a turn has at least three frames
  --minutes N       game time in a soak (default ${DEFAULTS.minutes})
  --draw-every N    a soak draws one tick in N (default ${DEFAULTS.drawEvery})
  --shots FOLDER    save each contender's picture of the same frame
  --gpu             use the real GPU, and stop if there is none
  --json            print JSON in place of tables (use npm run -s bench)
  --help            print this`;

/** Throws an error that names each argument it cannot use. */
export function parseOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const toggle = { type: 'boolean', default: false } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      renderer: text,
      game: text,
      peer: text,
      size: text,
      counts: text,
      quality: text,
      repeats: text,
      'turn-ms': text,
      minutes: text,
      'draw-every': text,
      shots: text,
      gpu: toggle,
      json: toggle,
      help: { ...toggle, short: 'h' },
    },
  });
  const given = new URLSearchParams(Object.entries(values).map(([name, value]) => [name, String(value)]));
  if (positionals.length > 0) given.set('suite', positionals.join());
  const problems: string[] = [];
  const flag = flagReader(given.toString(), problems);

  const suites = flag('suite', listOf(oneOf([...Object.keys(SUITES), 'all']))) ?? DEFAULT_SUITES;
  const options: Options = {
    suites: suites.includes('all') ? Object.keys(SUITES) : suites,
    renderers: flag('renderer', listOf(oneOf(RENDERER_IDS))) ?? RENDERER_IDS,
    games: flag('game', listOf(oneOf(GAME_IDS))) ?? GAME_IDS,
    peers: flag('peer', listOf(oneOf([...PEER_IDS, 'none'])))?.filter((id) => id !== 'none') ?? PEER_IDS,
    size: flag('size', SIZE) ?? DEFAULT_SIZE,
    counts: flag('counts', listOf(wholeNumber(10, 1_000_000))),
    quality: flag('quality', oneOf(QUALITY_CHOICES)),
    repeats: flag('repeats', wholeNumber(1, 100)) ?? DEFAULTS.repeats,
    turnMs: flag('turn-ms', wholeNumber(1, 60_000)) ?? DEFAULTS.turnMs,
    minutes: flag('minutes', wholeNumber(1, 600)) ?? DEFAULTS.minutes,
    drawEvery: flag('draw-every', wholeNumber(1, 600)) ?? DEFAULTS.drawEvery,
    shots: values.shots,
    gpu: values.gpu,
    json: values.json,
    help: values.help,
  };
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return options;
}
