import { arpeggio, type Effect } from './sound';

// The short phrases that mean the same thing in every game.

export const LEVEL_CLEARED: Effect = {
  priority: 'vital',
  layers: arpeggio([392, 523.25, 659.26, 783.99, 1046.5], 0.09, { wave: 'square', seconds: 0.3, gain: 0.25 }),
};

export const EXTRA_LIFE: Effect = {
  priority: 'vital',
  layers: arpeggio([880, 1174.66, 1479.98, 1174.66, 1760], 0.07, { wave: 'triangle', seconds: 0.25, gain: 0.45 }),
};

export const WIN: Effect = {
  priority: 'vital',
  layers: arpeggio([523.25, 659.26, 783.99, 698.46, 880, 1046.5, 1318.51], 0.14, {
    wave: 'square',
    seconds: 0.6,
    gain: 0.25,
  }),
};

export const LOSS: Effect = {
  priority: 'vital',
  layers: arpeggio([311.13, 293.66, 233.08, 196, 146.83], 0.2, { wave: 'sawtooth', seconds: 0.7, gain: 0.3 }),
};
