import type { Size } from '../../core/collision';
import type { Post } from '../../core/cue';
import type { GameState } from '../../core/game';
import type { Mover } from '../../core/mover';
import type { Pooled } from '../../core/pool';

export type AvabranchNotification =
  | 'LinesDidBranch'
  | 'LinesDidMerge'
  | 'LineDidGraze'
  | 'LineWasHit'
  | 'LineDidRevive'
  | 'BonusDidStart'
  | 'BonusDidEnd'
  | 'OrbDidAppear'
  | 'LinesDidThicken'
  | 'LinesDidThin'
  | 'SteeringDidQuicken'
  | 'SteeringDidSlow'
  | 'EffectDidEnd'
  | 'LevelDidStart'
  | 'GameDidEnd';

export type AvabranchPost = Post<AvabranchNotification>;

/** Its position is that of its head. */
export interface Line extends Mover, Pooled {
  /** Its place in `lines`: red, yellow, green, blue. Notifications carry it as their variant. */
  hue: number;
  immuneTicks: number;
  /** The head's x on recent ticks, in a ring. It is true from `firstTick` to `lastTick`. */
  trail: number[];
  firstTick: number;
  lastTick: number;
}

export interface Block extends Mover, Pooled, Size {
  width: number;
  height: number;
  bornTick: number;
  grazed: boolean;
}

export interface Orb extends Mover, Pooled {
  hue: number;
}

export interface AvabranchState extends GameState {
  lines: Line[];
  branched: boolean;
  /** Whether the lines are branched far enough apart to pay extra. */
  bonus: boolean;
  /** The sum of every tick's multiplier, from which the score follows with no rounding error. */
  multiplierTicks: number;
  /** Ticks played in this level. */
  levelTicks: number;
  /** How far everything fell this tick, and in the whole run. */
  fall: number;
  distance: number;
  blocks: Block[];
  /** In this level. */
  blocksDropped: number;
  /** Picks the course of the hidden lane that blocks leave clear. */
  laneSeed: number;
  orb: Orb;
  /** The hue of the orb whose effect lasts while `effectTicks` counts down. */
  effectHue: number;
  effectTicks: number;
  /** Counts up once the last line has died. */
  wreckTicks: number;
}
