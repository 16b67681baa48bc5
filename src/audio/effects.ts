import type { Notification } from '../core/cue';
import { FIELD_WIDTH } from '../core/field';
import { clamp } from '../core/maths';
import { createRandom, randomBetween } from '../core/random';
import type { Effect } from '../core/sound';
import { rateOf } from './harmony';
import type { Mixer } from './mixer';
import type { Samples } from './samples';
import { Voice } from './voice';

const MAX_VOICES = 12;
const RANKS: Readonly<Record<Effect['priority'], number>> = { minor: 0, normal: 1, vital: 2 };
/** How far the field's edges are panned. Hard left or right is tiring on headphones. */
const STEREO_WIDTH = 0.7;
/** Copies of an effect closer than this would only add up to a louder one. */
const MERGE_SECONDS = 0.012;
/** An effect heard again within this time is varied a little, so that it does not sound mechanical. */
const REPEAT_SECONDS = 2;
const VARIATION_SEMITONES = 0.45;
const SOFTEST_REPEAT = 0.85;
const MAX_CLIMB_SEMITONES = 24;
/** The music makes room for a vital effect of this length or more. Doing so for every short one would make it pump. */
const DUCKING_SECONDS = 0.5;
/** The loud part of an effect. */
const DUCKED_SHARE = 0.5;

interface Playing {
  readonly voice: Voice;
  readonly rank: number;
}

/** Plays the effects of notifications on a fixed number of voices. */
export class Effects {
  /** Oldest first. */
  private playing: Playing[] = [];
  private readonly lastStarts = new Map<Effect, number>();
  private readonly random = createRandom(0);

  constructor(
    private readonly mixer: Mixer,
    private readonly samples: Samples,
  ) {}

  play({ cue: { sound: effect }, x, streak }: Pick<Notification, 'cue' | 'x' | 'streak'>): void {
    const now = this.mixer.effects.immediate();
    const sample = this.samples.find(effect);
    const sinceLast = now - (this.lastStarts.get(effect) ?? Number.NEGATIVE_INFINITY);
    const rank = RANKS[effect.priority];
    if (!sample || sinceLast < MERGE_SECONDS || !this.freeVoice(rank, now)) return;
    this.lastStarts.set(effect, now);

    const repeated = sinceLast < REPEAT_SECONDS;
    const climb = clamp((effect.climb ?? 0) * streak, -MAX_CLIMB_SEMITONES, MAX_CLIMB_SEMITONES);
    // A climb is variation enough, and must stay in tune.
    const drift = repeated && !climb ? randomBetween(this.random, -VARIATION_SEMITONES, VARIATION_SEMITONES) : 0;
    const gain = repeated ? randomBetween(this.random, SOFTEST_REPEAT, 1) : 1;
    const pan = clamp((2 * x) / FIELD_WIDTH - 1, -1, 1) * STEREO_WIDTH;
    const voice = new Voice(this.mixer.effects, { ...sample, rate: rateOf(climb + drift) }, now, gain, pan);
    this.playing.push({ voice, rank });
    const seconds = voice.end - now;
    if (effect.priority === 'vital' && seconds >= DUCKING_SECONDS) this.mixer.duck(seconds * DUCKED_SHARE);
  }

  stop(): void {
    const now = this.mixer.effects.immediate();
    for (const { voice } of this.playing.splice(0)) if (voice.end > now) voice.cut(now);
  }

  /** When all voices are busy, the oldest of the least important gives way, unless it outranks the newcomer. */
  private freeVoice(rank: number, now: number): boolean {
    this.playing = this.playing.filter(({ voice }) => voice.end > now);
    if (this.playing.length < MAX_VOICES) return true;
    const weakest = this.playing.reduce((found, next) => (next.rank < found.rank ? next : found));
    if (weakest.rank > rank) return false;
    weakest.voice.cut(now);
    this.playing.splice(this.playing.indexOf(weakest), 1);
    return true;
  }
}
