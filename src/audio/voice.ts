import type { Sample } from './samples';
import { connect, type Gain } from './tone';

/** Long enough not to click, and too short to hear as a fade. */
const CUT_SECONDS = 0.012;
const CUT_TIME_CONSTANT = CUT_SECONDS / 6;

/**
 * One playing of a sample. There are dozens a second, so it uses the context's bare nodes,
 * which cost a small part of what Tone's sources do to make.
 */
export class Voice {
  /** When it falls silent, on the audio clock. */
  end: number;
  private readonly source: AudioBufferSourceNode;
  private readonly level: GainNode;

  constructor(
    output: Gain,
    { buffer, rate }: Sample,
    readonly start: number,
    private readonly gain: number,
    pan: number,
  ) {
    const { context } = output;
    const panner = context.createStereoPanner();
    panner.pan.value = pan;
    connect(panner, output);
    this.level = context.createGain();
    this.level.gain.value = gain;
    this.source = context.createBufferSource();
    this.source.buffer = buffer;
    this.source.playbackRate.value = rate;
    this.source.connect(this.level).connect(panner);
    this.source.onended = () => panner.disconnect();
    this.source.start(start);
    this.end = start + buffer.duration / rate;
  }

  /** Fades evenly between two times, or sooner if the sample would run out. */
  fade(from: number, to: number): void {
    this.end = Math.min(this.end, to);
    this.level.gain.setValueAtTime(this.gain, Math.min(from, this.end - CUT_SECONDS));
    this.level.gain.linearRampToValueAtTime(0, this.end);
    this.source.stop(this.end);
  }

  /** Stops it now. One that has yet to start never does. */
  cut(now: number): void {
    const { gain } = this.level;
    const level = gain.value;
    gain.cancelScheduledValues(now).setValueAtTime(level, now).setTargetAtTime(0, now, CUT_TIME_CONSTANT);
    this.end = this.start > now ? now : now + CUT_SECONDS;
    this.source.stop(this.end);
  }
}
