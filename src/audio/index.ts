import type { AudioRenderer, Mix, Soundtrack } from '../core/audio-renderer';
import type { Notification } from '../core/cue';
import type { Status } from '../core/game';
import { type Music, SILENCE } from '../core/music';
import { AudioBehavior } from './audio-behavior';
import { Effects } from './effects';
import { Metronome } from './metronome';
import { Mixer } from './mixer';
import { Performer } from './performer';
import { Samples } from './samples';
import { readScore, type Score } from './score';
import { type BaseContext, Context, setContext } from './tone';

export { AudioBehavior };

/** How often the next notes are booked. */
const BOOKING_SECONDS = 0.05;
/** A player's own music rises as this power of the tempo: doubling the tempo adds three semitones. */
const OWN_MUSIC_RISE = 0.25;

/** Puts Tone on a context that the page made during a gesture. */
export function createAudio(raw: AudioContext): ToneRenderer {
  // Effects cannot wait for Tone's look-ahead, and the music books its own.
  return new ToneRenderer(
    new Context({ context: raw, lookAhead: 0, updateInterval: BOOKING_SECONDS, clockSource: 'timeout' }),
  );
}

/** The audio renderer on Tone.js. */
export class ToneRenderer implements AudioRenderer {
  /** A clip that plays through the music's volume, reverb and limiter. */
  readonly clip: AudioBehavior;
  private readonly mixer: Mixer;
  private readonly samples = new Samples();
  private readonly scores = new Map<Music, Score>();
  private readonly effects: Effects;
  private metronome = new Metronome();
  private music = SILENCE;
  private performer: Performer | undefined;
  private status: Status | undefined;
  private silent = false;

  constructor(private readonly context: BaseContext) {
    setContext(context);
    this.mixer = new Mixer(context);
    this.effects = new Effects(this.mixer, this.samples);
    this.clip = new AudioBehavior(this.mixer.music);
    context.on('tick', this.book);
  }

  get pulse(): number {
    const { outputLatency = 0 } = this.context.rawContext as Partial<AudioContext>;
    return this.metronome.pulse(this.context.currentTime - outputLatency);
  }

  /** With `ownMusic`, the clip loops in place of the soundtrack's piece. */
  async load({ music, cues }: Soundtrack, ownMusic = false): Promise<void> {
    this.follow(undefined);
    this.effects.stop();
    const score = this.scores.get(music) ?? readScore(music);
    this.scores.set(music, score);
    this.music = music;
    this.metronome = new Metronome();
    this.performer = ownMusic ? undefined : new Performer(score, this.samples, this.mixer.music);
    if (ownMusic) {
      this.clip.stop();
      this.clip.setLoop(true);
    }
    await Promise.all([
      this.mixer.ready,
      this.samples.prepareMusic(music, score),
      this.samples.prepareEffects(Object.values(cues).map(({ sound }) => sound)),
    ]);
  }

  follow(status: Status | undefined): void {
    const wasPlaying = this.status !== undefined;
    this.status = status?.bpm ? status : undefined;
    if (this.status && !wasPlaying) this.book();
    if (this.status || !wasPlaying) return;
    this.metronome.pause(this.context.currentTime);
    if (this.performer) this.performer.stop();
    else if (this.clip.isPlaying) this.clip.pause();
  }

  observe(notification: Pick<Notification, 'cue' | 'x' | 'streak'>): void {
    if (!this.silent) this.effects.play(notification);
  }

  setMix(mix: Mix): void {
    this.mixer.setMix(mix);
  }

  setSilent(silent: boolean): void {
    if (silent === this.silent) return;
    this.silent = silent;
    this.mixer.setOpen(!silent);
    if (silent) this.effects.stop();
  }

  private readonly book = (): void => {
    const { status, performer, clip } = this;
    if (!status) return;
    for (const step of this.metronome.book(this.context.currentTime, status.bpm)) {
      if (performer) performer.play(step, status);
      else {
        clip.setPitch(Math.max(1, step.bpm / this.music.tempo[0]) ** OWN_MUSIC_RISE);
        void clip.play();
      }
    }
  };
}
