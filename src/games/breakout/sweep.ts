import type { Ball, Solid } from './state';

// The ball collides as a square. Every bounce then mirrors its heading on one axis or both, so no brick's
// corner can send it flat or straight up.

export const BALL_RADIUS = 3;
/** Distances closer than this are the same, whatever rounding has done to them. */
export const TOUCHING = 1e-6;

/** What the ball can meet on a solid. A corner is no face, so at a seam the neighbour's face decides. */
export const CORNER = 1;
export const SIDE = 2;
export const TOP_OR_BOTTOM = 4;

/** A straight stretch of flight. Sweeps write its length in place, because engines box a returned fraction. */
export interface Leg {
  length: number;
}

/** Ends the leg where the ball meets this solid, and returns the part met. Returns 0 if it flies clear. */
export function sweep(ball: Ball, leg: Leg, solid: Solid): number {
  // On each axis, the ball is level with the solid for a span of its flight, either side of a midpoint.
  const middleX = (solid.x - ball.x) / ball.headingX;
  const middleY = (solid.y - ball.y) / ball.headingY;
  const spanX = (solid.width / 2 + BALL_RADIUS) / Math.abs(ball.headingX);
  const spanY = (solid.height / 2 + BALL_RADIUS) / Math.abs(ball.headingY);
  const entryX = middleX - spanX;
  const entryY = middleY - spanY;
  const entry = Math.max(0, entryX, entryY);
  if (entry > leg.length || Math.min(middleX + spanX, middleY + spanY) <= entry + TOUCHING) return 0;
  leg.length = entry;
  return entryX > entryY + TOUCHING ? SIDE : entryY > entryX + TOUCHING ? TOP_OR_BOTTOM : CORNER;
}

const probe: Leg = { length: TOUCHING };

/** The part of a solid that the ball is flying into at this instant, or 0. */
export function partMet(ball: Ball, solid: Solid): number {
  probe.length = TOUCHING;
  return sweep(ball, probe, solid);
}

/** One reflection for all the parts met at once. */
export function reflect(ball: Ball, parts: number): void {
  if (parts & SIDE) ball.headingX = -ball.headingX;
  if (parts & TOP_OR_BOTTOM || parts === CORNER) ball.headingY = -ball.headingY;
}
