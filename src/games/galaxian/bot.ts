import type { Size } from '../../core/collision';
import { FIRE, LEFT, RIGHT } from '../../core/controls';
import { FIELD_WIDTH } from '../../core/field';
import { hold, type Input } from '../../core/input';
import { clamp } from '../../core/maths';
import type { Mover } from '../../core/mover';
import { countAlive } from '../../core/pool';
import { noise } from '../../core/random';
import { BULLET_SIZE } from './bullets';
import { DOWN, UP } from './controls';
import { swayX } from './formation';
import { KITE_SIZE } from './kinds';
import { SHIP_HOME, SHIP_RANGE, SHIP_SIZE, SHIP_SPEED, SHOT_SPEED } from './ship';
import type { GalaxianState } from './state';

// The bot looks, picks the best of nine moves, and holds it until it looks again. A slower player looks less often,
// notices a new threat later, misjudges its path by more and overlooks more of them, above all in a crowded sky.

/** Looks in the time of one reaction. */
const LOOKS_PER_REACTION = 4;
/** Field units of error for each tick of reaction. */
const AIM_ERROR_PER_TICK = 0.3;
const PATH_ERROR_PER_TICK = 0.17;
const AIM_DRIFT_TICKS = 45;
/** The chance of overlooking a threat, for each cubed tick of reaction and each bullet in the air. */
const LAPSE_PER_TICK_CUBED = 0.0000014;
/** It imagines making a move for this long, and then waiting to see what comes. */
const MOVE_TICKS = 14;
const FORESIGHT_TICKS = 36;
const FORESIGHT_STEP = 3;
const ELBOW_ROOM = 5;
/** Field units off its aim that it will go to gain one unit of room. */
const CAUTION = 30;
const HOME_ROW_PULL = 0.3;
/** Field units that it will travel for a diver, which pays double and falls to one shot. */
const DIVER_WORTH = 30;
const DIVER_TOO_NEAR = 55;

const MOVES = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].map((across) => {
    const speed = across !== 0 && down !== 0 ? SHIP_SPEED * Math.SQRT1_2 : SHIP_SPEED;
    return { bits: [LEFT, 0, RIGHT][across + 1] | [UP, 0, DOWN][down + 1], dx: across * speed, dy: down * speed };
  }),
);
/** Scratch space: what each move would cost, filled anew at every look. */
const costs = new Float64Array(MOVES.length);

export function bot(state: GalaxianState, input: Input, reactionTicks: number): void {
  const lookTicks = Math.max(1, Math.round(reactionTicks / LOOKS_PER_REACTION));
  hold(input, state.tick % lookTicks === 0 ? chooseMove(state, reactionTicks, lookTicks) | FIRE : input.held);
}

function chooseMove(state: GalaxianState, reactionTicks: number, lookTicks: number): number {
  const { ship, tick } = state;
  const wobble = noise(Math.floor(tick / AIM_DRIFT_TICKS), state.level) * 2 - 1;
  const aim = chooseAim(state, reactionTicks) + wobble * reactionTicks * AIM_ERROR_PER_TICK;
  for (let index = 0; index < MOVES.length; index++) {
    const { dx, dy } = MOVES[index];
    const offRow = Math.abs(ship.y + dy * lookTicks - SHIP_HOME.y);
    costs[index] = Math.abs(ship.x + dx * lookTicks - aim) + offRow * HOME_ROW_PULL;
  }
  weighThreats(state, reactionTicks);
  let best = 0;
  for (let index = 1; index < MOVES.length; index++) if (costs[index] < costs[best]) best = index;
  return MOVES[best].bits;
}

/** Where to stand so that a shot meets the core, or else the handiest kite. */
function chooseAim({ ship, kites, loom, formation, waveTicks }: GalaxianState, reactionTicks: number): number {
  if (loom.alive) return swayX(waveTicks + (ship.y - loom.y) / SHOT_SPEED);
  let aim = FIELD_WIDTH / 2;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const kite of kites) {
    const gap = ship.y - kite.y;
    if (!kite.alive || gap < DIVER_TOO_NEAR) continue;
    const diving = kite.flight === 'swooping' && kite.flightTicks > reactionTicks;
    const drift = diving ? (kite.dx * gap) / (SHOT_SPEED + kite.dy) : swayX(waveTicks + gap / SHOT_SPEED) - formation.x;
    const cost = Math.abs(kite.x + drift - ship.x) - (diving ? DIVER_WORTH : 0);
    if (cost >= leastCost) continue;
    leastCost = cost;
    aim = kite.x + drift;
  }
  return aim;
}

function weighThreats(state: GalaxianState, reactionTicks: number): void {
  const { bullets, kites, tick } = state;
  const lapse = reactionTicks * reactionTicks * reactionTicks * LAPSE_PER_TICK_CUBED * countAlive(bullets);
  // A lapse, and a wrong idea of a path, each last for one reaction.
  const glance = Math.floor(tick / Math.max(1, reactionTicks));
  const error = reactionTicks * PATH_ERROR_PER_TICK;
  for (let index = 0; index < bullets.length; index++) {
    const bullet = bullets[index];
    if (!bullet.alive || bullet.age < reactionTicks || noise(glance, index) < lapse) continue;
    weigh(state.ship, bullet, BULLET_SIZE, (noise(index, glance) * 2 - 1) * error);
  }
  for (let index = 0; index < kites.length; index++) {
    const kite = kites[index];
    if (!kite.alive || kite.flight !== 'swooping' || noise(glance, -index) < lapse) continue;
    weigh(state.ship, kite, KITE_SIZE, (noise(-index, glance) * 2 - 1) * error);
  }
}

/** Charges each move for how near it would come to a threat that flew straight on. Sooner is worse. */
function weigh(ship: Mover, threat: Mover, size: Size, misjudgedX: number): void {
  if (threat.y + threat.dy * FORESIGHT_TICKS < SHIP_RANGE.top - size.height) return;
  const reachX = (SHIP_SIZE.width + size.width) / 2 + ELBOW_ROOM;
  const reachY = (SHIP_SIZE.height + size.height) / 2 + ELBOW_ROOM;
  for (let index = 0; index < MOVES.length; index++) {
    const { dx, dy } = MOVES[index];
    let worst = 0;
    for (let ahead = FORESIGHT_STEP; ahead <= FORESIGHT_TICKS; ahead += FORESIGHT_STEP) {
      const moved = Math.min(ahead, MOVE_TICKS);
      const x = clamp(ship.x + dx * moved, SHIP_RANGE.left, SHIP_RANGE.right);
      const y = clamp(ship.y + dy * moved, SHIP_RANGE.top, SHIP_RANGE.bottom);
      const overlap = Math.min(
        reachX - Math.abs(threat.x + misjudgedX + threat.dx * ahead - x),
        reachY - Math.abs(threat.y + threat.dy * ahead - y),
      );
      worst = Math.max(worst, overlap * (1 - ahead / (FORESIGHT_TICKS + FORESIGHT_STEP)));
    }
    costs[index] += worst * CAUTION;
  }
}
