import { WHITE } from '../../core/color';
import type { Cue } from '../../core/cue';
import { arpeggio } from '../../core/sound';
import { EXTRA_LIFE, LEVEL_CLEARED, LOSS, WIN } from '../../core/stings';
import { CAPSULE_COLORS, NEON_PINK, PADDLE_COLOR, WRECK_ART } from './art';
import { BRICK_ART, BRICK_COLORS } from './brick-art';
import { BLAST, GOLD, SILVER } from './kinds';
import type { BreakoutNotification } from './state';

/** Warmer and dimmer than the ball, which no number may be mistaken for. */
const POINTS_COLOR = 0xffc98a;

export const CUES: Readonly<Record<BreakoutNotification, Cue>> = {
  BallWasServed: {
    sound: {
      priority: 'vital',
      layers: [
        { wave: 'square', hertz: 220, endHertz: 880, seconds: 0.16, gain: 0.22 },
        { wave: 'noise', hertz: 900, endHertz: 6000, seconds: 0.12, gain: 0.12 },
      ],
    },
    sparks: { count: 10, speed: 80, colors: [PADDLE_COLOR] },
  },
  BallWasCaught: {
    sound: { priority: 'normal', layers: [{ wave: 'triangle', hertz: 440, endHertz: 110, seconds: 0.14, gain: 0.5 }] },
    sparks: { count: 6, speed: 40, colors: [CAPSULE_COLORS[1]] },
  },
  BallWasNudged: {
    sound: {
      priority: 'normal',
      layers: [{ wave: 'sine', hertz: 660, seconds: 0.3, gain: 0.3, vibrato: { hertz: 16, cents: 400 } }],
    },
    sparks: { count: 12, speed: 70, colors: [WHITE] },
    shake: 0.25,
  },
  BallWasLost: {
    sound: { priority: 'normal', layers: [{ wave: 'triangle', hertz: 587, endHertz: 98, seconds: 0.35, gain: 0.4 }] },
    sparks: { count: 18, speed: 120, colors: [NEON_PINK] },
  },
  BallDidSpeedUp: {
    sound: {
      priority: 'normal',
      layers: [{ wave: 'sawtooth', hertz: 330, endHertz: 1320, seconds: 0.28, gain: 0.2 }],
    },
    sparks: { count: 14, speed: 130, colors: [POINTS_COLOR] },
  },
  PaddleWasHit: {
    sound: {
      priority: 'vital',
      layers: [
        { wave: 'square', hertz: 220, seconds: 0.1, gain: 0.24 },
        { wave: 'sine', hertz: 165, endHertz: 70, seconds: 0.14, gain: 0.5 },
      ],
    },
    sparks: { count: 7, speed: 75, colors: [PADDLE_COLOR] },
  },
  PaddleModeDidEnd: {
    sound: { priority: 'normal', layers: arpeggio([587.33, 440], 0.08, { wave: 'sine', seconds: 0.14, gain: 0.3 }) },
    sparks: { count: 10, speed: 50, colors: CAPSULE_COLORS },
  },
  WallWasHit: {
    sound: { priority: 'minor', layers: [{ wave: 'triangle', hertz: 330, endHertz: 294, seconds: 0.07, gain: 0.4 }] },
    sparks: { count: 5, speed: 60, colors: [NEON_PINK] },
  },
  NetWasHit: {
    sound: {
      priority: 'normal',
      layers: [{ wave: 'sawtooth', hertz: 110, seconds: 0.25, gain: 0.28, vibrato: { hertz: 30, cents: 250 } }],
    },
    sparks: { count: 16, speed: 110, colors: [PADDLE_COLOR] },
  },
  BrickDidBreak: {
    sound: {
      priority: 'normal',
      climb: 1,
      layers: [
        { wave: 'square', hertz: 440, seconds: 0.12, gain: 0.18 },
        { wave: 'sine', hertz: 880, seconds: 0.26, gain: 0.25 },
        { wave: 'noise', hertz: 3500, endHertz: 900, seconds: 0.07, gain: 0.2 },
      ],
    },
    shatter: BRICK_ART,
    popup: POINTS_COLOR,
    shake: 0.12,
  },
  BrickDidCrack: {
    sound: {
      priority: 'normal',
      climb: 3,
      layers: [
        { wave: 'square', hertz: 1245, endHertz: 1100, seconds: 0.06, gain: 0.15 },
        { wave: 'noise', hertz: 8000, endHertz: 3000, seconds: 0.09, gain: 0.25 },
      ],
    },
    sparks: { count: 10, speed: 90, colors: [BRICK_COLORS[SILVER]] },
  },
  BrickDidExplode: {
    sound: {
      priority: 'normal',
      layers: [
        { wave: 'noise', hertz: 2600, endHertz: 110, seconds: 0.55, gain: 0.55 },
        { wave: 'sine', hertz: 120, endHertz: 38, seconds: 0.4, gain: 0.5 },
      ],
    },
    sparks: { count: 24, speed: 190, colors: [BRICK_COLORS[BLAST]] },
    shake: 0.5,
  },
  GoldWasHit: {
    sound: {
      priority: 'minor',
      // Partials that are out of tune with each other ring like metal.
      layers: [
        { wave: 'sine', hertz: 1319, seconds: 0.35, gain: 0.22 },
        { wave: 'sine', hertz: 3640, seconds: 0.16, gain: 0.1 },
      ],
    },
    sparks: { count: 6, speed: 80, colors: [BRICK_COLORS[GOLD]] },
  },
  CapsuleDidDrop: {
    sound: {
      priority: 'minor',
      layers: arpeggio([1760, 1318.51], 0.06, { wave: 'sine', seconds: 0.12, gain: 0.16 }),
    },
  },
  CapsuleWasCaught: {
    sound: {
      priority: 'vital',
      climb: 2,
      layers: arpeggio([440, 554.37, 659.26, 880], 0.045, { wave: 'square', seconds: 0.14, gain: 0.18 }),
    },
    sparks: { count: 24, speed: 120, colors: CAPSULE_COLORS },
  },
  PlayerDidFire: {
    sound: { priority: 'minor', layers: [{ wave: 'sawtooth', hertz: 1800, endHertz: 400, seconds: 0.12, gain: 0.16 }] },
  },
  PlayerDidLoseLife: {
    sound: {
      priority: 'vital',
      layers: [
        { wave: 'noise', hertz: 3200, endHertz: 80, seconds: 1.1, gain: 0.7 },
        { wave: 'square', hertz: 196, endHertz: 33, seconds: 0.9, gain: 0.3, vibrato: { hertz: 11, cents: 200 } },
      ],
    },
    shatter: [WRECK_ART],
    sparks: { count: 40, speed: 160, colors: [PADDLE_COLOR] },
    shake: 1,
    flash: 0xff3060,
  },
  PlayerDidRespawn: {
    sound: { priority: 'normal', layers: [{ wave: 'sine', hertz: 165, endHertz: 660, seconds: 0.3, gain: 0.4 }] },
    sparks: { count: 20, speed: 80, colors: [PADDLE_COLOR] },
  },
  PlayerDidGainLife: { sound: EXTRA_LIFE, sparks: { count: 36, speed: 130, colors: CAPSULE_COLORS } },
  LevelDidStart: {
    sound: {
      priority: 'normal',
      layers: arpeggio([110, 146.83, 164.81, 220, 293.66, 329.63, 440], 0.1, {
        wave: 'triangle',
        seconds: 0.12,
        gain: 0.4,
      }),
    },
  },
  LevelDidClear: {
    sound: LEVEL_CLEARED,
    sparks: { count: 60, speed: 220, colors: [POINTS_COLOR] },
    flash: NEON_PINK,
  },
  GameWasWon: {
    sound: WIN,
    sparks: { count: 160, speed: 320, colors: [POINTS_COLOR] },
    popup: WHITE,
    flash: POINTS_COLOR,
  },
  GameDidEnd: { sound: LOSS },
};
