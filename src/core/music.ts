import type { Layer, Vibrato, Wave } from './sound';

/** A pitched instrument: an oscillator through a closing low-pass filter. */
export interface Instrument {
  /** A plain wave, or the strength of each harmonic from the first. */
  readonly wave: Exclude<Wave, 'noise' | 'hiss'> | readonly number[];
  /** Seconds to reach full level. */
  readonly attack: number;
  /** Seconds in which the level falls to `sustain` and the filter closes. */
  readonly decay: number;
  /** From 0 to 1. */
  readonly sustain: number;
  /** The filter's cut-off before and after the decay, in multiples of the note's pitch. */
  readonly brightness: readonly [number, number];
  /** Where a note starts to fade and where it is gone, in shares of its written length. */
  readonly fade: readonly [number, number];
  /** Cents by which two quieter copies of the oscillator lie above and below it. */
  readonly chorus?: number;
  readonly vibrato?: Vibrato;
}

/** A drum is built like an effect. */
export interface Drum {
  readonly layers: readonly Layer[];
}

/** One player in the band. */
export interface Part {
  readonly sound: Instrument | Drum;
  /** From 0 to 1. */
  readonly gain: number;
  /** The intensity at which it joins in. */
  readonly from: number;
  /** It plays only while this bit (counted from 0) of the status's `voices` is set. */
  readonly voice?: number;
  /** Chords and their roots are placed in the octave that starts on this note. */
  readonly register?: string;
  /** From -1, left, to 1, right. */
  readonly pan?: number;
}

/**
 * A stretch of the piece: a chord for each bar of four beats, and a line for each part that plays.
 *
 * In a line, `|` or a new line ends a bar, and a bar's signs share it equally. A short line repeats.
 *
 *     F#4          that note             x    a drum hit
 *     1 3 5 7      a tone of the chord   o    a soft drum hit
 *     8 10 12 14   the same, higher      -    hold the last note
 *     *            the whole chord       .    rest
 */
export interface Section {
  readonly chords: string;
  readonly [part: string]: string;
}

/** A game's piece of music, as data for the audio renderer to play. */
export interface Music {
  readonly title: string;
  /** The slowest and fastest that its game usually plays it, in beats a minute. */
  readonly tempo: readonly [number, number];
  readonly parts: Readonly<Record<string, Part>>;
  readonly sections: Readonly<Record<string, Section>>;
  /** The sections' names, in the order in which they loop. */
  readonly form: string;
}

export const SILENCE: Music = {
  title: 'Silence',
  tempo: [0, 0],
  parts: {},
  sections: { rest: { chords: 'C' } },
  form: 'rest',
};
