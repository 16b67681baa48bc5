import { BELL, CYMBAL, HAT, KICK, PLUCK, SNARE, STRINGS } from '../../core/band';
import type { Instrument, Music } from '../../core/music';

// A spy theme in F sharp Dorian. Every chord is one that the four falling notes can walk under.

const FOOTSTEP: Instrument = {
  wave: [1, 0.75, 0.6, 0.3, 0.38, 0.16, 0.22, 0.08, 0.12, 0.05, 0.07],
  attack: 0.005,
  decay: 0.35,
  sustain: 1,
  brightness: [18, 7],
  fade: [0, 0.9],
};

const THEREMIN: Instrument = {
  wave: [1, 0.4, 0.22, 0.08, 0.05],
  attack: 0.04,
  decay: 0.4,
  sustain: 0.8,
  brightness: [6, 4],
  fade: [0.8, 1.1],
  vibrato: { hertz: 5.8, cents: 22 },
};

/** 92.499, 87.307, 82.407 and 77.782 Hz, one to a beat, from the first bar to the last. */
const SPINE = { bass: 'F#2 F2 E2 D#2' };

const MARCH = {
  ...SPINE,
  pad: '*',
  hat: '. x . x . x . x | . . x . . . x . . . x . . . x o',
  kick: 'x . . . x . . . | x . . . x . . o',
  snare: '. x . x | . x . x | . x . x | . . . . x . . . . . . o x . o o',
};

const CHARGE = {
  ...MARCH,
  hat: 'o . x o o . x o o . x o o . x o',
  kick: 'x x x x',
  cymbal: 'x | . | . | . | . | . | . | .',
  ticker: '1 5 8 5 10 5 8 5 1 5 8 5 12 10 8 5',
};

export const MUSIC: Music = {
  title: 'Descent',
  tempo: [80, 190],
  parts: {
    bass: { sound: FOOTSTEP, gain: 0.6, from: 0 },
    hat: { sound: HAT, gain: 0.38, from: 0.03, pan: 0.3 },
    pad: { sound: STRINGS, gain: 0.1, from: 0.08, register: 'G#3', pan: -0.2 },
    kick: { sound: KICK, gain: 0.5, from: 0.18 },
    radar: { sound: BELL, gain: 0.19, from: 0.12, register: 'F#4', pan: 0.45 },
    lead: { sound: THEREMIN, gain: 0.24, from: 0.3 },
    snare: { sound: SNARE, gain: 0.54, from: 0.42 },
    ticker: { sound: PLUCK, gain: 0.13, from: 0.6, register: 'F#3', pan: -0.45 },
    cymbal: { sound: CYMBAL, gain: 0.26, from: 0.6, pan: -0.3 },
  },
  sections: {
    watch: {
      ...MARCH,
      chords: 'F#m F#m F#sus2 F#m B7 B7 F#m C#sus4',
      radar: '12 . . 8 . . 10 . | . | 12 . . 10 . . 8 . | . . . . . 5 8 .',
      ticker: '. 1 . 5 . 8 . 5',
    },
    theme: {
      ...MARCH,
      chords: 'F#m F#m B7 B7 Amaj7 G#m7 F#m C#sus4',
      lead: `C#5 - - - . A4 B4 C#5 | F#5 - - C#5 - - A4 - | B4 - - - . A4 B4 D#5 | F#5 - - - - - . .
             E5 - - C#5 - - G#5 - | F#5 - - D#5 - - B4 - | C#5 - A4 - G#4 - F#4 - | G#4 - - - - - . .`,
      radar: '. | . | . | . . . . 12 10 8 5',
      ticker: '1 . 5 8 . 5 10 8',
    },
    answer: {
      ...MARCH,
      chords: 'F#m F#m B7 B7 D#m7b5 G#m7 C#sus4 F#m',
      lead: `C#5 - - - . A4 B4 C#5 | A5 - - G#5 - - F#5 - | D#5 - - - . B4 D#5 F#5 | A5 - - - - - . .
             A5 - F#5 - C#5 - D#5 - | B4 - - D#5 - - F#5 - | G#5 - F#5 - C#5 - G#4 - | F#4 - - - - - . .`,
      radar: '. | . | . | . . . . 5 8 10 12',
      ticker: '8 . 5 1 . 5 8 10',
    },
    attack: {
      ...CHARGE,
      chords: 'A6 B F#m F#m7 A6 B C#sus4 C#sus4',
      lead: `A5 - . A5 G#5 - F#5 - | F#5 - . D#5 B4 - D#5 F#5 | C#5 - - - A4 - C#5 - | E5 - - - - - . .
             A5 - . A5 B5 - C#6 - | B5 - . F#5 D#5 - F#5 B5 | G#5 - - F#5 - - C#5 - | G#5 - - - - - . .`,
    },
    lull: {
      ...SPINE,
      chords: 'D#m7b5 D#m7b5 G#m7 G#m7 Amaj7 B F#sus2 C#sus4',
      pad: '*',
      hat: '. o . x . o . x',
      kick: 'x . . o . . . .',
      snare: '. . x . | . . x . | . . x . | . . . . . . . . x . o o x o x x',
      radar: '1 5 7 10 . 7 5 . | 12 . 10 . 7 . . .',
      lead: 'F#4 | A4 - - C#5 | B4 | D#5 - - B4 | C#5 | D#5 - F#5 - | G#5 | - - . .',
    },
  },
  form: 'watch theme answer attack lull theme attack watch answer lull attack answer',
};
