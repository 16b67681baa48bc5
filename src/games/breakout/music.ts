import { BELL, CLAP, CYMBAL, HAT, KICK, PLUCK, SYNTH_BASS } from '../../core/band';
import type { Instrument, Music } from '../../core/music';

// Sunny funk in C major, with a bass that bounces between octaves like the ball.

const KEYS: Instrument = {
  wave: [1, 0.5, 0.12, 0.25, 0.04, 0.08],
  attack: 0.004,
  decay: 0.9,
  sustain: 0.3,
  brightness: [8, 2.5],
  fade: [0.8, 1.2],
  chorus: 5,
};

const WHISTLE: Instrument = {
  wave: 'square',
  attack: 0.008,
  decay: 0.25,
  sustain: 0.6,
  brightness: [7, 3.5],
  fade: [0.65, 1],
  vibrato: { hertz: 6, cents: 10 },
};

const STRUT = {
  bass: '1 - . 1 . . 8 . . 1 . . 5 . 8 . | 1 - . 1 . . 8 . 5 - . 5 3 . 5 .',
  pad: '. * . . * - . . | * - - * - - . .',
  hat: 'o . x . o . x o o . x . o o x .',
  kick: 'x . . . . . x . x . . . . . . . | x . . o . . x . x . . . . . o .',
  clap: '. x . x | . x . x | . x . x | . . . . x . . . . . . . x . o x',
  guitar: '. . 8 . . 10 . . . . 12 . . 10 8 .',
};

const DISCO = {
  ...STRUT,
  bass: '1 8 1 8 1 8 5 8',
  pad: '* - - * - - * -',
  kick: 'x x x x',
  cymbal: 'x | . | . | . | . | . | . | .',
  guitar: '5 8 10 12 10 8 5 8 10 8 5 8 12 10 8 10',
};

export const MUSIC: Music = {
  title: 'Rebound',
  tempo: [100, 150],
  parts: {
    bass: { sound: SYNTH_BASS, gain: 0.46, from: 0, register: 'E1' },
    pad: { sound: KEYS, gain: 0.11, from: 0, register: 'A3', pan: -0.25 },
    hat: { sound: HAT, gain: 0.34, from: 0.05, pan: 0.3 },
    kick: { sound: KICK, gain: 0.55, from: 0.12 },
    chime: { sound: BELL, gain: 0.2, from: 0.12, register: 'G4', pan: 0.4 },
    clap: { sound: CLAP, gain: 0.58, from: 0.25 },
    lead: { sound: WHISTLE, gain: 0.2, from: 0.3 },
    guitar: { sound: PLUCK, gain: 0.12, from: 0.6, register: 'G3', pan: 0.45 },
    cymbal: { sound: CYMBAL, gain: 0.26, from: 0.6, pan: -0.3 },
  },
  sections: {
    vamp: {
      ...STRUT,
      chords: 'Cmaj7 Am7 Dm7 G7 Cmaj7 A7 Dm7 G7',
      chime: '. . 5 7 . 10 . . | . . . . 8 . 5 .',
    },
    verse: {
      ...STRUT,
      chords: 'Cmaj7 Am7 Dm7 G7 Em7 A7 Dm7 G7',
      lead: `. E5 . G5 B5 - G5 E5 | A5 - . E5 . C5 - . | . D5 . F5 A5 - F5 D5 | G5 - . D5 . B4 - .
             . B4 . D5 G5 - E5 D5 | C#5 - E5 . A5 - G5 . | F5 - . E5 D5 . A4 C5 | B4 - D5 - - . . .`,
      chime: '. | . | . | . . . . . 5 7 10',
    },
    again: {
      ...STRUT,
      chords: 'Cmaj7 C7 Fmaj7 Fm6 Em7 A7 G7 C6',
      lead: `. E5 . G5 B5 - G5 E5 | Bb5 - . G5 . E5 - . | . F5 . A5 C6 - A5 F5 | Ab5 - . F5 . D5 - .
             G5 . E5 . B4 D5 E5 G5 | A5 - . E5 . C#5 E5 . | D5 F5 . G5 . B4 D5 . | C5 - - - . . . .`,
      chime: '. | . | . | . . . . 10 8 5 .',
    },
    chorus: {
      ...DISCO,
      chords: 'Fmaj7 G Em7 Am7 Dm7 G7 Cmaj7 C7',
      lead: `A5 - - G5 - - A5 C6 | B5 - - G5 - - D5 - | G5 - - E5 - - G5 B5 | A5 - - - . E5 G5 A5
             F5 - - A5 - - C6 - | B5 - A5 G5 - F5 D5 - | E5 - - G5 - - C6 - | Bb5 - - - G5 - . .`,
    },
    bridge: {
      chords: 'Abmaj7 Bb Gm7 Cm7 Fm7 Bb7 Dm7 G7',
      bass: '1 - - 5 8 - . 5',
      pad: '*',
      hat: '. x . x . x o x',
      kick: 'x . . . . o . .',
      clap: '. . x . | . . x . | . . x . | . . . . x . o x',
      chime: '1 3 5 7 . 5 . 3 | 5 . 8 . 3 . . .',
      lead: 'C5 - Eb5 G5 | F5 - - D5 | Bb4 - D5 F5 | Eb5 - - . | Ab5 - G5 F5 | D5 - F5 Ab5 | A5 - F5 D5 | G5 - - .',
    },
  },
  form: 'vamp verse again chorus vamp again bridge chorus verse again bridge vamp chorus chorus',
};
