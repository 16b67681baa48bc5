import type { Art } from './art';
import type { Color } from './color';
import type { Effect } from './sound';

/** A spray of sparks. */
export interface Sparks {
  readonly count: number;
  /** Field units a second, for the fastest spark. */
  readonly speed: number;
  /** The notification's `variant` picks one, wrapping round. */
  readonly colors: readonly Color[];
}

/** How a notification looks and sounds. With it, audio, particles and renderers need know no game. */
export interface Cue {
  readonly sound: Effect;
  readonly sparks?: Sparks;
  /** The body that bursts into its voxels. The notification's `variant` picks one, wrapping round. */
  readonly shatter?: readonly Art[];
  /** Floats the notification's `value` up from the spot, in this colour. */
  readonly popup?: Color;
  /** From 0 to 1, where 1 suits the loss of a life. */
  readonly shake?: number;
  readonly flash?: Color;
}

/** Something that happened in a game. It carries values, never live entities. */
export interface Notification<Name extends string = string> {
  readonly name: Name;
  readonly cue: Cue;
  readonly tick: number;
  readonly x: number;
  readonly y: number;
  /** The amount that the name speaks of: points won, a new speed, a level. */
  readonly value: number;
  /** Which kind of thing it happened to. */
  readonly variant: number;
  /** How many came before it in a row. */
  readonly streak: number;
}

/** How rules announce something. The numbers left out are zero. */
export type Post<Name extends string> = (
  name: Name,
  x: number,
  y: number,
  value?: number,
  variant?: number,
  streak?: number,
) => void;
