import { batch, signal } from '@preact/signals';
import { clamp } from '../../core/maths';
import type { Timeline } from '../../core/timeline';
import { Attempt, type Setup } from '../attempt';
import { openPanels, type PanelId } from '../panels';
import type { Phase, Session } from '../session';

export const VIEWER_SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

/** Where the arcade was before it began to show replays. */
interface WayBack {
  readonly attempt: Attempt;
  readonly phase: Phase;
  readonly panels: readonly PanelId[];
}

/** Shows one replay in the session, and moves about in it. */
export class Viewer {
  readonly speed = signal(1);
  private readonly setup: Setup;
  private readonly wayBack: WayBack;
  private playsAfterScrub = false;

  constructor(
    private readonly session: Session,
    readonly timeline: Timeline,
    readonly code: string,
  ) {
    this.setup = { game: timeline.recording.game, pilot: 'replay', from: { timeline, tick: 0 }, viewer: this };
    this.wayBack = session.viewer?.wayBack ?? {
      attempt: session.attempt.value,
      phase: session.inRun ? 'paused' : session.phase.value,
      panels: openPanels.value,
    };
  }

  get tick(): number {
    return this.session.attempt.value.state.tick;
  }

  open(): void {
    batch(() => {
      openPanels.value = [];
      this.session.begin(new Attempt(this.setup), document.hidden ? 'paused' : 'playing');
    });
  }

  /** Goes back to the screen, or the paused run, that the replay was opened from. */
  close(): void {
    const { attempt, phase, panels } = this.wayBack;
    batch(() => {
      this.session.begin(attempt, phase);
      openPanels.value = panels;
    });
  }

  /** Stops at a tick. The ticks on the way are neither seen nor heard. */
  seek(tick: number): void {
    const { timeline } = this;
    const attempt = new Attempt(this.setup, { timeline, tick: clamp(tick, 0, timeline.end.tick) });
    this.session.begin(attempt, attempt.state.outcome === 'playing' ? 'paused' : 'over');
  }

  /** Seeks as part of a drag along the bar. The replay stays paused, and so silent, until `endScrub`. */
  scrub(tick: number): void {
    this.playsAfterScrub ||= this.session.phase.value === 'playing';
    this.seek(tick);
  }

  endScrub(): void {
    if (this.playsAfterScrub && this.session.attempt.value.hasNext) this.session.proceed();
    this.playsAfterScrub = false;
  }

  /** Hands the controls to the player at this moment, for practice. */
  takeOver(): void {
    const { timeline, tick } = this;
    this.session.begin(new Attempt({ game: this.setup.game, pilot: 'player', from: { timeline, tick } }), 'ready');
  }

  /** Starts the same seed afresh, with this run's score as the one to beat. */
  challenge(): void {
    const { recording, end } = this.timeline;
    this.session.open(recording.game, 'player', { seed: recording.seed, target: end.score });
  }
}
