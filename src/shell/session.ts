import { batch, type Signal, signal } from '@preact/signals';
import { Engine } from '../core/engine';
import { type Game, GOOD_REACTION } from '../core/game';
import { createInput, type Input, NO_POINTER } from '../core/input';
import type { Run } from '../core/run';
import { GAMES } from '../games';
import { Latch } from './input/latch';
import { settings } from './settings';

export type Phase = 'menu' | 'ready' | 'playing' | 'paused' | 'over';

/** Who supplies the input. */
export type Pilot = 'player' | 'bot';

/** A player who is still hammering the fire key must not skip the game-over screen. */
const GAME_OVER_GUARD_MS = 750;

const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** Takes a game through its phases, from the menu to game over, and feeds it an input on each tick. */
export class Session {
  readonly phase = signal<Phase>('menu');
  /** The engine's run, for whatever must follow a change of run. */
  readonly run: Signal<Run>;
  /** Whether the game has only just ended, so that input is ignored. */
  readonly guarded = signal(false);
  /** Whether the run may enter the score table: a person played all of it, at full speed. */
  readonly ranked = signal(false);
  /** Called once for each run that was begun, when it is over or given up. */
  readonly onRunEnd: ((run: Run) => void)[] = [];
  readonly engine: Engine;
  readonly latch = new Latch();
  pilot: Pilot = 'bot';
  private botInput = createInput();
  private guardTimer: ReturnType<typeof setTimeout> | undefined;

  /** With `fixedSeed`, every run begins the same way. */
  constructor(
    game: Game,
    private readonly fixedSeed?: number,
  ) {
    this.engine = new Engine(game, this.nextSeed());
    this.run = signal(this.engine.run);
  }

  get game(): Game {
    return this.run.value.game;
  }

  /** Whether a run has been begun and is not yet over. */
  get inRun(): boolean {
    return this.phase.value === 'playing' || this.phase.value === 'paused';
  }

  /** Shows the menu, with a game playing itself behind it. */
  showMenu(game: Game = this.game): void {
    this.load(GAMES.includes(game) ? game : GAMES[0], 'bot', 'menu');
  }

  /** Opens a game on its ready screen, or at once if the bot is to play. */
  open(game: Game, pilot: Pilot = 'player'): void {
    this.load(game, pilot, pilot === 'bot' ? 'playing' : 'ready');
  }

  /** What the start button does: it starts, resumes, or tries again. */
  proceed(): void {
    const phase = this.phase.value;
    if (phase === 'menu') this.open(this.game);
    else if (phase === 'ready' || phase === 'paused') this.phase.value = 'playing';
    else if (phase === 'over' && !this.guarded.value) this.restart();
  }

  restart(): void {
    this.load(this.game, this.pilot, 'playing');
  }

  pause(): void {
    this.latch.releaseAll();
    if (this.phase.value === 'playing') this.phase.value = 'paused';
  }

  togglePause(): void {
    if (this.phase.value === 'paused') this.proceed();
    else this.pause();
  }

  /** One tick of real time. */
  tick(): void {
    const phase = this.phase.value;
    if (phase === 'paused') return;
    this.engine.tick(phase === 'playing' || phase === 'menu' ? this.nextInput() : undefined);
    this.noticeEnd();
  }

  /** Steps the run at once, unseen and unheard. */
  advance(ticks: number): void {
    if (this.phase.value === 'ready') this.proceed();
    for (let tick = 0; tick < ticks && !this.engine.run.isOver; tick++) this.engine.skip(this.nextInput());
    this.noticeEnd();
  }

  private nextInput(): Readonly<Input> {
    if (settings.speed.value < 1) this.ranked.value = false;
    if (this.pilot === 'player') return this.latch.take();
    this.game.bot(this.engine.run.state, this.botInput, GOOD_REACTION);
    return this.botInput;
  }

  private noticeEnd(): void {
    if (!this.engine.run.isOver || this.phase.value === 'over') return;
    if (this.phase.value === 'menu') this.showMenu();
    else this.showGameOver();
  }

  private showGameOver(): void {
    batch(() => {
      this.endRun();
      this.guarded.value = true;
      this.phase.value = 'over';
    });
    this.guardTimer = setTimeout(() => {
      this.guarded.value = false;
    }, GAME_OVER_GUARD_MS);
  }

  private endRun(): void {
    if (!this.inRun) return;
    for (const listener of this.onRunEnd) listener(this.engine.run);
  }

  private load(game: Game, pilot: Pilot, phase: Phase): void {
    batch(() => {
      this.endRun();
      this.engine.load(game, this.nextSeed());
      this.run.value = this.engine.run;
      this.ranked.value = pilot === 'player';
      this.pilot = pilot;
      this.botInput = createInput();
      clearTimeout(this.guardTimer);
      this.guarded.value = false;
      this.latch.releaseAll();
      this.latch.pointerX = NO_POINTER;
      this.phase.value = phase;
    });
  }

  private nextSeed(): number {
    return this.fixedSeed ?? randomSeed();
  }
}
