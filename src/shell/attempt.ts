import { type Signal, signal } from '@preact/signals';
import { type Game, type GameState, GOOD_REACTION } from '../core/game';
import { createInput, type Input } from '../core/input';
import { Recording } from '../core/recording';
import type { Timeline } from '../core/timeline';
import type { Latch } from './input/latch';
import type { Viewer } from './replay/viewer';
import { settings } from './settings';
import { dailySeed, today } from './storage/daily';

/** Who supplies the input. */
export type Pilot = 'player' | 'bot' | 'replay';

/** A point in a recorded run. */
export interface Moment {
  readonly timeline: Timeline;
  readonly tick: number;
}

/** How a run begins. Trying again begins it in the same way. */
export interface Setup {
  readonly game: Game;
  readonly pilot: Pilot;
  /** Without one, each try gets its own. */
  readonly seed?: number;
  /** Whether the seed is the day's. */
  readonly daily?: boolean;
  /** A score to beat. */
  readonly target?: number;
  /** Where in a replay to begin. For a player, that makes the run practice. */
  readonly from?: Moment;
  /** What shows the run, when the pilot is a replay. */
  readonly viewer?: Viewer;
}

/** What makes a run a challenge. */
export type Terms = Pick<Setup, 'seed' | 'daily' | 'target'>;

/** What a run that was saved in an earlier visit keeps of itself. */
export interface Identity {
  readonly id: string;
  readonly day?: string;
  readonly ranked: boolean;
}

const random32 = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** One try at a game: its terms, where its input comes from, and the recording of that input. */
export class Attempt {
  /** The same in every tab and visit, so that a run has one row in the table however often it is resumed. */
  readonly id: string;
  /** The UTC day whose challenge this is. */
  readonly day: string | undefined;
  /** Whether the run may enter the score table: a person played all of it, at full speed. */
  readonly ranked: Signal<boolean>;
  readonly recording: Recording;
  readonly state: GameState;
  private readonly input = createInput();

  constructor(
    readonly setup: Setup,
    moment = setup.from,
    readonly resumed?: Identity,
  ) {
    const { game, pilot, seed, daily, from } = setup;
    this.id = resumed?.id ?? `${Date.now().toString(36)}-${random32().toString(36)}`;
    this.day = resumed?.day ?? (daily ? today() : undefined);
    this.ranked = signal(resumed?.ranked ?? (pilot === 'player' && !from));
    if (moment) {
      const { timeline, tick } = moment;
      this.recording = pilot === 'replay' ? timeline.recording : timeline.recording.slice(0, tick);
      this.state = timeline.stateAt(tick);
    } else {
      this.recording = new Recording(game, this.day ? dailySeed(game.id, this.day) : (seed ?? random32()));
      this.state = game.start(this.recording.seed);
    }
  }

  /** False once the game is over, or a replay has run out. */
  get hasNext(): boolean {
    const { state, setup, recording } = this;
    return state.outcome === 'playing' && (setup.pilot !== 'replay' || state.tick < recording.ticks);
  }

  /** The input for the next tick, which is recorded. */
  next(latch: Latch): Readonly<Input> {
    const { game, pilot } = this.setup;
    if (pilot === 'replay') return this.recording.read(this.state.tick, this.input);
    if (pilot === 'bot') game.bot(this.state, this.input, GOOD_REACTION);
    if (settings.speed.value < 1) this.ranked.value = false;
    const input = pilot === 'bot' ? this.input : latch.take();
    this.recording.add(input);
    return input;
  }
}
