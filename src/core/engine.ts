import type { Notification } from './cue';
import { TICKS_PER_SECOND } from './field';
import type { Game, GameState } from './game';
import type { Input } from './input';
import { NotificationCenter, type Observer } from './notification-center';
import { Particles } from './particles';
import { type GameCenter, Run } from './run';
import { Scene } from './scene';

/** A run together with its particles and its Scene: everything between an input and a renderer. */
export class Engine {
  readonly center: GameCenter = new NotificationCenter();
  run: Run;
  private readonly scene = new Scene();
  private readonly particles: Particles;
  private sceneTicks = 0;
  private runMoved = false;
  private skipping = false;

  constructor(game: Game, seed: number, particleCapacity?: number) {
    this.run = new Run(game, seed, this.center);
    this.particles = new Particles(particleCapacity);
    this.addPresenter(this.particles.observe);
  }

  /** Begins a new run, or carries one on from a snapshot. */
  load(game: Game, seed: number, snapshot?: GameState): void {
    this.run = new Run(game, seed, this.center, snapshot);
    this.runMoved = false;
    this.particles.clear();
  }

  /** Adds an observer that makes sound or spectacle, and so hears nothing of skipped ticks. */
  addPresenter(presenter: Observer<Notification>): void {
    this.center.addObserver((notification) => {
      if (!this.skipping) presenter(notification);
    });
  }

  /** One tick. Without an input the run waits, while particles and scenery carry on. */
  tick(input?: Readonly<Input>): void {
    this.runMoved = input !== undefined && !this.run.isOver;
    if (input) this.run.step(input);
    this.particles.step();
    this.sceneTicks++;
  }

  /** One tick of the run that nobody sees or hears. */
  skip(input: Readonly<Input>): void {
    this.skipping = true;
    try {
      this.run.step(input);
    } finally {
      this.skipping = false;
    }
  }

  /** The picture at `fraction` of the way from the last tick but one to the last. */
  compose(fraction: number, pulse = 0): Scene {
    const { scene, run } = this;
    scene.begin(run.game.look, (this.sceneTicks + fraction) / TICKS_PER_SECOND, pulse);
    scene.interpolate(this.runMoved ? fraction : 1);
    run.game.draw(run.state, scene);
    scene.interpolate(fraction);
    this.particles.draw(scene);
    return scene;
  }
}
