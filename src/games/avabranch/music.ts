import { BELL, CLAP, CYMBAL, HAT, KICK, PLUCK, STRINGS } from '../../core/band';
import type { Instrument, Music } from '../../core/music';

// A weave in E minor. Each line of the game has a voice, and the four fill one another's gaps.

const FLUTE: Instrument = {
  wave: [1, 0.18, 0.25, 0.04, 0.06],
  attack: 0.03,
  decay: 0.5,
  sustain: 0.7,
  brightness: [6, 3],
  fade: [0.8, 1.2],
  vibrato: { hertz: 5, cents: 12 },
};

const CELLO: Instrument = { ...STRINGS, attack: 0.06, brightness: [8, 5], fade: [0.8, 1.05], chorus: 4 };

const DEEP_BASS: Instrument = {
  wave: [1, 0.55, 0.3, 0.12, 0.06],
  attack: 0.008,
  decay: 0.4,
  sustain: 0.7,
  brightness: [9, 4],
  fade: [0.7, 0.98],
};

const FLOW = {
  bass: '1 - - 1 - - 1 - | 1 - - 1 - - 5 -',
  pad: '*',
  hat: '. . x . . o x . . . x . . o x o',
  kick: 'x . . o x . . .',
  clap: '. . x . | . . x . | . . x . | . . . . x . . o',
  yellow: '1 . 5 8 . 5 10 . 8 . 5 8 . 5 7 .',
  green: '. 5 . . 8 . . 7 | . . 10 . . 8 . .',
  blue: '3 - - 5 - - 3 - | 5 - - 3 - - 1 -',
};

const RAPIDS = {
  ...FLOW,
  bass: '. 1 . 1 . 1 8 1',
  kick: 'x x x x',
  clap: '. x . x',
  cymbal: 'x | . | . | . | . | . | . | .',
  yellow: '1 5 8 1 5 8 10 8 1 5 8 1 5 8 12 10',
  green: '8 . . 5 . . 10 . | . 8 . 5 . 3 . 5',
  blue: '5 - 3 - 5 - 8 - | 7 - - 5 - - 3 -',
};

export const MUSIC: Music = {
  title: 'Braid',
  tempo: [108, 160],
  parts: {
    bass: { sound: DEEP_BASS, gain: 0.31, from: 0, register: 'A1' },
    red: { sound: FLUTE, gain: 0.16, from: 0, voice: 0, pan: -0.2 },
    yellow: { sound: PLUCK, gain: 0.16, from: 0, voice: 1, register: 'G3', pan: 0.35 },
    green: { sound: BELL, gain: 0.2, from: 0, voice: 2, register: 'A4', pan: -0.55 },
    blue: { sound: CELLO, gain: 0.13, from: 0, voice: 3, register: 'A2', pan: 0.55 },
    hat: { sound: HAT, gain: 0.32, from: 0.08, pan: 0.25 },
    kick: { sound: KICK, gain: 0.52, from: 0.18 },
    pad: { sound: STRINGS, gain: 0.06, from: 0.3, register: 'B3' },
    clap: { sound: CLAP, gain: 0.51, from: 0.42 },
    cymbal: { sound: CYMBAL, gain: 0.23, from: 0.6, pan: -0.25 },
  },
  sections: {
    spring: {
      ...FLOW,
      chords: 'Em7 Em7 Cmaj7 Cmaj7 G G D Dsus4',
      red: `B4 - - E5 - - F#5 G5 | - - - - F#5 - D5 - | E5 - - - - - B4 C5 | B4 - - - G4 - . .
            B4 - - D5 - - G5 A5 | B5 - - - A5 - G5 - | F#5 - - - - - E5 D5 | A4 - - - - - . .`,
    },
    stream: {
      ...FLOW,
      chords: 'Am7 Am7 Em7 Em7 Cmaj7 D Bm7 Em7',
      red: `C5 - - E5 - - G5 A5 | - - - - G5 - E5 - | G5 - - - - - F#5 E5 | B4 - - - D5 - . .
            E5 - - G5 - - B5 - | A5 - - F#5 - - D5 - | F#5 - - D5 - - B4 D5 | E5 - - - - - . .`,
    },
    fork: {
      ...RAPIDS,
      chords: 'Cmaj7 D Em7 G Cmaj7 D Bsus4 B7',
      red: `G5 - E5 G5 - B5 - G5 | A5 - F#5 A5 - D5 - . | G5 - E5 G5 - B5 - D6 | B5 - - - G5 - . .
            C6 - B5 G5 - E5 - G5 | A5 - F#5 D5 - F#5 - A5 | B5 - - F#5 - - E5 - | D#5 - - - F#5 - . .`,
    },
    pool: {
      ...FLOW,
      chords: 'Fmaj7 Fmaj7 Cmaj7 Cmaj7 Am7 Am7 F#m7b5 B7',
      bass: '1 - - - - - - 5',
      kick: 'x . . .',
      clap: '. | . | . | . . . o',
      yellow: '1 5 7 10 7 5 3 5',
      red: 'A4 - C5 - | E5 - - . | G4 - B4 - | E5 - D5 . | C5 - E5 - | G5 - - E5 | A5 - E5 C5 | B4 - D#5 .',
    },
    delta: {
      ...RAPIDS,
      chords: 'G D Am7 Cmaj7 G D Cmaj7 Bm7',
      red: `D5 - G5 - - A5 B5 - | A5 - - - F#5 - D5 - | E5 - A5 - - B5 C6 - | B5 - - - G5 - . .
            D6 - B5 - - A5 G5 - | F#5 - A5 - - F#5 D5 - | E5 - G5 - - E5 C5 - | D5 - - - B4 - . .`,
    },
  },
  form: 'spring stream fork spring pool delta stream fork pool spring delta fork stream pool',
};
