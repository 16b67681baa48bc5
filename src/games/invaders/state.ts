import type { Post } from '../../core/cue';
import type { Hull } from '../../core/hull';
import type { Craft, ExtraLifeState, LifeNotification } from '../../core/lives';
import type { Mover } from '../../core/mover';
import type { Pooled } from '../../core/pool';

export type InvadersNotification =
  | LifeNotification
  | 'PlayerDidFire'
  | 'EnemyDidFire'
  | 'EnemyWasHit'
  | 'EnemySpeedDidChange'
  | 'EnemyDidLand'
  | 'BombWasHit'
  | 'BombDidLand'
  | 'ShieldWasHit'
  | 'SaucerDidAppear'
  | 'SaucerWasHit'
  | 'WaveDidClear';

export type InvadersPost = Post<InvadersNotification>;

/** Its position is the centre of the top left slot. */
export interface Formation extends Mover {
  /** Row by row from the top left. */
  alive: boolean[];
  aliveCount: number;
  /** The box around the slots that are still filled. */
  firstColumn: number;
  lastColumn: number;
  lastRow: number;
  heading: number;
  /** Field units a second. */
  speed: number;
  /** The y that it is sliding in or dropping to. */
  targetY: number;
  entering: boolean;
  /** Distance marched, which paces the legs. */
  marched: number;
}

export interface Shot extends Mover, Pooled {}

export interface Bomb extends Mover, Pooled {
  kind: number;
  age: number;
}

export interface Saucer extends Mover, Pooled {
  heading: number;
  ticksUntilDue: number;
}

export interface InvadersState extends ExtraLifeState {
  formation: Formation;
  cannon: Craft;
  shot: Shot;
  /** In this wave. The saucer pays by it. */
  shotsFired: number;
  bombs: Bomb[];
  bombsDropped: number;
  ticksUntilBomb: number;
  shields: Hull[];
  saucer: Saucer;
  /** Counts down between waves. */
  breakTicks: number;
}
