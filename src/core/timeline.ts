import { seconds } from './field';
import type { GameState } from './game';
import { createInput } from './input';
import type { Job } from './job';
import { NotificationCenter } from './notification-center';
import type { Recording } from './recording';
import { Run } from './run';
import { copyState } from './snapshot';

/** A seek plays at most this many ticks. */
export const KEYFRAME_TICKS = seconds(20);

/** A recording played through once, with snapshots on the way so that any moment is quick to reach. */
export class Timeline {
  private constructor(
    readonly recording: Recording,
    private readonly keyframes: readonly GameState[],
    /** The last state. It comes before the last input if the game ends sooner. */
    readonly end: Readonly<GameState>,
  ) {}

  /** `report` hears what share of the work is done. */
  static *build(recording: Recording, report?: (share: number) => void): Job<Timeline> {
    const state = recording.game.start(recording.seed);
    const keyframes: GameState[] = [];
    while (state.tick === keyframes.length * KEYFRAME_TICKS) {
      keyframes.push(copyState(state));
      playTo(recording, state, state.tick + KEYFRAME_TICKS);
      report?.(state.tick / Math.max(1, recording.ticks));
      yield;
    }
    return new Timeline(recording, keyframes, state);
  }

  /** A fresh copy of the state at a tick, or at the nearer end of the run. */
  stateAt(tick: number): GameState {
    const target = Math.max(0, Math.min(tick, this.end.tick));
    return playTo(this.recording, copyState(this.keyframes[Math.floor(target / KEYFRAME_TICKS)]), target);
  }
}

/** Carries a state forward, with nobody watching, as far as a tick, the last input or the end of the game. */
export function playTo(recording: Recording, state: GameState, tick: number): GameState {
  const run = new Run(recording.game, recording.seed, new NotificationCenter(), state);
  const input = createInput();
  const last = Math.min(tick, recording.ticks);
  while (state.tick < last && !run.isOver) run.step(recording.read(state.tick, input));
  return state;
}
