import type { Cue } from '../../core/cue';
import { arpeggio } from '../../core/sound';
import { EXTRA_LIFE, LEVEL_CLEARED, LOSS } from '../../core/stings';
import {
  BEETLE_COLOR,
  BOMB_COLOR,
  CANNON_ART,
  CANNON_COLOR,
  INVADER_ART,
  JELLY_COLOR,
  MOTH_COLOR,
  SAUCER_ART,
  SAUCER_COLOR,
  SHIELD_COLOR,
  SHOT_COLOR,
} from './art';
import type { InvadersNotification } from './state';

export const CUES: Readonly<Record<InvadersNotification, Cue>> = {
  PlayerDidFire: {
    sound: {
      priority: 'normal',
      layers: [
        { wave: 'square', hertz: 1400, endHertz: 260, seconds: 0.16, gain: 0.2 },
        { wave: 'noise', hertz: 7000, endHertz: 1500, seconds: 0.06, gain: 0.15 },
      ],
    },
    sparks: { count: 4, speed: 45, colors: [SHOT_COLOR] },
  },
  PlayerWasHit: {
    sound: {
      priority: 'vital',
      layers: [
        { wave: 'noise', hertz: 4000, endHertz: 90, seconds: 1.4, gain: 0.8 },
        { wave: 'sawtooth', hertz: 220, endHertz: 30, seconds: 1, gain: 0.4, vibrato: { hertz: 18, cents: 300 } },
      ],
    },
    shatter: [CANNON_ART],
    sparks: { count: 50, speed: 170, colors: [BOMB_COLOR] },
    shake: 1,
    flash: 0xff5030,
  },
  PlayerDidRespawn: {
    sound: { priority: 'normal', layers: [{ wave: 'triangle', hertz: 200, endHertz: 900, seconds: 0.35, gain: 0.35 }] },
    sparks: { count: 20, speed: 70, colors: [CANNON_COLOR] },
  },
  PlayerDidGainLife: { sound: EXTRA_LIFE, sparks: { count: 30, speed: 110, colors: [CANNON_COLOR] } },
  EnemyDidFire: {
    sound: { priority: 'minor', layers: [{ wave: 'triangle', hertz: 520, endHertz: 240, seconds: 0.14, gain: 0.16 }] },
  },
  EnemyWasHit: {
    sound: {
      priority: 'normal',
      layers: [
        { wave: 'noise', hertz: 5000, endHertz: 400, seconds: 0.24, gain: 0.45 },
        { wave: 'square', hertz: 420, endHertz: 90, seconds: 0.16, gain: 0.2 },
      ],
    },
    shatter: INVADER_ART.map(([firstFrame]) => firstFrame),
    sparks: { count: 8, speed: 120, colors: [MOTH_COLOR, BEETLE_COLOR, JELLY_COLOR] },
    popup: 0xffffff,
    shake: 0.2,
  },
  EnemySpeedDidChange: {
    sound: {
      priority: 'minor',
      layers: [{ wave: 'sine', hertz: 140, endHertz: 210, seconds: 0.09, gain: 0.12, delay: 0.02 }],
    },
  },
  EnemyDidLand: {
    sound: { priority: 'vital', layers: [{ wave: 'sawtooth', hertz: 70, endHertz: 35, seconds: 1.6, gain: 0.6 }] },
    shake: 1,
  },
  BombWasHit: {
    sound: { priority: 'normal', layers: [{ wave: 'square', hertz: 1900, endHertz: 2600, seconds: 0.09, gain: 0.18 }] },
    sparks: { count: 14, speed: 100, colors: [BOMB_COLOR] },
  },
  BombDidLand: {
    sound: { priority: 'minor', layers: [{ wave: 'noise', hertz: 500, endHertz: 120, seconds: 0.16, gain: 0.25 }] },
    sparks: { count: 7, speed: 60, colors: [BOMB_COLOR] },
  },
  ShieldWasHit: {
    sound: { priority: 'minor', layers: [{ wave: 'noise', hertz: 2200, endHertz: 700, seconds: 0.09, gain: 0.28 }] },
    sparks: { count: 10, speed: 65, colors: [SHIELD_COLOR] },
  },
  SaucerDidAppear: {
    sound: {
      priority: 'vital',
      layers: [
        { wave: 'sine', hertz: 880, endHertz: 700, seconds: 2.5, gain: 0.25, vibrato: { hertz: 7, cents: 380 } },
      ],
    },
  },
  SaucerWasHit: {
    sound: {
      priority: 'vital',
      layers: [
        { wave: 'noise', hertz: 6000, endHertz: 200, seconds: 0.6, gain: 0.5 },
        ...arpeggio([1480, 1109, 1480, 2217], 0.06, { wave: 'square', seconds: 0.14, gain: 0.2 }),
      ],
    },
    shatter: [SAUCER_ART],
    sparks: { count: 30, speed: 150, colors: [SAUCER_COLOR] },
    popup: 0xffe9a0,
    shake: 0.5,
    flash: SAUCER_COLOR,
  },
  WaveDidClear: { sound: LEVEL_CLEARED, flash: CANNON_COLOR },
  GameDidEnd: { sound: LOSS },
};
