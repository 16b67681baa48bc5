import { BELL, CYMBAL, HAT, KICK, PLUCK, SNARE, STRINGS, SYNTH_BASS } from '../../core/band';
import type { Instrument, Music } from '../../core/music';

// A heroic gallop in D minor, which climbs into F major for its chorus.

const BRASS: Instrument = {
  wave: 'sawtooth',
  attack: 0.025,
  decay: 0.5,
  sustain: 0.75,
  brightness: [8, 4],
  fade: [0.8, 1.05],
  chorus: 7,
  vibrato: { hertz: 5.5, cents: 9 },
};

const GALLOP = {
  bass: '1 - 1 1 1 - 1 1 1 - 1 1 8 - 5 5',
  pad: '*',
  hat: 'o x o x o x o x',
  kick: 'x . . . x o . . | x . . o x . . .',
  snare: '. x . x | . x . x | . x . x | . . . . x . . . . . o o x o x x',
  lasers: '8 . 5 8 . 5 10 . 8 . 5 8 . 12 10 .',
};

const FULL_THRUST = {
  ...GALLOP,
  bass: '1 1 8 1 1 8 1 5',
  hat: 'x . o o x . o o x . o o x . o o',
  kick: 'x x x x',
  cymbal: 'x | . | . | .',
  lasers: '1 3 5 8 10 8 5 3 1 3 5 8 12 10 8 5',
};

export const MUSIC: Music = {
  title: 'Outrider',
  tempo: [108, 176],
  parts: {
    bass: { sound: SYNTH_BASS, gain: 0.4, from: 0, register: 'G1' },
    pad: { sound: STRINGS, gain: 0.11, from: 0, register: 'A3', pan: 0.2 },
    stars: { sound: BELL, gain: 0.18, from: 0, register: 'A4', pan: -0.45 },
    hat: { sound: HAT, gain: 0.34, from: 0.03, pan: -0.3 },
    kick: { sound: KICK, gain: 0.55, from: 0.07 },
    snare: { sound: SNARE, gain: 0.57, from: 0.2 },
    lead: { sound: BRASS, gain: 0.26, from: 0.12 },
    lasers: { sound: PLUCK, gain: 0.12, from: 0.55, register: 'A3', pan: 0.45 },
    cymbal: { sound: CYMBAL, gain: 0.26, from: 0.55, pan: 0.3 },
  },
  sections: {
    launch: {
      ...GALLOP,
      chords: 'Dm Dm Bb C Dm Dm Gm A',
      stars: '1 . . 5 . . 8 . | 10 . . 8 . . 5 .',
    },
    theme: {
      ...GALLOP,
      chords: 'Dm Dm Bb C Dm F Gm A',
      lead: `D4 - - A4 - - D5 E5 | F5 - - - E5 D5 A4 - | Bb4 - - D5 - - F5 - | E5 - - - C5 - G4 -
             A4 - - D5 - - F5 G5 | A5 - - - G5 F5 C5 - | D5 - - G5 - - F5 D5 | E5 - - - C#5 - . .`,
      stars: '. | . . . . . 5 8 10',
    },
    reply: {
      ...GALLOP,
      chords: 'Dm C Bb F Gm Dm A7 Dm',
      lead: `A5 - - F5 - - D5 F5 | G5 - - E5 - - C5 E5 | F5 - - D5 - - Bb4 D5 | C5 - - - A4 - F4 -
             G4 - Bb4 D5 G5 - F5 E5 | F5 - D5 - A4 - D5 F5 | E5 - - G5 - - C#5 - | D5 - - - - - . .`,
      stars: '. | . . . . 10 8 5 .',
    },
    chorus: {
      ...FULL_THRUST,
      chords: 'Bb C F Dm Bb C Asus4 A',
      lead: `F5 - - - - D5 F5 Bb5 | G5 - - - - E5 G5 C6 | A5 - - G5 - - F5 - | D5 - - - - . D5 E5
             F5 - - Bb5 - - A5 Bb5 | C6 - - G5 - - E5 G5 | A5 - - - E5 - D5 - | C#5 - E5 - A5 - . .`,
    },
    drift: {
      chords: 'Gm7 Gm7 Dm7 Dm7 Ebmaj7 Ebmaj7 Em7b5 A7',
      bass: '1 - - 1 - - 5 -',
      pad: '*',
      hat: '. o . x',
      kick: 'x . . o . . . .',
      snare: '. | . | . | . | . . x . | . . x . | o o x o x o x o | o o x o o o x o x o x o x x x x',
      stars: '1 5 7 10 7 5 3 5 | 8 . 7 . 5 . . .',
      lead: 'Bb4 | - - A4 G4 | A4 | - - . . | G4 - Bb4 - | D5 - - Eb5 | E5 - G5 - | A5 - - .',
    },
  },
  form: 'launch theme reply chorus launch reply drift chorus theme reply drift launch chorus reply',
};
