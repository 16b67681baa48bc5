import type { Notification, Post } from './cue';
import type { Game, GameState } from './game';
import type { Input } from './input';
import type { NotificationCenter } from './notification-center';

export type GameCenter = NotificationCenter<Notification>;

/** One play of one game. It steps the rules, then delivers what they posted. */
export class Run<State extends GameState = GameState> {
  private readonly outbox: Notification[] = [];

  /** Pass a snapshot as `state` to carry on from it. */
  constructor(
    readonly game: Game<State>,
    readonly seed: number,
    private readonly center: GameCenter,
    readonly state: State = game.start(seed),
  ) {}

  get isOver(): boolean {
    return this.state.outcome !== 'playing';
  }

  step(input: Readonly<Input>): void {
    if (this.isOver) return;
    this.state.tick++;
    this.game.step(this.state, input, this.post);
    // Observers wait until now so that none sees a state halfway through a tick.
    for (let note = this.outbox.shift(); note; note = this.outbox.shift()) this.center.post(note);
  }

  private readonly post: Post<string> = (name, x, y, value = 0, variant = 0, streak = 0) => {
    this.outbox.push({ name, cue: this.game.cues[name], tick: this.state.tick, x, y, value, variant, streak });
  };
}
