import { FIELD_WIDTH } from '../../core/field';
import { chance, randomBetween } from '../../core/random';
import { isEntering, PITCH_X } from './formation';
import { FLAGSHIP, KINDS, RED } from './kinds';
import { type GalaxianPost, type GalaxianState, type Kite, NO_LEADER } from './state';
import { extraRounds, ticksBetweenDives } from './waves';

// Who attacks, and when. How they then fly is in flight.ts.

const LAST_STAND_KITES = 3;
const LEADER_CHANCE = 0.28;
/** The wait for the next dive, as shares of the wave's usual one. */
const SHORTEST_WAIT_SHARE = 0.7;
const LONGEST_WAIT_SHARE = 1.3;
const MAX_ESCORTS = 2;
/** A red kite moored within this distance across from its leader goes with it. */
const ESCORT_REACH = 2.5 * PITCH_X;
/** Field units by which a kite can be further in than the flank and still be picked. */
const FLANK_DEPTH = 1.5 * PITCH_X;
const FIRST_ROUND_Y = 78;

/** Whether so few are left that they attack without rest. */
export function isLastStand(state: GalaxianState): boolean {
  return state.kiteCount <= LAST_STAND_KITES && state.ship.explodingTicks === 0;
}

export function launchDives(state: GalaxianState, post: GalaxianPost): void {
  if (isEntering(state) || state.ship.explodingTicks > 0 || state.diverCount === state.kiteCount) return;
  if (!isLastStand(state) && --state.ticksUntilDive > 0) return;
  const { random } = state;
  state.ticksUntilDive = Math.ceil(
    ticksBetweenDives(state) * randomBetween(random, SHORTEST_WAIT_SHARE, LONGEST_WAIT_SHARE),
  );
  const side = chance(random, 0.5) ? 1 : -1;
  const leader = chance(random, LEADER_CHANCE) ? onFlank(state, side, true) : undefined;
  const kite = leader ?? onFlank(state, side, false);
  if (kite) dive(state, kite, post);
}

/** One of the outermost moored kites on a side. */
function onFlank({ kites, random }: GalaxianState, side: number, leadersOnly: boolean): Kite | undefined {
  let outermost: Kite | undefined;
  let furthest = -FIELD_WIDTH;
  for (const kite of kites) {
    if (!kite.alive || kite.flight !== 'moored' || (leadersOnly && kite.kind !== FLAGSHIP)) continue;
    const reach = kite.slotX * side + randomBetween(random, 0, FLANK_DEPTH);
    if (reach <= furthest) continue;
    furthest = reach;
    outermost = kite;
  }
  return outermost;
}

/** Sends a moored kite on an attack, with its escorts if it is a leader. */
export function dive(state: GalaxianState, kite: Kite, post: GalaxianPost): void {
  peelOff(state, kite, kite.slotX < 0 ? -1 : 1);
  if (kite.kind === FLAGSHIP) callEscorts(state, kite);
  post(kite.kind === FLAGSHIP ? 'FlagshipDidDive' : 'EnemyDidDive', kite.x, kite.y, kite.escorts, kite.kind);
}

function callEscorts(state: GalaxianState, leader: Kite): void {
  let wing = 0;
  for (const kite of state.kites) {
    if (leader.escorts === MAX_ESCORTS) return;
    if (!kite.alive || kite.kind !== RED || kite.flight !== 'moored') continue;
    if (Math.abs(kite.slotX - leader.slotX) > ESCORT_REACH) continue;
    wing = wing === 0 ? (kite.slotX < leader.slotX ? -1 : 1) : -wing;
    peelOff(state, kite, wing);
    kite.leader = state.kites.indexOf(leader);
    kite.rounds--;
    leader.escorts++;
  }
}

function peelOff(state: GalaxianState, kite: Kite, side: number): void {
  state.diverCount++;
  kite.flight = 'peeling';
  kite.side = side;
  kite.recoilTicks = 0;
  beginAttack(state, kite);
}

export function beginAttack(state: GalaxianState, kite: Kite): void {
  kite.flightTicks = 0;
  kite.rounds = KINDS[kite.kind].rounds + extraRounds(state);
  kite.nextRoundY = FIRST_ROUND_Y;
  kite.leader = NO_LEADER;
  kite.escorts = 0;
  kite.escortsLost = 0;
}
