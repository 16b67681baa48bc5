import type { Color } from './color';
import { FIELD_HEIGHT } from './field';

/** The light and air of a game's place. What stands in that place is Scene content. */
export interface Look {
  /** Degrees by which the 3D camera leans back from head-on. */
  readonly tiltDegrees: number;
  /** The game's signature colour, for the rails along the field and whatever pulses on the beat. */
  readonly accent: Color;
  /** The ground at the top and at the bottom of the field. */
  readonly far: Color;
  readonly near: Color;
  /** The horizon, into which distant scenery fades, and the sky above it. Only 3D sees that far. */
  readonly haze: Color;
  readonly sky: Color;
  /** Whether bodies cast shadows on a floor at `FLOOR_Z`. */
  readonly shadows: boolean;
}

/** The floor lies a little under the plane of play. */
export const FLOOR_Z = -7;
/** Shadows lie just above the lines on the floor, so that those are shaded too. */
export const SHADOW_Z = FLOOR_Z + 0.2;
/** Where the ground meets the sky, beyond the top of the field. */
export const HORIZON_Y = -70;
/** Where the floor ends, on the viewer's side. What lies on it has faded away by then. */
export const GROUND_BOTTOM = FIELD_HEIGHT + 100;
/** Past the field, a ribbon fades away by here. */
export const RIBBONS_BOTTOM = FIELD_HEIGHT + 20;

export const EMPTY_LOOK: Look = {
  tiltDegrees: 29,
  accent: 0x40a0ff,
  far: 0,
  near: 0,
  haze: 0,
  sky: 0,
  shadows: false,
};
