import { effect, signal } from '@preact/signals';
import type { ToneRenderer } from '../audio';
import type { Run } from '../core/run';
import { device } from './input/device';
import { tell } from './messages';
import type { Session } from './session';
import { settings } from './settings';

/** The events in which some browser lets sound begin. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

/** Loads the audio renderer on the first gesture, keeps it unlocked, and tells it what the session is doing. */
export class Sound {
  /** Undefined until it has loaded. */
  readonly renderer = signal<ToneRenderer | undefined>(undefined);
  /** Why there is no sound, when it cannot be had. */
  readonly problem = signal<string | undefined>(undefined);
  /** The name of the file in the renderer's clip player. */
  readonly clipName = signal<string | undefined>(undefined);
  /** Whether that file stands in for every game's music. */
  readonly ownMusic = signal(false);
  private context: AudioContext | undefined;
  private loading = false;
  private lent = false;
  private loadedRun: Run | undefined;

  constructor(private readonly session: Session) {
    for (const gesture of GESTURES) addEventListener(gesture, this.unlock, { capture: true, passive: true });
    // A gamepad's presses raise no event, so they are noticed by what they do.
    for (const changed of [device, session.phase]) changed.subscribe(() => device.value === 'pad' && this.unlock());
    // A hidden page gets no frames, so it must be told.
    document.addEventListener('visibilitychange', this.update);
    session.engine.addPresenter((notification) => {
      if (session.phase.value === 'menu') return;
      this.update();
      this.renderer.value?.observe(notification);
    });
    effect(() => {
      const { musicVolume, effectsVolume, reverb } = settings;
      this.renderer.value?.setMix({ music: musicVolume.value, effects: effectsVolume.value, reverb: reverb.value });
    });
    effect(this.update);
  }

  get pulse(): number {
    return this.renderer.value?.pulse ?? 0;
  }

  /** Hands the renderer to someone else, such as the sound room, until the returned function is called. */
  lend(): () => void {
    this.lent = true;
    this.unlock();
    this.update();
    return () => {
      this.lent = false;
      this.loadedRun = undefined;
      this.update();
    };
  }

  /** Call on every frame. */
  readonly update = (): void => {
    const renderer = this.renderer.value;
    if (!renderer) return;
    const phase = this.session.phase.value;
    const { run } = this.session.engine;
    const away = document.hidden || this.context?.state !== 'running';
    renderer.setSilent(settings.muted.value || away || (phase === 'paused' && !this.lent));
    if (this.lent) return;

    if (run !== this.loadedRun) {
      this.loadedRun = run;
      void renderer.load(run.game, this.ownMusic.peek());
    }
    renderer.follow(phase === 'playing' && !away ? run.game.status(run.state) : undefined);
  };

  /** Runs in every gesture, because a call or another app can take the sound away at any time. */
  private readonly unlock = (): void => {
    // Keys such as Escape and Shift are not gestures, and trying would log a warning. Older browsers cannot say.
    if (navigator.userActivation?.hasBeenActive === false) return;
    try {
      this.context ??= new AudioContext({ latencyHint: 'interactive' });
    } catch {
      this.fail('This browser cannot make sound, so the games play in silence.');
      return;
    }
    if (this.context.state !== 'running') this.context.resume().catch(() => undefined);
    if (!this.loading) void this.loadRenderer(this.context);
  };

  private async loadRenderer(context: AudioContext): Promise<void> {
    this.loading = true;
    try {
      const { createAudio } = await import('../audio');
      this.renderer.value = createAudio(context);
      this.problem.value = undefined;
    } catch {
      this.loading = false;
      this.fail('The sound could not be downloaded, so the games play in silence for now.');
    }
  }

  private fail(problem: string): void {
    if (this.problem.value !== problem) tell(problem);
    this.problem.value = problem;
  }
}
