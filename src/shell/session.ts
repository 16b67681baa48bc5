import { batch, signal } from '@preact/signals';
import { Engine } from '../core/engine';
import { seconds } from '../core/field';
import { type Game, GOOD_REACTION } from '../core/game';
import { createInput, type Input } from '../core/input';
import { Latch } from './input/latch';

export type Phase = 'menu' | 'ready' | 'playing' | 'paused' | 'over';

/** Who supplies the input. */
export type Pilot = 'player' | 'bot';

/** A player who is still hammering the fire key must not skip the game-over screen. */
const GAME_OVER_GUARD_TICKS = seconds(0.75);

const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** Takes a game through its phases, from the menu to game over, and feeds it an input on each tick. */
export class Session {
  readonly phase = signal<Phase>('menu');
  readonly engine: Engine;
  readonly latch = new Latch();
  pilot: Pilot = 'bot';
  private botInput = createInput();
  private ticksSinceOver = 0;

  /** With `fixedSeed`, every run begins the same way. */
  constructor(
    game: Game,
    private readonly fixedSeed?: number,
  ) {
    this.engine = new Engine(game, this.nextSeed());
  }

  get game(): Game {
    return this.engine.run.game;
  }

  /** Shows the menu, with a game playing itself behind it. */
  showMenu(game: Game): void {
    this.load(game, 'bot', 'menu');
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
    else if (phase === 'over' && this.ticksSinceOver >= GAME_OVER_GUARD_TICKS) this.restart();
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
    if (phase === 'over') this.ticksSinceOver++;
    else this.noticeEnd();
  }

  /** Steps the run at once, unseen and unheard. */
  advance(ticks: number): void {
    if (this.phase.value === 'ready') this.proceed();
    for (let tick = 0; tick < ticks && !this.engine.run.isOver; tick++) this.engine.skip(this.nextInput());
    this.noticeEnd();
  }

  private nextInput(): Readonly<Input> {
    if (this.pilot === 'player') return this.latch.take();
    this.game.bot(this.engine.run.state, this.botInput, GOOD_REACTION);
    return this.botInput;
  }

  private noticeEnd(): void {
    if (!this.engine.run.isOver) return;
    if (this.phase.value === 'menu') this.showMenu(this.game);
    else this.phase.value = 'over';
  }

  private load(game: Game, pilot: Pilot, phase: Phase): void {
    batch(() => {
      this.engine.load(game, this.nextSeed());
      this.pilot = pilot;
      this.botInput = createInput();
      this.ticksSinceOver = 0;
      this.latch.releaseAll();
      this.phase.value = phase;
    });
  }

  private nextSeed(): number {
    return this.fixedSeed ?? randomSeed();
  }
}
