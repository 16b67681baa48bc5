// Pitches are MIDI numbers: semitones, with middle C (C4) at 60.

const OCTAVE = 12;
const CONCERT_A = { pitch: 69, hertz: 440 };
const LETTERS = 'C.D.EF.G.A.B';

/** Semitones above the root. A triad's fourth tone is its octave. */
const CHORD_SHAPES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7, 12],
  m: [0, 3, 7, 12],
  sus2: [0, 2, 7, 12],
  sus4: [0, 5, 7, 12],
  '6': [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  m7b5: [0, 3, 6, 10],
};

export interface Chord {
  /** Semitones above C. */
  readonly root: number;
  readonly shape: readonly number[];
}

/** The playback rate that raises a sound by some semitones. */
export function rateOf(semitones: number): number {
  return 2 ** (semitones / OCTAVE);
}

export function hertzOf(pitch: number): number {
  return CONCERT_A.hertz * rateOf(pitch - CONCERT_A.pitch);
}

/** Splits `F#m7` or `F#4` into semitones above C and the rest. */
function splitName(name: string): [number, string] {
  const [, letter, accidental, rest] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" does not begin with a note from A to G.`);
  return [LETTERS.indexOf(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0), rest];
}

export function parsePitch(name: string): number {
  const [semitones, octave] = splitName(name);
  if (!/^\d$/.test(octave)) throw new Error(`The note "${name}" needs an octave, as in C4.`);
  return semitones + (Number(octave) + 1) * OCTAVE;
}

export function parseChord(name: string): Chord {
  const [root, quality] = splitName(name);
  if (!Object.hasOwn(CHORD_SHAPES, quality)) throw new Error(`"${name}" is not a known kind of chord.`);
  return { root, shape: CHORD_SHAPES[quality] };
}

/** The same note in the octave that starts on `register`. */
function inRegister(semitones: number, register: number): number {
  return semitones + Math.ceil((register - semitones) / OCTAVE) * OCTAVE;
}

/** Keeping every chord within one octave makes its voices move by small steps. */
export function voicing({ root, shape }: Chord, register: number): number[] {
  return [...new Set(shape.map((semitones) => inRegister(root + semitones, register)))];
}

/** Degrees 1, 3, 5 and 7 are the chord's four tones; 8, 10, 12 and 14 are the same an octave higher. */
export function chordTone({ root, shape }: Chord, degree: number, register: number): number {
  const semitones = shape[((degree - 1) % 7) / 2];
  if (semitones === undefined) throw new Error(`A chord has no tone on degree ${degree}.`);
  return inRegister(root, register) + semitones + Math.floor((degree - 1) / 7) * OCTAVE;
}
