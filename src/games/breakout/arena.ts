import { FIELD_HEIGHT, FIELD_WIDTH } from '../../core/field';
import type { Solid } from './state';

const WALL_THICKNESS = 10;
/** The inner faces of the walls. */
export const LEFT_X = WALL_THICKNESS;
export const RIGHT_X = FIELD_WIDTH - WALL_THICKNESS;
export const CEILING_Y = WALL_THICKNESS;
export const MIDDLE_X = FIELD_WIDTH / 2;

function crossWall(y: number): Solid {
  return { x: MIDDLE_X, y, width: FIELD_WIDTH, height: WALL_THICKNESS };
}

function sideWall(x: number): Solid {
  return { x, y: FIELD_HEIGHT / 2, width: WALL_THICKNESS, height: FIELD_HEIGHT };
}

export const CEILING: Solid = crossWall(CEILING_Y / 2);
export const WALLS: readonly Solid[] = [sideWall(LEFT_X / 2), sideWall(FIELD_WIDTH - LEFT_X / 2), CEILING];

/** Just under the field. A ball that touches it is lost. */
export const PIT: Solid = crossWall(FIELD_HEIGHT + WALL_THICKNESS / 2);
