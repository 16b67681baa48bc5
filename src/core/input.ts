import type { Color } from './color';

export const NO_POINTER = -1;

/** Everything that a player tells a game in one tick. */
export interface Input {
  /** The bits of the controls that are down. A tap shorter than a tick still counts for one. */
  held: number;
  /** The bits that went down since the last tick. */
  pressed: number;
  /** A whole field x while a mouse or finger steers, else `NO_POINTER`. */
  pointerX: number;
}

export function createInput(): Input {
  return { held: 0, pressed: 0, pointerX: NO_POINTER };
}

/** Holds exactly these bits, and presses those that were not held before. For bots and tests. */
export function hold(input: Input, bits: number): void {
  input.pressed = bits & ~input.held;
  input.held = bits;
}

/** -1, 0 or 1 from a pair of opposite controls. */
export function axis(input: Input, negative: number, positive: number): number {
  return (input.held & positive ? 1 : 0) - (input.held & negative ? 1 : 0);
}

export type Direction = 'left' | 'right' | 'up' | 'down';

/** A button, or one direction of a stick, on a gamepad with the standard layout. */
export type PadInput =
  | `${'dpad' | 'leftStick' | 'rightStick'}-${Direction}`
  | `${'left' | 'right'}${'Shoulder' | 'Trigger'}`
  | 'south'
  | 'east'
  | 'west'
  | 'north';

/** One thing that a player can do, with its default place on each device. */
export interface Control {
  /** Names the control in saved settings, so it must never change. */
  readonly id: string;
  readonly label: string;
  /** One bit among the lowest sixteen. */
  readonly bit: number;
  /** When this control and its opposite are both down, the later one wins. */
  readonly opposite?: number;
  /** Physical keys, as `KeyboardEvent.code` names them. */
  readonly keys: readonly string[];
  readonly pad: readonly PadInput[];
  /** A button on one side of the screen, a tap or click between the sides, or a push on a thumb stick. */
  readonly touch: 'left' | 'right' | 'middle' | `stick-${Direction}`;
  /** Controls of different modes are never in use together, so they may share a key. */
  readonly mode?: string;
  /** Ties the control to something on the field. The shell shows its keys in this colour while it is in use. */
  readonly badge?: { readonly color: Color; readonly symbol: string };
}
