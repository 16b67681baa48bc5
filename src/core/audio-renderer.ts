import type { Notification } from './cue';
import type { Game, Status } from './game';

/** All of a game that can be heard. */
export type Soundtrack = Pick<Game, 'music' | 'cues'>;

/** What the player has chosen. The numbers run from 0 to 1. */
export interface Mix {
  readonly music: number;
  readonly effects: number;
  readonly reverb: number;
}

/** Turns notifications into effects and a status into music. It knows no game. */
export interface AudioRenderer {
  /** The beat as it is heard: 1 as it lands, falling to 0. */
  readonly pulse: number;
  /** Rewinds to the start of a soundtrack. Each sound can be heard once it is ready; the promise waits for all. */
  load(soundtrack: Soundtrack): Promise<void>;
  /** Plays the music to suit a status. Without one, the music holds its place while effects ring on. */
  follow(status: Status | undefined): void;
  /** Answers a notification with its cue's sound. */
  observe(notification: Notification): void;
  setMix(mix: Mix): void;
  /** Cuts everything at once, tails included. */
  setSilent(silent: boolean): void;
}
