import type { Ball, Solid } from './state';

// The ball collides as a square. Every bounce then mirrors its heading on one axis or both, so no brick's
// corner can send it flat or straight up.

export const BALL_RADIUS = 3;
/** Distances closer than this are the same, whatever rounding has done to them. */
export const TOUCHING = 1e-6;
export const NEVER = Number.POSITIVE_INFINITY;

/** What the ball can meet on a solid. A corner is no face, so at a seam the neighbour's face decides. */
export const CORNER = 1;
export const SIDE = 2;
export const TOP_OR_BOTTOM = 4;

/** How far the ball flies before it is level with a solid on one axis (`edge` -1), or past it (1). */
function crossing(offset: number, size: number, heading: number, edge: number): number {
  return offset / heading + (edge * (size / 2 + BALL_RADIUS)) / Math.abs(heading);
}

/** How far the ball flies before it touches a solid, or `NEVER`. Solids beyond `range` may be overlooked. */
export function distanceTo(ball: Ball, solid: Solid, range: number): number {
  const offsetY = solid.y - ball.y;
  if (Math.abs(offsetY) > solid.height / 2 + BALL_RADIUS + range) return NEVER;
  const offsetX = solid.x - ball.x;
  if (Math.abs(offsetX) > solid.width / 2 + BALL_RADIUS + range) return NEVER;

  const { headingX, headingY } = ball;
  const entry = Math.max(
    0,
    crossing(offsetX, solid.width, headingX, -1),
    crossing(offsetY, solid.height, headingY, -1),
  );
  const exit = Math.min(crossing(offsetX, solid.width, headingX, 1), crossing(offsetY, solid.height, headingY, 1));
  return exit > entry + TOUCHING ? entry : NEVER;
}

/** The part of a solid that the ball is flying into at this instant, or 0. */
export function partMet(ball: Ball, solid: Solid): number {
  if (distanceTo(ball, solid, TOUCHING) > TOUCHING) return 0;
  const sideLag =
    crossing(solid.x - ball.x, solid.width, ball.headingX, -1) -
    crossing(solid.y - ball.y, solid.height, ball.headingY, -1);
  return sideLag > TOUCHING ? SIDE : sideLag < -TOUCHING ? TOP_OR_BOTTOM : CORNER;
}

/** One reflection for all the parts met at once. */
export function reflect(ball: Ball, parts: number): void {
  if (parts & SIDE) ball.headingX = -ball.headingX;
  if (parts & TOP_OR_BOTTOM || parts === CORNER) ball.headingY = -ball.headingY;
}
