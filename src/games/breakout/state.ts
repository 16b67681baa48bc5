import type { Point, Size } from '../../core/collision';
import type { Post } from '../../core/cue';
import type { GameState } from '../../core/game';
import type { Mover } from '../../core/mover';
import type { Pooled } from '../../core/pool';

export type BreakoutNotification =
  | 'BallWasServed'
  | 'BallWasCaught'
  | 'BallWasNudged'
  | 'BallWasLost'
  | 'BallDidSpeedUp'
  | 'PaddleWasHit'
  | 'PaddleModeDidEnd'
  | 'WallWasHit'
  | 'NetWasHit'
  | 'BrickDidBreak'
  | 'BrickDidCrack'
  | 'BrickDidExplode'
  | 'GoldWasHit'
  | 'CapsuleDidDrop'
  | 'CapsuleWasCaught'
  | 'PlayerDidFire'
  | 'PlayerDidLoseLife'
  | 'PlayerDidRespawn'
  | 'PlayerDidGainLife'
  | 'LevelDidStart'
  | 'LevelDidClear'
  | 'GameWasWon'
  | 'GameDidEnd';

export type BreakoutPost = Post<BreakoutNotification>;

/** An upright box, given by its centre, that turns the ball. */
export interface Solid extends Point, Size {}

export interface Brick extends Solid, Pooled {
  readonly kind: number;
  /** Hits taken so far. */
  cracks: number;
  /** When it was last hit, for its recoil. */
  struckTick: number;
  /** Counts down to its end once a blast has reached it. */
  fuseTicks: number;
}

export interface Ball extends Mover, Pooled {
  /** The direction of flight, of length 1. Neither part is ever zero. */
  headingX: number;
  headingY: number;
  /** While above zero the ball rests on the paddle, and it leaves by itself when this runs out. */
  restTicks: number;
  /** Where it last met the paddle, from -1 at the left tip to 1 at the right. */
  grip: number;
  /** Bounces since it last touched the paddle or broke a brick. */
  idleBounces: number;
  /** When it last turned from rising to falling, or back. */
  turnTick: number;
  /** Where it was on each of the last few ticks, latest first. */
  trailX: number[];
  trailY: number[];
}

export interface Paddle extends Mover {
  width: number;
  /** The kind of capsule that gave it its mode, or `PLAIN`. */
  mode: number;
  modeTicks: number;
  /** Field units a tick while keys or a stick steer. */
  keySpeed: number;
  reloadTicks: number;
  hitTick: number;
  /** Ticks left of the net that guards the floor after a lost life. */
  netTicks: number;
}

export interface Capsule extends Mover, Pooled {
  kind: number;
  age: number;
}

export interface Bolt extends Mover, Pooled {}

/** What a serve resets. */
export interface Pace {
  paddleHits: number;
  reachedCeiling: boolean;
  slowTicks: number;
}

export interface BreakoutState extends GameState {
  /** The level slides in while `building`; the paddle is in pieces while `wrecked`. */
  phase: 'building' | 'serving' | 'playing' | 'wrecked' | 'cleared';
  /** Counts down the phases that end by themselves. */
  phaseTicks: number;
  paddle: Paddle;
  balls: Ball[];
  capsules: Capsule[];
  bolts: Bolt[];
  pace: Pace;
  /** Bricks broken since a ball last touched the paddle. */
  rally: number;

  /** Row by row from the top left. */
  bricks: Brick[];
  /** Not counting gold. */
  bricksLeft: number;
  /** Ticks with a ball in play on this level, and since a brick last broke. */
  levelTicks: number;
  droughtTicks: number;
  /** Counts down once only a few bricks are left. */
  crumbleTicks: number;
  /** Counts down the newest fuse, so that the bricks are not searched when none burns. */
  fuseTicks: number;
  lifeDropped: boolean;
}
