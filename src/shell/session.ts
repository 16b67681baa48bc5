import { batch, type Signal, signal } from '@preact/signals';
import { Engine } from '../core/engine';
import type { Game } from '../core/game';
import { NO_POINTER } from '../core/input';
import type { Run } from '../core/run';
import { Attempt, type Pilot, type Terms } from './attempt';
import { Latch } from './input/latch';
import type { Viewer } from './replay/viewer';

export type Phase = 'menu' | 'ready' | 'playing' | 'paused' | 'over';

/** A player who is still hammering the fire key must not skip the game-over screen. */
const GAME_OVER_GUARD_MS = 750;

/** Takes each attempt at a game through its phases, from the menu to game over. */
export class Session {
  readonly phase = signal<Phase>('menu');
  readonly attempt: Signal<Attempt>;
  /** The engine's run, for whatever must follow a change of run. */
  readonly run: Signal<Run>;
  /** Whether the game has only just ended, so that input is ignored. */
  readonly guarded = signal(false);
  /** Called once for each attempt that was begun, when it is over or given up. */
  readonly onRunEnd: ((attempt: Attempt) => void)[] = [];
  readonly engine: Engine;
  readonly latch = new Latch();
  private guardTimer: ReturnType<typeof setTimeout> | undefined;

  /** With `fixedSeed`, every run begins the same way. */
  constructor(
    game: Game,
    private readonly fixedSeed?: number,
  ) {
    const attempt = new Attempt({ game, pilot: 'bot', seed: fixedSeed });
    this.attempt = signal(attempt);
    this.engine = new Engine(game, attempt.recording.seed);
    this.run = signal(this.engine.run);
    this.begin(attempt, 'menu');
  }

  get game(): Game {
    return this.run.value.game;
  }

  /** Undefined in the menu, where a game only plays behind it. */
  get openGame(): Game | undefined {
    return this.phase.value === 'menu' ? undefined : this.game;
  }

  get pilot(): Pilot {
    return this.attempt.value.setup.pilot;
  }

  /** Defined while a replay is being watched. */
  get viewer(): Viewer | undefined {
    return this.attempt.value.setup.viewer;
  }

  /** Whether a run has been begun and is not yet over. */
  get inRun(): boolean {
    return this.phase.value === 'playing' || this.phase.value === 'paused';
  }

  /** Whether keys and fingers go to the game, and not to a screen. */
  get inPlay(): boolean {
    return this.phase.value === 'playing' && !this.viewer;
  }

  /** Shows the menu, with a game playing itself behind it. */
  showMenu(game: Game = this.game): void {
    this.begin(new Attempt({ game, pilot: 'bot', seed: this.fixedSeed }), 'menu');
  }

  /** Opens a game on its ready screen, or at once if the bot is to play. */
  open(game: Game, pilot: Pilot = 'player', terms?: Terms): void {
    this.begin(new Attempt({ game, pilot, seed: this.fixedSeed, ...terms }), pilot === 'bot' ? 'playing' : 'ready');
  }

  /** Puts an attempt on screen. That gives up the run in progress, unless it is only to watch a replay. */
  begin(attempt: Attempt, phase: Phase): void {
    batch(() => {
      if (!attempt.setup.viewer) this.endRun();
      this.engine.load(attempt.setup.game, attempt.recording.seed, attempt.state);
      this.attempt.value = attempt;
      this.run.value = this.engine.run;
      clearTimeout(this.guardTimer);
      this.guarded.value = false;
      this.latch.releaseAll();
      this.latch.pointerX = NO_POINTER;
      this.phase.value = phase;
    });
  }

  /** What the start button does: it starts, resumes, or tries again. */
  proceed(): void {
    if (this.phase.value === 'menu') this.open(this.game);
    else if (this.attempt.value.hasNext) this.phase.value = 'playing';
    else if (!this.guarded.value) this.restart();
  }

  restart(): void {
    this.begin(new Attempt(this.attempt.value.setup), 'playing');
  }

  pause(): void {
    this.latch.releaseAll();
    if (this.phase.value === 'playing') this.phase.value = 'paused';
  }

  togglePause(): void {
    if (this.phase.value === 'playing') this.pause();
    else if (this.inRun || this.viewer) this.proceed();
  }

  /** One tick of real time. */
  tick(): void {
    const phase = this.phase.value;
    if (phase === 'paused') return;
    const attempt = this.attempt.value;
    this.engine.tick(phase !== 'ready' && attempt.hasNext ? attempt.next(this.latch) : undefined);
    this.noticeEnd();
  }

  /** Steps the run at once, unseen and unheard. */
  advance(ticks: number): void {
    if (this.phase.value === 'ready') this.proceed();
    const attempt = this.attempt.value;
    for (let tick = 0; tick < ticks && attempt.hasNext; tick++) this.engine.skip(attempt.next(this.latch));
    this.noticeEnd();
  }

  private noticeEnd(): void {
    if (this.attempt.value.hasNext || this.phase.value === 'over') return;
    // A replay can run out before its game is over.
    if (!this.engine.run.isOver) this.pause();
    else if (this.phase.value === 'menu') this.showMenu();
    else this.showGameOver();
  }

  private showGameOver(): void {
    batch(() => {
      this.endRun();
      this.guarded.value = !this.viewer;
      this.phase.value = 'over';
    });
    this.guardTimer = setTimeout(() => {
      this.guarded.value = false;
    }, GAME_OVER_GUARD_MS);
  }

  private endRun(): void {
    if (!this.inRun || this.viewer) return;
    for (const listener of this.onRunEnd) listener(this.attempt.value);
  }
}
