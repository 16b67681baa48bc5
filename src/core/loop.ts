import { TICKS_PER_SECOND } from './field';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall the game slows down rather than leaping ahead of the player. */
const MAX_TICKS_PER_FRAME = 3;
/** A frame within this many ticks of its expected time is late only on paper. */
const JITTER_TICKS = 0.45;
/** A display whose period is within this many ticks of a whole number is locked to it. */
const LOCK_TICKS = 0.025;
const PERIOD_SMOOTHING = 0.05;
/** Share of the drift kept each frame while locked, so that 59.94 Hz never owes an extra tick. */
const DRIFT_KEPT = 0.95;

/** Turns the elapsed time of display frames into whole ticks. It never reads a clock. */
export class Loop {
  /** How far the present lies past the last tick, from 0 up to 1. */
  fraction = 0;
  private period = 1;
  private drift = 0;
  private missedLastFrame = false;

  /** Returns how many ticks to run for a frame. `speed` scales game time. */
  advance(elapsedMs: number, speed = 1): number {
    const frame = Math.min(this.steady(Math.max(0, elapsedMs) / TICK_MS), MAX_TICKS_PER_FRAME);
    const due = frame * speed;
    // Whole ticks are kept out of the sum, where rounding could lose one.
    const whole = Math.floor(due);
    this.fraction += due - whole;
    if (this.fraction < 1) return whole;
    this.fraction -= 1;
    return whole + 1;
  }

  /** Replaces a noisy frame time with the display's steady period whenever the two agree. */
  private steady(elapsed: number): number {
    const whole = Math.round(this.period);
    const locked = whole >= 1 && Math.abs(this.period - whole) < LOCK_TICKS;
    const expected = locked ? whole : this.period;
    const owed = elapsed + this.drift;
    const missed = Math.abs(owed - expected) > JITTER_TICKS;

    // One miss is a dropped frame. Two in a row mean that the rate has changed.
    if (!missed) this.period += (elapsed - this.period) * PERIOD_SMOOTHING;
    else if (this.missedLastFrame) this.period = Math.min(elapsed, MAX_TICKS_PER_FRAME);
    this.missedLastFrame = missed;

    const paid = missed ? Math.max(0, owed) : expected;
    this.drift = (owed - paid) * (locked ? DRIFT_KEPT : 1);
    return paid;
  }
}
