import type { Music, Part, Section } from '../core/music';
import { type Chord, chordTone, parseChord, parsePitch, voicing } from './harmony';

export const STEPS_PER_BEAT = 4;
const STEPS_PER_BAR = 4 * STEPS_PER_BEAT;
const SOFT_HIT = 0.45;
const DEFAULT_REGISTER = 'C4';

export interface Note {
  readonly part: Part;
  /** A drum has none. */
  readonly pitch?: number;
  readonly strength: number;
  steps: number;
}

/** The notes that start on each sixteenth of a piece. */
export type Score = readonly (readonly Note[])[];

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Reads a piece's text. A slip in it throws an error that says where. */
export function readScore(music: Music): Score {
  const sections = new Map(
    Object.entries(music.sections).map(([name, section]) => [name, readSection(music, section)]),
  );
  return words(music.form).flatMap((name) => {
    const section = sections.get(name);
    if (!section) throw new Error(`${music.title} has no section called "${name}".`);
    return section;
  });
}

function readSection(music: Music, { chords, ...lines }: Section): Score {
  const harmony = words(chords).map(parseChord);
  const steps = Array.from({ length: harmony.length * STEPS_PER_BAR }, (): Note[] => []);
  for (const [name, line] of Object.entries(lines)) {
    if (!music.parts[name]) throw new Error(`${music.title} has no part called "${name}".`);
    writeLine(steps, line, music.parts[name], harmony);
  }
  return steps;
}

function writeLine(steps: Note[][], line: string, part: Part, harmony: readonly Chord[]): void {
  const bars = line.trim().split(/[|\n]/).map(words);
  if (harmony.length % bars.length !== 0) throw new Error(`"${line}" does not fit ${harmony.length} bars.`);
  let held: Note[] = [];
  harmony.forEach((chord, bar) => {
    const signs = bars[bar % bars.length];
    const length = STEPS_PER_BAR / signs.length;
    if (!Number.isInteger(length)) throw new Error(`The bar "${signs.join(' ')}" needs 1, 2, 4, 8 or 16 signs.`);
    signs.forEach((sign, index) => {
      if (sign !== '-') {
        held = readSign(sign, part, chord);
        steps[bar * STEPS_PER_BAR + index * length].push(...held);
      }
      for (const note of held) note.steps += length;
    });
  });
}

function readSign(sign: string, part: Part, chord: Chord): Note[] {
  if (sign === '.') return [];
  if ('layers' in part.sound) {
    if (sign !== 'x' && sign !== 'o') throw new Error(`A drum cannot play "${sign}".`);
    return [{ part, strength: sign === 'o' ? SOFT_HIT : 1, steps: 0 }];
  }
  return pitchesOf(sign, chord, parsePitch(part.register ?? DEFAULT_REGISTER)).map((pitch) => ({
    part,
    pitch,
    strength: 1,
    steps: 0,
  }));
}

function pitchesOf(sign: string, chord: Chord, register: number): number[] {
  if (sign === '*') return voicing(chord, register);
  return [/^\d+$/.test(sign) ? chordTone(chord, Number(sign), register) : parsePitch(sign)];
}
