import type { Post } from '../../core/cue';
import type { Hull } from '../../core/hull';
import type { Craft, ExtraLifeState, LifeNotification } from '../../core/lives';
import type { Mover } from '../../core/mover';
import type { Pooled } from '../../core/pool';

export type GalaxianNotification =
  | LifeNotification
  | 'PlayerDidFire'
  | 'EnemyDidFire'
  | 'EnemyDidDive'
  | 'EnemyWasHit'
  | 'ArmourWasHit'
  | 'FlagshipDidDive'
  | 'FlagshipWasHit'
  | 'MotherShipDidAppear'
  | 'MotherShipDidFire'
  | 'MotherShipDidLaunch'
  | 'HullWasHit'
  | 'TurretWasHit'
  | 'CoreWasHit'
  | 'MotherShipDidCrack'
  | 'MotherShipDidExplode'
  | 'WaveDidBegin'
  | 'WaveDidClear';

export type GalaxianPost = Post<GalaxianNotification>;

export interface Ship extends Craft {
  reloadTicks: number;
  /** From -1 to 1. It follows the steering with a little lag. */
  lean: number;
}

export interface Shot extends Mover, Pooled {}

export interface Bullet extends Mover, Pooled {
  age: number;
}

/** The stages of an attack, in order. A kite is `moored` while it holds its place in the formation. */
export type Flight = 'moored' | 'peeling' | 'swooping' | 'returning';

export const NO_LEADER = -1;

export interface Kite extends Mover, Pooled {
  /** An index into `KINDS`. */
  kind: number;
  /** Its place, from the formation's position. */
  slotX: number;
  slotY: number;
  /** Plates left. Each stops one shot, but only while the kite is moored. */
  armour: number;
  /** Counts down after a plate is struck. */
  recoilTicks: number;
  flight: Flight;
  /** Ticks since this attack began. */
  flightTicks: number;
  /** Radians clockwise from straight up. */
  heading: number;
  /** From -1 to 1: how hard it is turning. */
  lean: number;
  /** -1 or 1: the way that it peels off, or the wing that it takes as an escort. */
  side: number;
  /** Aimed shots still to fire in this dive, and the y at which the next is due. */
  rounds: number;
  nextRoundY: number;
  /** The index of the kite that it escorts. */
  leader: number;
  /** How many escorts set out with it, and how many of those have been shot. */
  escorts: number;
  escortsLost: number;
}

/** The mother ship. */
export interface Loom extends Hull, Pooled {
  /** Hits that the core can still take. */
  core: number;
  recoilTicks: number;
  /** Counts down while it breaks up. */
  dyingTicks: number;
  ticksUntilVolley: number;
  volleys: number;
}

export interface GalaxianState extends ExtraLifeState {
  ship: Ship;
  shots: Shot[];
  bullets: Bullet[];
  /** The middle of the top row. */
  formation: Mover;
  kites: Kite[];
  kiteCount: number;
  /** Kites that are away from the formation. */
  diverCount: number;
  loom: Loom;
  waveTicks: number;
  ticksUntilDive: number;
  /** Counts down after each shot from the formation. */
  formationReloadTicks: number;
  /** No enemy fires while this counts down. */
  ceasefireTicks: number;
  /** Counts down between waves. */
  breakTicks: number;
}
