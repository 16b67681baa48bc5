import { FIELD_HEIGHT, FIELD_WIDTH } from '../../core/field';
import type { Solid } from './state';

export const WALL_THICKNESS = 10;
/** The inner faces of the walls. */
export const LEFT_X = WALL_THICKNESS;
export const RIGHT_X = FIELD_WIDTH - WALL_THICKNESS;
export const CEILING_Y = WALL_THICKNESS;
export const MIDDLE_X = FIELD_WIDTH / 2;

export const CEILING: Solid = { x: MIDDLE_X, y: CEILING_Y / 2, width: FIELD_WIDTH, height: WALL_THICKNESS };

function sideWall(x: number): Solid {
  return { x, y: FIELD_HEIGHT / 2, width: WALL_THICKNESS, height: FIELD_HEIGHT };
}

export const WALLS: readonly Solid[] = [sideWall(LEFT_X / 2), sideWall(FIELD_WIDTH - LEFT_X / 2), CEILING];

/** Just under the field. A ball that touches it is lost. */
export const PIT: Solid = { ...CEILING, y: FIELD_HEIGHT + WALL_THICKNESS / 2 };
