import { grown } from './batch';
import { seconds } from './field';
import type { Game } from './game';
import type { Input } from './input';

export const MAX_RECORDED_HOURS = 4;
export const MAX_RECORDED_TICKS = seconds(MAX_RECORDED_HOURS * 60 * 60);

const WORDS_PER_TICK = 3;
const CONTROL_BITS = 0xffff;

/** A game, a seed and the input of each tick: all that is needed to play a run again. */
export class Recording {
  ticks = 0;
  private words = new Int16Array(WORDS_PER_TICK * seconds(60));

  constructor(
    readonly game: Game,
    readonly seed: number,
  ) {}

  /** Adds the input of the next tick. Ticks past the limit are not kept. */
  add({ held, pressed, pointerX }: Readonly<Input>): void {
    if (this.ticks === MAX_RECORDED_TICKS) return;
    const at = WORDS_PER_TICK * this.ticks++;
    if (at === this.words.length) this.words = grown(this.words, 2 * at);
    this.words[at] = held;
    this.words[at + 1] = pressed;
    this.words[at + 2] = pointerX;
  }

  /** Fills `input` with the one that follows the state at `tick`. */
  read(tick: number, input: Input): Input {
    const at = WORDS_PER_TICK * tick;
    input.held = this.words[at] & CONTROL_BITS;
    input.pressed = this.words[at + 1] & CONTROL_BITS;
    input.pointerX = this.words[at + 2];
    return input;
  }

  /** A copy of the inputs from one tick up to another. */
  slice(from: number, to: number): Recording {
    const copy = new Recording(this.game, this.seed);
    copy.ticks = Math.min(to, this.ticks) - from;
    if (copy.ticks > 0) copy.words = this.words.slice(WORDS_PER_TICK * from, WORDS_PER_TICK * (from + copy.ticks));
    return copy;
  }
}
