import { FIELD_WIDTH, seconds } from '../../core/field';
import { createGameState } from '../../core/game';
import type { Input } from '../../core/input';
import { awardExtraLife, createCraft, explode, smoulder } from '../../core/lives';
import { createMover } from '../../core/mover';
import { createBullets, fireFromFormation, flyBullets } from './bullets';
import { launchDives } from './dives';
import { flyDivers } from './flight';
import { createKites, muster, sway } from './formation';
import { createLoom, flyLoom, summonLoom } from './loom';
import { createShots, fire, flyShots, SHIP_HOME, steerShip, strikeShip } from './ship';
import type { GalaxianPost, GalaxianState } from './state';
import { isLoomWave, ticksBetweenDives, waveFor } from './waves';

const STARTING_LIVES = 3;
const EXTRA_LIFE_SCORE = 7000;
const BREAK_TICKS = seconds(1.8);

export function start(seed: number): GalaxianState {
  const state: GalaxianState = {
    ...createGameState(seed, STARTING_LIVES),
    extraLifeGiven: false,
    ship: { ...createCraft(SHIP_HOME), reloadTicks: 0, lean: 0 },
    shots: createShots(),
    bullets: createBullets(),
    formation: createMover(),
    kites: createKites(),
    kiteCount: 0,
    diverCount: 0,
    loom: createLoom(),
    waveTicks: 0,
    ticksUntilDive: 0,
    formationReloadTicks: 0,
    ceasefireTicks: 0,
    breakTicks: 0,
  };
  beginWave(state, 1);
  return state;
}

export function beginWave(state: GalaxianState, level: number): void {
  state.level = level;
  state.waveTicks = 0;
  state.ceasefireTicks = 0;
  state.ticksUntilDive = ticksBetweenDives(state);
  muster(state, waveFor(level));
  if (isLoomWave(level)) summonLoom(state);
}

export function step(state: GalaxianState, input: Input, post: GalaxianPost): void {
  const { ship } = state;
  if (ship.explodingTicks > 0) {
    smoulder(state, ship, SHIP_HOME, post);
  } else {
    steerShip(state, input);
    fire(state, input, post);
  }

  if (state.breakTicks === 0) moveEnemies(state, post);
  else if (--state.breakTicks === 0) beginWave(state, state.level + 1);

  flyBullets(state);
  flyShots(state, post);
  if (strikeShip(state, post)) explode(state, ship, 1, post);
  if (state.outcome === 'playing') awardExtraLife(state, ship, EXTRA_LIFE_SCORE, post);

  if (state.breakTicks === 0 && state.kiteCount === 0 && !state.loom.alive) {
    state.breakTicks = BREAK_TICKS;
    post('WaveDidClear', FIELD_WIDTH / 2, state.formation.y, state.level);
  }
}

function moveEnemies(state: GalaxianState, post: GalaxianPost): void {
  if (state.waveTicks++ === 0)
    post(state.loom.alive ? 'MotherShipDidAppear' : 'WaveDidBegin', FIELD_WIDTH / 2, 0, state.level);
  if (state.ceasefireTicks > 0) state.ceasefireTicks--;
  sway(state);
  flyLoom(state, post);
  flyDivers(state, post);
  launchDives(state, post);
  fireFromFormation(state, post);
}
