import type { Drum, Instrument } from './music';

// The instruments that the games' pieces share.

export const KICK: Drum = {
  layers: [
    { wave: 'sine', hertz: 130, endHertz: 36, seconds: 0.24, gain: 0.9 },
    { wave: 'triangle', hertz: 420, endHertz: 80, seconds: 0.04, gain: 0.35 },
  ],
};

export const SNARE: Drum = {
  layers: [
    { wave: 'hiss', hertz: 1400, seconds: 0.18, gain: 0.55 },
    { wave: 'triangle', hertz: 230, endHertz: 150, seconds: 0.11, gain: 0.6 },
  ],
};

export const CLAP: Drum = {
  layers: [
    { wave: 'noise', hertz: 3200, seconds: 0.02, gain: 0.6 },
    { wave: 'noise', hertz: 3600, seconds: 0.02, gain: 0.6, delay: 0.011 },
    { wave: 'hiss', hertz: 1100, endHertz: 2400, seconds: 0.16, gain: 0.55, delay: 0.022 },
  ],
};

export const HAT: Drum = { layers: [{ wave: 'hiss', hertz: 7500, seconds: 0.06, gain: 0.7 }] };

export const CYMBAL: Drum = { layers: [{ wave: 'hiss', hertz: 4200, endHertz: 8000, seconds: 1.3, gain: 0.6 }] };

export const STRINGS: Instrument = {
  wave: 'sawtooth',
  attack: 0.3,
  decay: 1.5,
  sustain: 0.75,
  brightness: [5, 3],
  fade: [0.9, 1.2],
  chorus: 11,
};

export const PLUCK: Instrument = {
  wave: 'square',
  attack: 0.003,
  decay: 0.3,
  sustain: 0,
  brightness: [9, 1.5],
  fade: [1, 2],
};

export const BELL: Instrument = {
  wave: [1, 0.1, 0, 0.45, 0, 0, 0.15],
  attack: 0.002,
  decay: 1.2,
  sustain: 0,
  brightness: [10, 2],
  fade: [1, 2.5],
};

export const SYNTH_BASS: Instrument = {
  wave: 'sawtooth',
  attack: 0.004,
  decay: 0.22,
  sustain: 0.65,
  brightness: [16, 4],
  fade: [0.7, 0.95],
};
