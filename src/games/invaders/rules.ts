import { FIELD_WIDTH, seconds } from '../../core/field';
import { createGameState } from '../../core/game';
import type { Input } from '../../core/input';
import { awardExtraLife, createCraft, explode, smoulder } from '../../core/lives';
import { createMover, halt } from '../../core/mover';
import { clearPool } from '../../core/pool';
import { createBombs, dropBombs, FIRST_BOMB_TICKS, flyBombs } from './bombs';
import { CANNON_HOME, fire, flyShot, steerCannon } from './cannon';
import { bottomOf, createFormation, LANDING_Y, march } from './formation';
import { createSaucer, flySaucer } from './saucer';
import { createShields, trampleShields } from './shields';
import type { InvadersPost, InvadersState } from './state';

const STARTING_LIVES = 3;
const EXTRA_LIFE_SCORE = 250;
const BREAK_TICKS = seconds(1.8);

export function start(seed: number): InvadersState {
  return {
    ...createGameState(seed, STARTING_LIVES),
    ...createWave(1),
    cannon: createCraft(CANNON_HOME),
    shot: { alive: false, ...createMover() },
    bombs: createBombs(),
    breakTicks: 0,
    extraLifeGiven: false,
  };
}

type Wave = Pick<InvadersState, 'formation' | 'shields' | 'saucer' | 'shotsFired' | 'bombsDropped' | 'ticksUntilBomb'>;

function createWave(wave: number): Wave {
  return {
    formation: createFormation(wave),
    shields: createShields(),
    saucer: createSaucer(),
    shotsFired: 0,
    bombsDropped: 0,
    ticksUntilBomb: FIRST_BOMB_TICKS,
  };
}

export function step(state: InvadersState, input: Input, post: InvadersPost): void {
  const speedBefore = state.formation.speed;
  if (state.cannon.explodingTicks > 0) smoulder(state, state.cannon, CANNON_HOME, post);
  else if (state.breakTicks > 0) restBetweenWaves(state, input);
  else fight(state, input, post);

  const { formation } = state;
  if (formation.speed !== speedBefore) post('EnemySpeedDidChange', FIELD_WIDTH / 2, formation.y, formation.speed);
}

function fight(state: InvadersState, input: Input, post: InvadersPost): void {
  const { formation, cannon } = state;
  steerCannon(state, input);
  march(formation);
  flySaucer(state, post);
  flyShot(state, post);
  awardExtraLife(state, cannon, EXTRA_LIFE_SCORE, post);

  if (formation.aliveCount === 0) {
    clearTheAir(state);
    state.saucer.alive = false;
    state.breakTicks = BREAK_TICKS;
    post('WaveDidClear', FIELD_WIDTH / 2, formation.y, state.level);
    return;
  }

  fire(state, input, post);
  trampleShields(state);
  if (bottomOf(formation) >= LANDING_Y) {
    post('EnemyDidLand', cannon.x, LANDING_Y);
    destroyCannon(state, state.lives, post);
  } else if (flyBombs(state, post)) {
    destroyCannon(state, 1, post);
  } else {
    dropBombs(state, post);
  }
}

/** Everything stands still while the cannon burns. */
function destroyCannon(state: InvadersState, livesLost: number, post: InvadersPost): void {
  explode(state, state.cannon, livesLost, post);
  clearTheAir(state);
  halt(state.formation);
  halt(state.saucer);
}

function clearTheAir(state: InvadersState): void {
  clearPool(state.bombs);
  state.shot.alive = false;
}

function restBetweenWaves(state: InvadersState, input: Input): void {
  steerCannon(state, input);
  if (--state.breakTicks === 0) Object.assign(state, createWave(++state.level));
}
