import type { Status } from '../core/game';
import type { Part } from '../core/music';
import type { Step } from './metronome';
import type { Samples } from './samples';
import type { Note, Score } from './score';
import type { Gain } from './tone';
import { Voice } from './voice';

/** A part that has joined in stays this many steps after the game calms down, so that none flickers. */
const LINGER_STEPS = 16;

/** Plays the notes of a score on the steps that it is given, with the parts that the status calls for. */
export class Performer {
  private voices: Voice[] = [];
  /** The last step on which the game was intense enough for each part. */
  private readonly lastCalls = new Map<Part, number>();

  constructor(
    private readonly score: Score,
    private readonly samples: Samples,
    private readonly output: Gain,
  ) {}

  play(step: Step, status: Status): void {
    const now = this.output.immediate();
    this.voices = this.voices.filter(({ end }) => end > now);
    for (const note of this.score[step.index % this.score.length]) {
      if (this.isCalledFor(note.part, step, status)) this.sound(note, step);
    }
  }

  stop(): void {
    const now = this.output.immediate();
    for (const voice of this.voices.splice(0)) if (voice.end > now) voice.cut(now);
  }

  private isCalledFor(part: Part, { index }: Step, { intensity, voices }: Status): boolean {
    if (part.voice !== undefined && voices !== undefined && !(voices & (1 << part.voice))) return false;
    if (intensity >= part.from) this.lastCalls.set(part, index);
    return index - (this.lastCalls.get(part) ?? Number.NEGATIVE_INFINITY) <= LINGER_STEPS;
  }

  private sound({ part, pitch, strength, steps }: Note, { time, seconds }: Step): void {
    const sample = this.samples.find(part, pitch);
    if (!sample) return;
    const voice = new Voice(this.output, sample, time, part.gain * strength, part.pan ?? 0);
    if ('fade' in part.sound) {
      const [from, to] = part.sound.fade;
      voice.fade(time + from * steps * seconds, time + to * steps * seconds);
    }
    this.voices.push(voice);
  }
}
