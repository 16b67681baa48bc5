import { NO_POINTER } from '../core/input';
import { Loop } from '../core/loop';
import type { Scene } from '../core/scene';
import type { Session } from './session';
import { settings } from './settings';
import { Sound } from './sound';
import { nextMode, type StageMode } from './stage/renderers';
import type { Stage } from './stage/stage';

/** Runs on each display frame, with the time since the last. */
export type FrameListener = (elapsedMs: number) => void;

/** The frame loop: it turns time into ticks for the session, and the session into a picture on the stage. */
export class Arcade {
  /** Called before the frame's ticks, to poll devices. */
  readonly beforeTicks: FrameListener[] = [];
  /** Called once the frame is drawn, to bring the page up to date. */
  readonly afterDraw: FrameListener[] = [];
  readonly sound: Sound;
  private readonly loop = new Loop();
  private lastTime: number | undefined;
  private drawnState: unknown;
  private drawnTick = 0;

  constructor(
    readonly session: Session,
    readonly stage: Stage,
    /** Whether the field alone is shown, with no HUD or screens. */
    readonly bare: boolean,
  ) {
    session.engine.addPresenter(stage.observe);
    this.sound = new Sound(session);
    this.afterDraw.push(this.sound.update);
  }

  start(): void {
    requestAnimationFrame(this.frame);
  }

  flip(): void {
    this.chooseRenderer(nextMode(this.stage.wanted.value));
  }

  /** Shows a renderer, and remembers it as the player's choice. */
  chooseRenderer(mode: StageMode): void {
    settings.renderer.value = mode;
    this.stage.request(mode);
  }

  private readonly frame = (time: number): void => {
    requestAnimationFrame(this.frame);
    const { session, stage, loop } = this;
    const elapsedMs = time - (this.lastTime ?? time);
    this.lastTime = time;
    for (const listener of this.beforeTicks) listener(elapsedMs);

    // Nothing is played before there is something to see it on.
    const moving = session.phase.value !== 'paused' && stage.visible.length > 0;
    if (moving) for (let ticks = loop.advance(elapsedMs, settings.speed.value); ticks > 0; ticks--) session.tick();

    const { state } = session.engine.run;
    if (state !== this.drawnState || state.tick !== this.drawnTick) stage.stale = true;
    this.drawnState = state;
    this.drawnTick = state.tick;
    stage.presentation.pointerSteering = session.latch.pointerX !== NO_POINTER;
    stage.frame(elapsedMs, moving, this.compose);
    for (const listener of this.afterDraw) listener(elapsedMs);
  };

  private readonly compose = (): Scene => this.session.engine.compose(this.loop.fraction, this.sound.pulse);
}
