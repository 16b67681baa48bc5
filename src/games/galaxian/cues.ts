import type { Cue } from '../../core/cue';
import { arpeggio, type Effect, type Layer } from '../../core/sound';
import { EXTRA_LIFE, LEVEL_CLEARED, LOSS } from '../../core/stings';
import { ARMOUR_COLOR, KITE_ART, KITE_COLORS, SHIP_ART, SHIP_COLOR } from './art';
import { CORE_ART, CORE_COLOR, HULL_COLOR, TURRET_ART } from './loom-art';
import type { GalaxianNotification } from './state';

const minor = (...layers: Layer[]): Effect => ({ priority: 'minor', layers });
const normal = (...layers: Layer[]): Effect => ({ priority: 'normal', layers });
const vital = (...layers: Layer[]): Effect => ({ priority: 'vital', layers });

const KITE_BODIES = KITE_ART.map(([firstFrame]) => firstFrame);

export const CUES: Readonly<Record<GalaxianNotification, Cue>> = {
  PlayerDidFire: {
    sound: normal(
      { wave: 'sawtooth', hertz: 1900, endHertz: 600, seconds: 0.07, gain: 0.12 },
      { wave: 'triangle', hertz: 1500, endHertz: 420, seconds: 0.09, gain: 0.18, delay: 0.025 },
    ),
  },
  PlayerWasHit: {
    sound: vital(
      { wave: 'noise', hertz: 6000, endHertz: 70, seconds: 1.5, gain: 0.8 },
      { wave: 'square', hertz: 330, endHertz: 28, seconds: 1.1, gain: 0.3, vibrato: { hertz: 11, cents: 500 } },
    ),
    shatter: [SHIP_ART],
    sparks: { count: 56, speed: 180, colors: [SHIP_COLOR] },
    shake: 1,
    flash: 0xff5030,
  },
  PlayerDidRespawn: {
    sound: normal(...arpeggio([330, 494, 740], 0.07, { wave: 'triangle', seconds: 0.2, gain: 0.3 })),
    sparks: { count: 22, speed: 80, colors: [SHIP_COLOR] },
  },
  PlayerDidGainLife: { sound: EXTRA_LIFE, sparks: { count: 30, speed: 110, colors: [SHIP_COLOR] } },
  EnemyDidFire: { sound: minor({ wave: 'sine', hertz: 700, endHertz: 300, seconds: 0.1, gain: 0.16 }) },
  // A gust of wind, with the hum of a taut line in it.
  EnemyDidDive: {
    sound: normal(
      { wave: 'noise', hertz: 400, endHertz: 3800, seconds: 0.8, gain: 0.25 },
      { wave: 'triangle', hertz: 196, endHertz: 392, seconds: 0.7, gain: 0.18, vibrato: { hertz: 21, cents: 60 } },
    ),
  },
  EnemyWasHit: {
    sound: normal(
      { wave: 'noise', hertz: 8000, endHertz: 600, seconds: 0.22, gain: 0.42 },
      { wave: 'triangle', hertz: 620, endHertz: 110, seconds: 0.18, gain: 0.35 },
    ),
    shatter: KITE_BODIES,
    sparks: { count: 8, speed: 130, colors: KITE_COLORS },
    popup: 0xffffff,
    shake: 0.18,
  },
  ArmourWasHit: {
    sound: minor(
      { wave: 'square', hertz: 2350, seconds: 0.04, gain: 0.09 },
      { wave: 'sine', hertz: 3320, seconds: 0.1, gain: 0.12 },
    ),
    sparks: { count: 4, speed: 70, colors: [ARMOUR_COLOR] },
  },
  FlagshipDidDive: {
    sound: vital(
      { wave: 'noise', hertz: 300, endHertz: 3000, seconds: 1, gain: 0.12 },
      ...arpeggio([293.66, 440, 587.33], 0.12, { wave: 'sawtooth', seconds: 0.35, gain: 0.28 }),
    ),
  },
  FlagshipWasHit: {
    sound: vital(
      { wave: 'noise', hertz: 7000, endHertz: 150, seconds: 0.7, gain: 0.55 },
      ...arpeggio([1174.66, 880, 1318.51, 1760], 0.07, { wave: 'triangle', seconds: 0.35, gain: 0.35 }),
    ),
    shatter: KITE_BODIES,
    sparks: { count: 36, speed: 170, colors: KITE_COLORS },
    popup: 0xc4f53c,
    shake: 0.5,
    flash: 0x8070e0,
  },
  MotherShipDidAppear: {
    sound: vital(...arpeggio([73.42, 77.78, 55], 0.6, { wave: 'sawtooth', seconds: 1.1, gain: 0.45 }), {
      wave: 'noise',
      hertz: 120,
      endHertz: 700,
      seconds: 2.4,
      gain: 0.4,
    }),
    shake: 0.5,
  },
  MotherShipDidFire: { sound: normal({ wave: 'sawtooth', hertz: 310, endHertz: 75, seconds: 0.32, gain: 0.3 }) },
  MotherShipDidLaunch: {
    sound: minor({ wave: 'square', hertz: 130, endHertz: 520, seconds: 0.16, gain: 0.14 }),
    sparks: { count: 12, speed: 70, colors: KITE_COLORS },
  },
  HullWasHit: {
    sound: minor({ wave: 'noise', hertz: 1700, endHertz: 350, seconds: 0.1, gain: 0.3 }),
    sparks: { count: 7, speed: 80, colors: [HULL_COLOR] },
  },
  TurretWasHit: {
    sound: normal(
      { wave: 'noise', hertz: 3500, endHertz: 200, seconds: 0.4, gain: 0.5 },
      { wave: 'square', hertz: 880, endHertz: 110, seconds: 0.3, gain: 0.2 },
    ),
    shatter: [TURRET_ART],
    popup: 0xffffff,
    shake: 0.35,
  },
  CoreWasHit: {
    sound: normal({ wave: 'square', hertz: 520, endHertz: 780, seconds: 0.1, gain: 0.18 }),
    sparks: { count: 8, speed: 130, colors: [CORE_COLOR] },
    shake: 0.12,
  },
  MotherShipDidCrack: {
    sound: normal(...arpeggio([1800, 3400, 900], 0.09, { wave: 'noise', seconds: 0.07, gain: 0.6 })),
    sparks: { count: 34, speed: 140, colors: [HULL_COLOR, CORE_COLOR, KITE_COLORS[0]] },
    shake: 0.45,
  },
  MotherShipDidExplode: {
    sound: vital(
      { wave: 'noise', hertz: 9000, endHertz: 50, seconds: 2.2, gain: 0.85 },
      { wave: 'sine', hertz: 120, endHertz: 24, seconds: 1.8, gain: 0.6 },
    ),
    shatter: [CORE_ART],
    sparks: { count: 180, speed: 340, colors: [CORE_COLOR] },
    popup: 0xffffff,
    shake: 1,
    flash: CORE_COLOR,
  },
  WaveDidBegin: {
    sound: normal(...arpeggio([220, 329.63, 493.88], 0.16, { wave: 'sine', seconds: 0.7, gain: 0.28 })),
  },
  WaveDidClear: { sound: LEVEL_CLEARED, flash: SHIP_COLOR },
  GameDidEnd: { sound: LOSS },
};
