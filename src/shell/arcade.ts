import { NO_POINTER } from '../core/input';
import { Loop } from '../core/loop';
import type { Scene } from '../core/scene';
import type { Command } from './input/bindings';
import { offer } from './messages';
import { openPanels } from './panels';
import type { Session } from './session';
import { settings } from './settings';
import { Sound } from './sound';
import { nextMode, type StageMode } from './stage/renderers';
import type { Stage } from './stage/stage';
import { choose } from './storage/saved-settings';

/** Runs on each display frame, with the time since the last. */
export type FrameListener = (elapsedMs: number) => void;

/** The frame loop: it turns time into ticks for the session, and the session into a picture on the stage. */
export class Arcade {
  /** Called before the frame's ticks, to poll devices. */
  readonly beforeTicks: FrameListener[] = [];
  /** Called once the frame is drawn, to bring the page up to date. */
  readonly afterDraw: FrameListener[] = [];
  readonly sound: Sound;
  isRunning = false;
  private readonly loop = new Loop();
  private lastTime: number | undefined;
  private drawnState: unknown;
  private drawnTick = 0;
  private lastFault: string | undefined;

  constructor(
    readonly session: Session,
    readonly stage: Stage,
    /** Whether the field alone is shown, with no HUD or screens. */
    readonly bare: boolean,
  ) {
    session.engine.addPresenter(stage.observe);
    session.phase.subscribe((phase) => {
      if (phase !== 'paused') this.lastFault = undefined;
    });
    // Nothing is at stake in the first moment of a run.
    session.attempt.subscribe(() => {
      for (const pane of stage.visible) pane.reconsiderQuality();
    });
    this.sound = new Sound(session);
    this.afterDraw.push(this.sound.update);
  }

  start(): void {
    this.isRunning = true;
    addEventListener('error', ({ error }) => error && this.fail(error));
    addEventListener('unhandledrejection', ({ reason }) => this.fail(reason));
    requestAnimationFrame(this.frame);
  }

  obey(command: Command): void {
    if (command === 'flip') this.chooseRenderer(nextMode(this.stage.wanted.value));
    else if (command === 'mute') settings.muted.value = !settings.muted.value;
    else if (openPanels.value.length === 0) this.session.togglePause();
  }

  /** Stops the game after an unexpected error, and tells the player how to go on. */
  fail(error: unknown): void {
    const { session } = this;
    session.pause();
    // The same error may come again on every frame, and is told once for each try.
    const reason = error instanceof Error ? error.message : String(error);
    if (this.lastFault === reason) return;
    this.lastFault = reason;
    console.error(error);
    offer(`Something went wrong, so the game has stopped. (${reason})`, {
      label: 'Reload',
      run() {
        location.reload();
        // The page lives long enough for this, and ending the run saves its score.
        session.restart();
      },
    });
  }

  /** Shows a renderer, and remembers it as the player's choice. */
  chooseRenderer(mode: StageMode): void {
    choose(settings.renderer, mode);
    this.stage.request(mode);
  }

  private readonly frame = (time: number): void => {
    requestAnimationFrame(this.frame);
    try {
      this.advanceTo(time);
    } catch (error) {
      this.fail(error);
    }
  };

  private advanceTo(time: number): void {
    const { session, stage, loop } = this;
    const elapsedMs = time - (this.lastTime ?? time);
    this.lastTime = time;
    for (const listener of this.beforeTicks) listener(elapsedMs);

    // Nothing is played before there is something to see it on.
    const moving = session.phase.value !== 'paused' && stage.visible.length > 0;
    const { speed } = session.viewer ?? settings;
    if (moving) for (let ticks = loop.advance(elapsedMs, speed.value); ticks > 0; ticks--) session.tick();

    const { state } = session.engine.run;
    if (state !== this.drawnState || state.tick !== this.drawnTick) stage.stale = true;
    this.drawnState = state;
    this.drawnTick = state.tick;
    stage.presentation.pointerSteering = session.latch.pointerX !== NO_POINTER;
    stage.frame(elapsedMs, moving, this.compose);
    for (const listener of this.afterDraw) listener(elapsedMs);
  }

  private readonly compose = (): Scene => this.session.engine.compose(this.loop.fraction, this.sound.pulse);
}
