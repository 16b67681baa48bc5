import type { Cue } from '../../core/cue';
import { arpeggio, type Layer } from '../../core/sound';
import { EXTRA_LIFE, LOSS } from '../../core/stings';
import { BONUS_COLOR, HEAD_ART, LINE_COLORS, ROAD_COLOR } from './art';
import type { AvabranchNotification } from './state';

/** Every effect begins with the same burst, and a sound that acts out what it does. */
function effectCue(layers: readonly Layer[]): Cue {
  return { sound: { priority: 'vital', layers }, sparks: { count: 28, speed: 110, colors: LINE_COLORS } };
}

export const CUES: Readonly<Record<AvabranchNotification, Cue>> = {
  // One note parts into two, and two come together as one.
  LinesDidBranch: {
    sound: {
      priority: 'normal',
      layers: [
        { wave: 'sawtooth', hertz: 440, endHertz: 880, seconds: 0.22, gain: 0.16 },
        { wave: 'triangle', hertz: 440, endHertz: 293.66, seconds: 0.22, gain: 0.3 },
      ],
    },
    sparks: { count: 12, speed: 90, colors: [ROAD_COLOR] },
  },
  LinesDidMerge: {
    sound: {
      priority: 'normal',
      layers: [
        { wave: 'sawtooth', hertz: 880, endHertz: 440, seconds: 0.18, gain: 0.14 },
        { wave: 'triangle', hertz: 293.66, endHertz: 440, seconds: 0.18, gain: 0.3 },
        { wave: 'sine', hertz: 440, seconds: 0.14, gain: 0.3, delay: 0.15 },
      ],
    },
  },
  LineDidGraze: {
    sound: { priority: 'minor', layers: [{ wave: 'noise', hertz: 9000, endHertz: 1800, seconds: 0.18, gain: 0.22 }] },
    sparks: { count: 8, speed: 70, colors: LINE_COLORS },
  },
  LineWasHit: {
    sound: {
      priority: 'vital',
      layers: [
        { wave: 'noise', hertz: 6000, endHertz: 140, seconds: 0.8, gain: 0.65 },
        { wave: 'sawtooth', hertz: 660, endHertz: 45, seconds: 0.55, gain: 0.35, vibrato: { hertz: 30, cents: 200 } },
      ],
    },
    shatter: HEAD_ART,
    sparks: { count: 36, speed: 160, colors: LINE_COLORS },
    shake: 0.7,
    flash: 0xb030c0,
  },
  LineDidRevive: { sound: EXTRA_LIFE, sparks: { count: 40, speed: 130, colors: LINE_COLORS } },
  BonusDidStart: {
    sound: {
      priority: 'normal',
      layers: arpeggio([880, 1318.51, 1760], 0.05, { wave: 'square', seconds: 0.16, gain: 0.14 }),
    },
    sparks: { count: 16, speed: 100, colors: [BONUS_COLOR] },
  },
  BonusDidEnd: {
    sound: { priority: 'minor', layers: arpeggio([880, 587.33], 0.06, { wave: 'triangle', seconds: 0.12, gain: 0.2 }) },
  },
  OrbDidAppear: {
    sound: {
      priority: 'normal',
      layers: [{ wave: 'sine', hertz: 1760, seconds: 0.7, gain: 0.18, vibrato: { hertz: 9, cents: 60 } }],
    },
  },
  LinesDidThicken: effectCue([
    { wave: 'sawtooth', hertz: 220, endHertz: 82, seconds: 0.5, gain: 0.3 },
    { wave: 'square', hertz: 224, endHertz: 84, seconds: 0.5, gain: 0.2 },
  ]),
  LinesDidThin: effectCue([{ wave: 'sine', hertz: 660, endHertz: 2640, seconds: 0.45, gain: 0.35 }]),
  SteeringDidQuicken: effectCue(
    arpeggio([440, 587.33, 659.26, 880, 1174.66, 1318.51], 0.035, { wave: 'sawtooth', seconds: 0.09, gain: 0.2 }),
  ),
  SteeringDidSlow: effectCue([
    { wave: 'triangle', hertz: 520, endHertz: 130, seconds: 0.9, gain: 0.45, vibrato: { hertz: 5, cents: 180 } },
  ]),
  EffectDidEnd: {
    sound: { priority: 'normal', layers: arpeggio([659.26, 659.26], 0.11, { wave: 'sine', seconds: 0.09, gain: 0.3 }) },
  },
  // A level comes every ten seconds, too often for a fanfare.
  LevelDidStart: {
    sound: {
      priority: 'normal',
      layers: [
        { wave: 'noise', hertz: 400, endHertz: 6000, seconds: 0.35, gain: 0.14 },
        ...arpeggio([440, 659.26], 0.12, { wave: 'triangle', seconds: 0.4, gain: 0.3 }),
      ],
    },
  },
  GameDidEnd: { sound: LOSS },
};
