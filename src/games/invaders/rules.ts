import { FIELD_WIDTH, seconds } from '../../core/field';
import { createGameState } from '../../core/game';
import type { Input } from '../../core/input';
import { createMover, halt } from '../../core/mover';
import { clearPool } from '../../core/pool';
import { createBombs, dropBombs, FIRST_BOMB_TICKS, flyBombs } from './bombs';
import { createCannon, fire, flyShot, steerCannon } from './cannon';
import { bottomOf, createFormation, LANDING_Y, march } from './formation';
import { createSaucer, flySaucer } from './saucer';
import { createShields, trampleShields } from './shields';
import type { InvadersPost, InvadersState } from './state';

const STARTING_LIVES = 3;
const EXTRA_LIFE_SCORE = 250;
const EXPLOSION_TICKS = seconds(2);
const IMMUNITY_TICKS = seconds(2);
const BREAK_TICKS = seconds(1.8);

export function start(seed: number): InvadersState {
  return {
    ...createGameState(seed, STARTING_LIVES),
    ...createWave(1),
    cannon: createCannon(0),
    shot: { ...createMover(), alive: false },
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
  if (state.cannon.explodingTicks > 0) smoulder(state, post);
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
  awardExtraLife(state, post);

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

function awardExtraLife(state: InvadersState, post: InvadersPost): void {
  if (state.extraLifeGiven || state.score < EXTRA_LIFE_SCORE) return;
  state.extraLifeGiven = true;
  state.lives++;
  post('PlayerDidGainLife', state.cannon.x, state.cannon.y);
}

/** Everything stands still while the cannon burns. */
function destroyCannon(state: InvadersState, livesLost: number, post: InvadersPost): void {
  state.lives -= livesLost;
  state.cannon.explodingTicks = EXPLOSION_TICKS;
  clearTheAir(state);
  halt(state.formation);
  halt(state.saucer);
  post('PlayerWasHit', state.cannon.x, state.cannon.y);
}

function clearTheAir(state: InvadersState): void {
  clearPool(state.bombs);
  state.shot.alive = false;
}

function smoulder(state: InvadersState, post: InvadersPost): void {
  if (--state.cannon.explodingTicks > 0) return;
  if (state.lives === 0) {
    state.outcome = 'lost';
    post('GameDidEnd', state.cannon.x, state.cannon.y, state.score);
    return;
  }
  state.cannon = createCannon(IMMUNITY_TICKS);
  post('PlayerDidRespawn', state.cannon.x, state.cannon.y);
}

function restBetweenWaves(state: InvadersState, input: Input): void {
  steerCannon(state, input);
  if (--state.breakTicks === 0) Object.assign(state, createWave(++state.level));
}
