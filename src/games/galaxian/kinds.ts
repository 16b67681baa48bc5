import type { Size } from '../../core/collision';
import { seconds } from '../../core/field';

/** What sets one kind of kite apart in play. */
export interface Kind {
  /** Stands for it in a formation's rows. */
  readonly symbol: string;
  /** Paid for one that is moored. */
  readonly points: number;
  readonly extraArmour: number;
  /** Multiplies the wave's diving speed. */
  readonly pace: number;
  /** Radians that it weaves to each side of its course, and the ticks in one full weave. */
  readonly weave: number;
  readonly weaveTicks: number;
  /** Aimed shots in each dive of the first wave. */
  readonly rounds: number;
}

export const BLUE = 0;
export const PURPLE = 1;
export const RED = 2;
/** The leader, which dives with red kites as its escorts. */
export const FLAGSHIP = 3;

export const KINDS: readonly Kind[] = [
  { symbol: 'b', points: 30, extraArmour: 0, pace: 1, weave: 0.45, weaveTicks: seconds(1.3), rounds: 1 },
  { symbol: 'p', points: 40, extraArmour: 0, pace: 1.2, weave: 1, weaveTicks: seconds(1.7), rounds: 1 },
  { symbol: 'r', points: 50, extraArmour: 1, pace: 0.85, weave: 0.25, weaveTicks: seconds(2), rounds: 2 },
  { symbol: 'F', points: 60, extraArmour: 1, pace: 0.85, weave: 0.5, weaveTicks: seconds(2.2), rounds: 1 },
];

export const KITE_SIZE: Size = { width: 13, height: 10 };
