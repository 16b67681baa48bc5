import { FIRE, LEFT, RIGHT, steerToward } from '../../core/controls';
import { FIELD_WIDTH, perSecond } from '../../core/field';
import { hold, type Input } from '../../core/input';
import { clamp } from '../../core/maths';
import { noise } from '../../core/random';
import { BOMB_SIZE } from './bombs';
import { CANNON_MARGIN, CANNON_SIZE, CANNON_SPEED, CANNON_Y, SHOT_SPEED } from './cannon';
import { leftmostX, lowestInColumn, NO_SLOT, rightmostX, rowOf, slotX, slotY } from './formation';
import { SHIELD_SHAPE, SHIELD_Y } from './shields';
import type { Formation, InvadersState } from './state';

/** A slower player also aims worse: field units of error for each tick of reaction. */
const AIM_ERROR_PER_TICK = 0.45;
const AIM_SLACK = 1.5;
const FIRE_WITHIN = 5;
/** Bombs further off than this are not yet worth dodging. */
const DODGE_TICKS = 34;
const DODGE_ROOM = (CANNON_SIZE.width + BOMB_SIZE.width) / 2 + 1.5;
/** The chance of overlooking a bomb, for each squared tick of reaction. */
const LAPSE_PER_TICK_SQUARED = 0.0005;
/** Field units that the bot will travel for an invader one row lower, or for one on the formation's edge. */
const LOW_ROW_WORTH = 9;
const EDGE_WORTH = 45;

export function bot(state: InvadersState, input: Input, reactionTicks: number): void {
  const wobble = noise(state.shotsFired, state.level) * 2 - 1;
  const offset = chooseAim(state) + wobble * reactionTicks * AIM_ERROR_PER_TICK - state.cannon.x;
  const wanted = steerToward(offset, AIM_SLACK);
  let move = wanted;
  if (danger(state, move, reactionTicks) > 0) move = safestMove(state, reactionTicks);
  hold(input, move | (Math.abs(offset) < FIRE_WITHIN ? FIRE : 0));
}

/** Where to stand: ahead of a near invader, preferring low ones and the columns that make the formation turn. */
function chooseAim(state: InvadersState): number {
  const { formation, cannon } = state;
  let aim = FIELD_WIDTH / 2;
  let leastCost = Number.POSITIVE_INFINITY;
  for (let column = formation.firstColumn; column <= formation.lastColumn; column++) {
    const slot = lowestInColumn(formation, column);
    if (slot === NO_SLOT) continue;
    const y = slotY(formation, slot);
    const x = slotX(formation, slot) + driftOver(formation, (CANNON_Y - y) / SHOT_SPEED);
    const onEdge = column === formation.firstColumn || column === formation.lastColumn;
    const blocked = y < SHIELD_Y && isUnderShield(state, x);
    const worth = rowOf(slot) * LOW_ROW_WORTH + (onEdge ? EDGE_WORTH : 0) - (blocked ? EDGE_WORTH : 0);
    const cost = Math.abs(x - cannon.x) - worth;
    if (cost >= leastCost) continue;
    leastCost = cost;
    aim = x;
  }
  return aim;
}

/** How far sideways the formation will be after some ticks, allowing for a turn. */
function driftOver(formation: Formation, ticks: number): number {
  if (formation.entering) return 0;
  const unturned = formation.x + formation.heading * perSecond(formation.speed) * ticks;
  return 2 * clamp(unturned, leftmostX(formation), rightmostX(formation)) - unturned - formation.x;
}

function isUnderShield({ shields }: InvadersState, x: number): boolean {
  const { width } = SHIELD_SHAPE.art;
  for (const shield of shields) {
    const column = Math.floor(x - shield.x + width / 2);
    if (column < 0 || column >= width) continue;
    for (let cell = column; cell < shield.cells.length; cell += width) if (shield.cells[cell]) return true;
  }
  return false;
}

function safestMove(state: InvadersState, reactionTicks: number): number {
  const left = danger(state, LEFT, reactionTicks);
  const right = danger(state, RIGHT, reactionTicks);
  if (danger(state, 0, reactionTicks) <= Math.min(left, right)) return 0;
  return left < right ? LEFT : RIGHT;
}

/** How squarely the bombs that the bot has noticed would strike if it kept to one move. */
function danger({ bombs, cannon, tick }: InvadersState, move: number, reactionTicks: number): number {
  const speed = move === 0 ? 0 : move === LEFT ? -CANNON_SPEED : CANNON_SPEED;
  let total = 0;
  for (const bomb of bombs) {
    if (!bomb.alive || bomb.age < reactionTicks) continue;
    if (noise(tick - bomb.age, bomb.kind) < reactionTicks * reactionTicks * LAPSE_PER_TICK_SQUARED) continue;
    const reach = (CANNON_SIZE.height + BOMB_SIZE.height) / 2;
    const arrives = Math.max(1, (CANNON_Y - reach - bomb.y) / bomb.dy);
    const passes = (CANNON_Y + reach - bomb.y) / bomb.dy;
    if (arrives > DODGE_TICKS || passes < 0) continue;
    const from = clamp(cannon.x + speed * arrives, CANNON_MARGIN, FIELD_WIDTH - CANNON_MARGIN);
    const to = clamp(cannon.x + speed * passes, CANNON_MARGIN, FIELD_WIDTH - CANNON_MARGIN);
    const gap = Math.abs(bomb.x - clamp(bomb.x, Math.min(from, to), Math.max(from, to)));
    total += Math.max(0, DODGE_ROOM - gap);
  }
  return total;
}
