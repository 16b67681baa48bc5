import type { Contender } from './contender';
import { Playback, PRESENTATION } from './playback';
import type { BenchScene } from './scenes';

/** What measuring needs from the place where it runs. */
export interface Host {
  /** Milliseconds on a steady clock. */
  now(): number;
  /** Lets the page show the frame, and returns when it has. Rejects if the run must stop. */
  rest(): Promise<void>;
  /** Called before each turn of a contender, to show its canvas or clear away the last one's garbage. */
  beginTurn(contender: Contender): void;
  /** Milliseconds of processor time that the main thread has used. A page cannot read this by itself. */
  threadMs?(): Promise<number>;
}

export interface Frame {
  /** The sum of the three parts, less `sceneMs` for a peer. */
  readonly totalMs: number;
  readonly simulationMs: number;
  readonly sceneMs: number;
  /** From the call to draw until the pixels exist. */
  readonly renderMs: number;
  readonly drawCalls: number;
  readonly triangles: number;
}

/** Frames run back to back for this long, and then the page has a rest. */
const BURST_MS = 120;
/** A warm-up skips through a game in this many frames, to meet its art and effects. */
const WARM_UP_FRAMES_PER_SPAN = 30;
const LEAST_WARM_UP_FRAMES = 3;
const MOST_FRAMES = 240;

/** One contender's spell of frames, during which nothing else draws. */
export class Turn {
  readonly frames: Frame[] = [];
  readonly gpuMs: number[] = [];
  /** The main thread's processor time in all the frames, where the host can tell. */
  threadMs: number | undefined;
  private burstEnd = 0;

  constructor(
    private readonly scene: BenchScene,
    private readonly count: number,
    private readonly contender: Contender,
    private readonly host: Host,
  ) {}

  /** Draws frames that only serve to compile code, fill caches and show roughly what a frame costs. */
  async warmUp(durationMs: number): Promise<void> {
    const { frames, host } = this;
    await this.begin();
    const playback = this.play();
    const end = host.now() + durationMs;
    while (frames.length < LEAST_WARM_UP_FRAMES || (host.now() < end && frames.length < MOST_FRAMES)) {
      await this.addFrame(playback, WARM_UP_FRAMES_PER_SPAN);
    }
    await this.end();
  }

  /** Draws the same `lapFrames` frames as everyone else, and again for as long as another lap fits. */
  async measure(lapFrames: number, durationMs: number): Promise<void> {
    const { frames, host } = this;
    await this.begin();
    const start = host.now();
    for (let laps = 1; ; laps++) {
      await this.lap(lapFrames);
      const isOutOfTime = ((host.now() - start) * (laps + 1)) / laps > durationMs;
      if (isOutOfTime || frames.length + lapFrames > MOST_FRAMES) break;
    }
    await this.end();
  }

  private async lap(lapFrames: number): Promise<void> {
    const { contender } = this;
    const playback = this.play();
    // The turn's first frame finds the processor's caches full of another contender.
    if (this.frames.length === 0) {
      contender.renderer.draw(playback.compose(), PRESENTATION);
      contender.renderer.finish();
    }
    const usedMs = await this.threadTimeOf(async () => {
      for (let frame = 0; frame < lapFrames; frame++) await this.addFrame(playback, lapFrames);
    });
    if (usedMs === undefined) return;
    const extraMs = (await this.threadTimeOf(this.extraWork(lapFrames))) ?? 0;
    this.threadMs = (this.threadMs ?? 0) + Math.max(0, usedMs - extraMs);
  }

  /**
   * What a lap does besides its frames: the ticks between them, and a peer's Scenes. The thread's clock is too
   * slow to read around each frame, so this is done again by itself and its cost is taken off.
   */
  private extraWork(lapFrames: number): () => void {
    const playback = new Playback(this.scene, this.count);
    return () => {
      playback.advance(lapFrames * this.skippedTicks(lapFrames));
      for (let frame = 0; this.contender.isPeer && frame < lapFrames; frame++) playback.compose();
    };
  }

  private async threadTimeOf(work: () => unknown): Promise<number | undefined> {
    const before = await this.host.threadMs?.();
    await work();
    const after = await this.host.threadMs?.();
    return before === undefined || after === undefined ? undefined : after - before;
  }

  private skippedTicks(framesPerSpan: number): number {
    return Math.max(0, Math.floor(this.scene.spanTicks / framesPerSpan) - 1);
  }

  private async addFrame(playback: Playback, framesPerSpan: number): Promise<void> {
    const { host, contender } = this;
    const { renderer, gpuTimer } = contender;
    if (host.now() > this.burstEnd) await this.rest();
    playback.advance(this.skippedTicks(framesPerSpan));

    const started = host.now();
    playback.advance(1);
    const simulated = host.now();
    const scene = playback.compose();
    const composed = host.now();
    gpuTimer?.begin();
    renderer.draw(scene, PRESENTATION);
    gpuTimer?.end();
    renderer.finish();
    const finished = host.now();

    const sceneMs = composed - simulated;
    const excusedMs = contender.isPeer ? sceneMs : 0;
    this.frames.push({
      totalMs: finished - started - excusedMs,
      simulationMs: simulated - started,
      sceneMs: sceneMs - excusedMs,
      renderMs: finished - composed,
      ...renderer.stats,
    });
  }

  private play(): Playback {
    const { renderer } = this.contender;
    return new Playback(this.scene, this.count, (notification) => renderer.observe(notification));
  }

  private async begin(): Promise<void> {
    this.host.beginTurn(this.contender);
    await this.rest();
  }

  private async end(): Promise<void> {
    const { gpuTimer } = this.contender;
    if (!gpuTimer) return;
    // The timer answers only after the page has had a rest.
    await this.host.rest();
    this.gpuMs.push(...gpuTimer.collect());
  }

  private async rest(): Promise<void> {
    await this.host.rest();
    // Whatever showing the frame left in the queue is done now, off the clock.
    this.contender.renderer.finish();
    this.burstEnd = this.host.now() + BURST_MS;
  }
}
