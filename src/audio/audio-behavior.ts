import { clamp } from '../core/maths';
import { ease } from './mixer';
import { Playhead } from './playhead';
import { Gain, getContext, type InputNode, ToneBufferSource } from './tone';

/** Keeps a start or a stop in the middle of a wave from clicking. */
const EDGE_FADE_SECONDS = 0.004;

interface Clip {
  readonly buffer: AudioBuffer;
  readonly playhead: Playhead;
}

function refuseNaN(value: number, what: string): number {
  if (Number.isNaN(value)) throw new RangeError(`The ${what} must be a number.`);
  return value;
}

/** A player for one clip of audio. Any number of them can share Tone's context. */
export class AudioBehavior {
  private readonly level: Gain;
  private loudness = 1;
  private clip: Clip | undefined;
  private source: ToneBufferSource | undefined;
  private requests = 0;

  /** It plays straight to the speakers unless it is given another output. */
  constructor(output: InputNode = getContext().rawContext.destination as AudioNode) {
    this.level = new Gain().connect(output);
  }

  get isPlaying(): boolean {
    return this.clip?.playhead.isMoving(this.now) ?? false;
  }

  /** In seconds, or 0 with nothing loaded. */
  get duration(): number {
    return this.clip?.buffer.duration ?? 0;
  }

  get volume(): number {
    return this.loudness;
  }

  get pitch(): number {
    return this.clip?.playhead.rate ?? 1;
  }

  get loop(): boolean {
    return this.clip?.playhead.loop ?? false;
  }

  /** Loads a clip, stopped at its start. Until that succeeds the old one plays on. The last request wins. */
  async setAudio(url: string): Promise<void> {
    const request = ++this.requests;
    const buffer = await this.decode(url, await download(url));
    if (request !== this.requests) return;
    const { pitch, loop } = this;
    this.silence();
    this.clip = { buffer, playhead: new Playhead(buffer.duration) };
    this.setPitch(pitch);
    this.setLoop(loop);
  }

  /** Starts or resumes. With nothing loaded, it loads `url` first. */
  async play(url?: string): Promise<void> {
    if (url !== undefined && !this.clip) await this.setAudio(url);
    const clip = this.loaded('play');
    if (!this.isPlaying) this.sound(clip);
  }

  pause(): void {
    if (!this.isPlaying) throw new Error('Cannot pause: the clip is not playing.');
    this.silence();
  }

  /** Stops and rewinds. */
  stop(): void {
    const { playhead } = this.loaded('stop');
    this.silence();
    playhead.seek(0, this.now);
  }

  /** Moves to a position in seconds, and plays on from there if it was playing. */
  seek(seconds: number): void {
    const clip = this.loaded('seek');
    const position = clamp(refuseNaN(seconds, 'position'), 0, this.duration);
    const playsOn = this.isPlaying && (this.loop || position < this.duration);
    this.silence();
    clip.playhead.seek(position, this.now);
    if (playsOn) this.sound(clip);
  }

  /** Clamped to between 0 and 1. */
  setVolume(volume: number): void {
    this.loudness = clamp(refuseNaN(volume, 'volume'), 0, 1);
    ease(this.level, this.loudness);
  }

  /** Sets the playback rate: 2 is an octave higher and twice as fast. */
  setPitch(rate: number): void {
    const { playhead } = this.loaded('set the pitch');
    if (!(rate > 0 && Number.isFinite(rate))) throw new RangeError(`The pitch must be a rate above 0, not ${rate}.`);
    const { now } = this;
    playhead.setRate(rate, now);
    if (this.isPlaying) this.source?.playbackRate.setValueAtTime(rate, now);
  }

  setLoop(loop: boolean): void {
    this.loaded('set the loop').playhead.setLoop(loop, this.now);
    if (this.source && this.isPlaying) this.source.loop = loop;
  }

  /** The position in the clip, in seconds. It rests at the end once the clip has played out. */
  getTimestamp(): number {
    return this.clip?.playhead.at(this.now) ?? 0;
  }

  private get now(): number {
    return this.level.immediate();
  }

  private loaded(action: string): Clip {
    if (!this.clip) throw new Error(`Cannot ${action}: no audio is loaded.`);
    return this.clip;
  }

  private sound({ buffer, playhead }: Clip): void {
    this.source = new ToneBufferSource({
      context: this.level.context,
      url: buffer,
      loop: playhead.loop,
      playbackRate: playhead.rate,
      fadeIn: EDGE_FADE_SECONDS,
      fadeOut: EDGE_FADE_SECONDS,
      // Tone disposes of a finished source only if it has a listener.
      onended: () => undefined,
    }).connect(this.level);
    const { now } = this;
    playhead.play(now);
    this.source.start(now, playhead.at(now));
  }

  private silence(): void {
    const { now } = this;
    if (this.isPlaying) this.source?.stop(now);
    this.clip?.playhead.pause(now);
    this.source = undefined;
  }

  private async decode(url: string, bytes: ArrayBuffer): Promise<AudioBuffer> {
    try {
      return await this.level.context.decodeAudioData(bytes);
    } catch (cause) {
      throw new Error(`Cannot decode ${url}: it is not audio that this browser can play.`, { cause });
    }
  }
}

async function download(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.arrayBuffer();
  } catch (cause) {
    throw new Error(`Cannot fetch ${url}: ${(cause as Error).message}.`, { cause });
  }
}
