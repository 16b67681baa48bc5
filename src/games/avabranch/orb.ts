import { FIELD_HEIGHT, seconds } from '../../core/field';
import { length } from '../../core/maths';
import { moveBy, place } from '../../core/mover';
import { randomIndex } from '../../core/random';
import { EFFECT_TICKS, EFFECTS, handlingOf } from './effects';
import { laneX } from './lane';
import { middleX, reviveLine } from './lines';
import { HEAD_Y, ticksToHeads } from './pace';
import type { AvabranchPost, AvabranchState, Line } from './state';

export const ORB_RADIUS = 7;
const DROP_TICK = seconds(4);

/** The orb falls in the lane, so it is never inside a block. */
export function dropOrb(state: AvabranchState, post: AvabranchPost): void {
  if (state.levelTicks !== DROP_TICK) return;
  const { orb } = state;
  orb.alive = true;
  orb.hue = randomIndex(state.random, state.lines.length);
  place(orb, laneX(state.laneSeed, state.tick + ticksToHeads(state, -ORB_RADIUS)), -ORB_RADIUS);
  post('OrbDidAppear', orb.x, 0, 0, orb.hue);
}

export function moveOrb(state: AvabranchState, post: AvabranchPost): void {
  const { orb } = state;
  if (!orb.alive) return;
  moveBy(orb, 0, state.fall);
  orb.alive = orb.y < FIELD_HEIGHT + ORB_RADIUS;
  const reach = ORB_RADIUS + handlingOf(state).radius;
  for (const line of state.lines) {
    if (orb.alive && line.alive && length(line.x - orb.x, line.y - orb.y) < reach) catchOrb(state, line, post);
  }
}

function catchOrb(state: AvabranchState, catcher: Line, post: AvabranchPost): void {
  const { orb } = state;
  const line = state.lines[orb.hue];
  orb.alive = false;
  if (line.alive) {
    state.effectHue = orb.hue;
    state.effectTicks = EFFECT_TICKS;
    post(EFFECTS[orb.hue].notification, orb.x, orb.y, 0, orb.hue);
  } else {
    reviveLine(state, line, catcher, post);
  }
}

export function wearOffEffect(state: AvabranchState, post: AvabranchPost): void {
  if (state.effectTicks > 0 && --state.effectTicks === 0) post('EffectDidEnd', middleX(state), HEAD_Y);
}
