import { FIELD_HEIGHT, FIELD_WIDTH, perSecond } from '../../core/field';
import { angleOf, approach, clamp, cosine, length, lerp, sine, TAU, wrap } from '../../core/maths';
import { moveBy, moveTo, place } from '../../core/mover';
import { fireAtShip, mayFire } from './bullets';
import { beginAttack, isLastStand } from './dives';
import { moor } from './formation';
import { KINDS } from './kinds';
import { type GalaxianPost, type GalaxianState, type Kite, NO_LEADER } from './state';
import { diveSpeed } from './waves';

const DOWN = Math.PI;
const LOOP_RADIUS = 14;
const SWOOP_TURN_RADIUS = 30;
/** Radians from straight down: the most that a diver aims off, and the most with its weave on top. */
const MAX_AIM = 0.8;
const MAX_SLANT = 1.15;
/** A diver this near the ship's row holds its course, so that a late dodge works. */
const COMMIT_DISTANCE = 42;
/** No shot comes from nearer than this above the ship. */
const POINT_BLANK = 62;
const ROUND_SPACING = 20;
const SIDE_MARGIN = 7;
const OUT_OF_SIGHT = 12;
const RETURN_SPEED = perSecond(70);
/** A returning kite swings upright over this last stretch. */
const FLARE_DISTANCE = 26;
/** Escorts fly ahead of their leader, where they can be shot first. */
const WING_X = 15;
const WING_Y = 12;
const CLOSING_SPEED = perSecond(40);
const LEAN_EASING = 0.12;

export function flyDivers(state: GalaxianState, post: GalaxianPost): void {
  if (state.diverCount === 0) return;
  for (const kite of state.kites) {
    if (!kite.alive || kite.flight === 'moored') continue;
    kite.flightTicks++;
    if (kite.flight === 'returning') flyHome(state, kite);
    else attack(state, kite, post);
  }
}

function attack(state: GalaxianState, kite: Kite, post: GalaxianPost): void {
  if (kite.leader === NO_LEADER) steer(state, kite);
  else keepStation(kite, state.kites[kite.leader]);
  if (kite.flight !== 'swooping') return;

  if (kite.rounds > 0 && kite.y >= kite.nextRoundY && kite.y < state.ship.y - POINT_BLANK && mayFire(state)) {
    kite.rounds--;
    kite.nextRoundY = kite.y + ROUND_SPACING;
    if (fireAtShip(state, kite.x, kite.y, 0)) post('EnemyDidFire', kite.x, kite.y, 0, kite.kind);
  }
  if (kite.y > FIELD_HEIGHT + OUT_OF_SIGHT) reenter(state, kite);
}

function steer(state: GalaxianState, kite: Kite): void {
  const speed = diveSpeed(state) * KINDS[kite.kind].pace;
  const peeling = kite.flight === 'peeling';
  const sharpest = speed / (peeling ? LOOP_RADIUS : SWOOP_TURN_RADIUS);
  const turn = peeling ? kite.side * sharpest : clamp(turnWanted(state, kite), -sharpest, sharpest);
  kite.heading += turn;
  kite.lean = lerp(kite.lean, turn / sharpest, LEAN_EASING);
  if (peeling && Math.abs(kite.heading) >= DOWN) kite.flight = 'swooping';
  glideTo(kite, kite.x + sine(kite.heading) * speed, kite.y - cosine(kite.heading) * speed);
}

/** The turn that would put a diver on its weaving course for the ship. */
function turnWanted({ ship }: GalaxianState, kite: Kite): number {
  if (ship.y - kite.y < COMMIT_DISTANCE) return 0;
  const { weave, weaveTicks } = KINDS[kite.kind];
  const aim = clamp(angleOf(ship.y - kite.y, kite.x - ship.x), -MAX_AIM, MAX_AIM);
  const slant = aim + kite.side * weave * sine((TAU * kite.flightTicks) / weaveTicks);
  return DOWN + clamp(slant, -MAX_SLANT, MAX_SLANT) - wrap(kite.heading, TAU);
}

function keepStation(escort: Kite, leader: Kite): void {
  escort.flight = leader.flight;
  escort.heading = leader.heading;
  escort.lean = leader.lean;
  glideTo(
    escort,
    approach(escort.x + leader.dx, leader.x + escort.side * WING_X, CLOSING_SPEED),
    approach(escort.y + leader.dy, leader.y + WING_Y, CLOSING_SPEED),
  );
}

function glideTo(kite: Kite, x: number, y: number): void {
  moveTo(kite, clamp(x, SIDE_MARGIN, FIELD_WIDTH - SIDE_MARGIN), y);
}

/** A leader's escorts fly on by themselves. */
export function dismissEscorts({ kites }: GalaxianState, leader: Kite): void {
  if (leader.escorts === 0) return;
  const index = kites.indexOf(leader);
  for (const kite of kites) if (kite.leader === index) kite.leader = NO_LEADER;
}

function reenter(state: GalaxianState, kite: Kite): void {
  dismissEscorts(state, kite);
  beginAttack(state, kite);
  place(kite, state.formation.x + kite.slotX, -OUT_OF_SIGHT);
  kite.heading = DOWN;
  kite.lean = 0;
  if (!isLastStand(state)) kite.flight = 'returning';
}

function flyHome(state: GalaxianState, kite: Kite): void {
  const { formation } = state;
  const gapX = formation.x + kite.slotX - kite.x;
  const gapY = formation.y + kite.slotY - kite.y;
  const distance = length(gapX, gapY);
  const share = RETURN_SPEED / Math.max(distance, RETURN_SPEED);
  moveBy(kite, gapX * share, gapY * share);
  kite.heading = kite.side * DOWN * Math.min(1, distance / FLARE_DISTANCE);
  if (share < 1) return;
  moor(kite);
  state.diverCount--;
}
