import { boxesOverlap, type Size } from '../../core/collision';
import { seconds } from '../../core/field';
import { dismissEscorts } from './flight';
import { FLAGSHIP, KINDS, KITE_SIZE } from './kinds';
import { type GalaxianPost, type GalaxianState, type Kite, NO_LEADER, type Shot } from './state';

export const SHOT_SIZE: Size = { width: 2, height: 7 };
export const RECOIL_TICKS = 8;

const CEASEFIRE_TICKS = seconds(4);
const DIVING_MULTIPLIER = 2;
const LEADER_POINTS_BY_ESCORTS = [150, 200, 300];
const CLEAN_SWEEP_POINTS = 800;

/** Whether a kite stopped this shot. */
export function hitKites(state: GalaxianState, shot: Shot, post: GalaxianPost): boolean {
  for (const kite of state.kites) {
    if (!kite.alive || !boxesOverlap(shot, SHOT_SIZE, kite, KITE_SIZE)) continue;
    if (kite.flight === 'moored' && kite.armour > 0) {
      kite.armour--;
      kite.recoilTicks = RECOIL_TICKS;
      post('ArmourWasHit', shot.x, kite.y + KITE_SIZE.height / 2, kite.armour, kite.kind);
    } else {
      killKite(state, kite, post);
    }
    return true;
  }
  return false;
}

function isAttacking({ flight }: Kite): boolean {
  return flight === 'peeling' || flight === 'swooping';
}

function worth(kite: Kite): number {
  const { points } = KINDS[kite.kind];
  if (!isAttacking(kite)) return points;
  if (kite.kind !== FLAGSHIP) return points * DIVING_MULTIPLIER;
  return kite.escortsLost === 2 ? CLEAN_SWEEP_POINTS : LEADER_POINTS_BY_ESCORTS[kite.escorts];
}

export function killKite(state: GalaxianState, kite: Kite, post: GalaxianPost): void {
  const points = worth(kite);
  state.score += points;
  kite.alive = false;
  state.kiteCount--;
  if (kite.flight !== 'moored') state.diverCount--;
  if (kite.leader !== NO_LEADER) state.kites[kite.leader].escortsLost++;

  const routed = kite.kind === FLAGSHIP && isAttacking(kite);
  if (routed) {
    dismissEscorts(state, kite);
    state.ceasefireTicks = CEASEFIRE_TICKS;
  }
  post(routed ? 'FlagshipWasHit' : 'EnemyWasHit', kite.x, kite.y, points, kite.kind);
}
