import { STEPS_PER_BEAT } from './score';

/** Steps are booked this far ahead, so that a slow frame cannot make the music stumble. */
const LOOK_AHEAD_SECONDS = 0.25;
/** The first step after a start or a stall comes this long after it. */
const LEAD_IN_SECONDS = 0.03;
/** The time constant with which the tempo follows the game. */
const TEMPO_EASING_SECONDS = 0.2;
/** Above this the scenery pulses on every other beat, and so never more than three times a second. */
const FASTEST_PULSE_BPM = 180;
/** Steps are remembered this long, because speakers may play them well after the clock. */
const MEMORY_SECONDS = 1;

/** One sixteenth note, placed on the audio clock. */
export interface Step {
  /** Counted from the start of the piece. */
  readonly index: number;
  readonly time: number;
  readonly seconds: number;
  readonly bpm: number;
}

/** Lays steps on the audio clock at a tempo that glides. It is given the time, and never reads it. */
export class Metronome {
  private booked: Step[] = [];
  private nextIndex = 0;

  /** Books the steps that fall due soon, and returns them. */
  book(now: number, wantedBpm: number): Step[] {
    const fresh: Step[] = [];
    let last = this.booked.at(-1);
    let time = last ? last.time + last.seconds : Number.NEGATIVE_INFINITY;
    // After a stall the music carries on from its place, rather than rushing to catch up.
    if (time < now) time = now + LEAD_IN_SECONDS;
    while (time < now + LOOK_AHEAD_SECONDS) {
      const bpm = last
        ? wantedBpm + (last.bpm - wantedBpm) * Math.exp(-last.seconds / TEMPO_EASING_SECONDS)
        : wantedBpm;
      last = { index: this.nextIndex++, time, seconds: 60 / bpm / STEPS_PER_BEAT, bpm };
      fresh.push(last);
      time += last.seconds;
    }
    this.booked = [...this.booked.filter((step) => step.time > now - MEMORY_SECONDS), ...fresh];
    return fresh;
  }

  /** Takes back the steps that have not sounded, so that the next booking begins with them. */
  pause(now: number): void {
    this.nextIndex = this.booked.find(({ time }) => time > now)?.index ?? this.nextIndex;
    this.booked = [];
  }

  /** 1 as a beat lands, falling to 0 by the next. */
  pulse(time: number): number {
    const step = this.booked.findLast((booked) => booked.time <= time);
    if (!step) return 0;
    const period = STEPS_PER_BEAT * (step.bpm > FASTEST_PULSE_BPM ? 2 : 1);
    const phase = ((step.index % period) + (time - step.time) / step.seconds) / period;
    return Math.max(0, 1 - phase) ** 2;
  }
}
