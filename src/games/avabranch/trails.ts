import { BLACK, mix } from '../../core/color';
import { RIBBONS_BOTTOM } from '../../core/look';
import { clamp, wrap } from '../../core/maths';
import type { Ribbons } from '../../core/ribbons';
import { LINE_COLORS } from './art';
import { handlingOf } from './effects';
import { TRAIL_TICKS } from './lines';
import { HEAD_Y, scrollOf } from './pace';
import type { AvabranchState, Line } from './state';

const WIDTH_PER_RADIUS = 1.2;
const TRAIL_GLOW = 0.55;
const DEAD_DIMMING = 0.55;
const TICKS_PER_JOINT = 2;
/** Each joint is the mean of the head's places this many ticks either side, which rounds the corners. */
const ROUNDING_TICKS = 3;
/** A joint that bends the line less than this is left out. */
const LEAST_BEND = 0.01;

/** The trail of a dead line goes dark and drifts away down the field. */
export function drawLineTrail(ribbons: Ribbons, state: AvabranchState, line: Line): void {
  const now = state.tick - state.wreckTicks;
  const oldest = Math.max(line.firstTick, now - Math.ceil((RIBBONS_BOTTOM - HEAD_Y) / state.fall));
  if (line.lastTick <= oldest) return;

  const scroll = scrollOf(state);
  const color = LINE_COLORS[line.hue];
  const width = handlingOf(state).radius * WIDTH_PER_RADIUS;
  if (line.alive) ribbons.begin(width, color, state.bonus ? 1 : TRAIL_GLOW).point(line.x, HEAD_Y, line.dx, 0);
  else
    ribbons
      .begin(width, mix(color, BLACK, DEAD_DIMMING))
      .point(line.x, HEAD_Y + (now - line.lastTick) * state.fall, 0, scroll);
  // Joints keep to the same ticks from frame to frame, or the curves would crawl.
  const newest = line.lastTick - 1 - wrap(line.lastTick - 1, TICKS_PER_JOINT);
  for (let tick = newest; tick > oldest; tick -= TICKS_PER_JOINT) {
    const x = roundedX(line, tick);
    const bend = roundedX(line, tick - TICKS_PER_JOINT) + roundedX(line, tick + TICKS_PER_JOINT) - 2 * x;
    if (Math.abs(bend) >= LEAST_BEND) ribbons.point(x, HEAD_Y + (now - tick) * state.fall, 0, scroll);
  }
  ribbons.point(roundedX(line, oldest), HEAD_Y + (now - oldest) * state.fall, 0, scroll);
}

function roundedX({ trail, firstTick, lastTick }: Line, tick: number): number {
  let sum = 0;
  for (let near = tick - ROUNDING_TICKS; near <= tick + ROUNDING_TICKS; near++) {
    sum += trail[wrap(clamp(near, firstTick, lastTick), TRAIL_TICKS)];
  }
  return sum / (2 * ROUNDING_TICKS + 1);
}
