import type { Art } from './art';
import type { Color } from './color';
import type { Cue, Post } from './cue';
import type { Control, Input } from './input';
import type { Look } from './look';
import type { Music } from './music';
import { createRandom, type Random } from './random';
import type { Scene } from './scene';

export type Outcome = 'playing' | 'won' | 'lost';

/** What every game's state begins with. All of a state is plain JSON data with no shared references. */
export interface GameState {
  /** Ticks played. The run counts it up just before each step. */
  tick: number;
  score: number;
  lives: number;
  level: number;
  outcome: Outcome;
  random: Random;
}

export function createGameState(seed: number, lives: number): GameState {
  return { tick: 0, score: 0, lives, level: 1, outcome: 'playing', random: createRandom(seed) };
}

/** What the HUD and the music need beyond score, lives and level. */
export interface Status {
  readonly bpm: number;
  /** From 0 to 1. More parts of the music join in as it rises. */
  readonly intensity: number;
  /** Bits for the optional voices of the music that should sound. All do if it is left out. */
  readonly voices?: number;
  /** Bits of the controls that do something just now. All do if it is left out. */
  readonly controls?: number;
  /** A few words to show over the field, such as the name of a level. */
  readonly banner?: string;
  /** Short extra items for the HUD. */
  readonly readouts?: readonly string[];
}

/** The delay, in ticks, with which a bot notices things. */
export const GOOD_REACTION = 12;
export const NOVICE_REACTION = 27;

/** What the menus need to know of a game before it has been downloaded. */
export interface Card {
  readonly id: string;
  readonly title: string;
  /** One sentence that says how to play. */
  readonly goal: string;
  /** What the game calls a level. */
  readonly levelName: string;
  /** Stands for the game in the menu and for a life in the HUD. */
  readonly icon: Art;
  /** Its colour in the menus. */
  readonly accent: Color;
  readonly controls: readonly Control[];
}

/** A whole game, as a value. `draw`, `status` and `bot` never change the state. */
export interface Game<State extends GameState = GameState, Name extends string = string> extends Card {
  /** Goes up whenever the same seed and inputs would give another run. */
  readonly rulesVersion: number;
  /** Whether a mouse or finger steers, through `Input.pointerX`. */
  readonly usesPointer: boolean;
  readonly look: Look;
  readonly cues: Readonly<Record<Name, Cue>>;
  readonly music: Music;

  start(seed: number): State;
  step(state: State, input: Readonly<Input>, post: Post<Name>): void;
  draw(state: Readonly<State>, scene: Scene): void;
  status(state: Readonly<State>): Status;
  /** Plays as a person would. `input` arrives holding the bot's last move and leaves holding its next. */
  bot(state: Readonly<State>, input: Input, reactionTicks: number): void;
}
