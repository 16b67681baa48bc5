import { FIELD_WIDTH, seconds } from '../../core/field';
import { createGameState } from '../../core/game';
import type { Input } from '../../core/input';
import { createMover, halt } from '../../core/mover';
import { randomIndex } from '../../core/random';
import { createBlocks, dropBlocks, moveBlocks } from './blocks';
import { BRANCH } from './controls';
import { crashLines, createLines, middleX, STARTING_LINES, steerBranched, steerMerged } from './lines';
import { dropOrb, moveOrb, wearOffEffect } from './orb';
import { fallSpeed, HEAD_Y, LEVEL_TICKS } from './pace';
import { earnPoints } from './score';
import type { AvabranchPost, AvabranchState } from './state';

const LANE_SEEDS = 1_000_000;
/** The world stands still for a moment, so that the player sees what ended the run. */
const WRECK_TICKS = seconds(1);

export function start(seed: number): AvabranchState {
  const common = createGameState(seed, STARTING_LINES);
  return {
    lines: createLines(),
    branched: false,
    bonus: false,
    multiplierTicks: 0,
    levelTicks: 0,
    fall: fallSpeed(1, 0),
    distance: 0,
    blocks: createBlocks(),
    blocksDropped: 0,
    laneSeed: randomIndex(common.random, LANE_SEEDS),
    orb: { alive: false, hue: 0, ...createMover() },
    effectHue: 0,
    effectTicks: 0,
    wreckTicks: 0,
    ...common,
  };
}

export function step(state: AvabranchState, input: Input, post: AvabranchPost): void {
  if (state.lives > 0) race(state, input, post);
  else smoulder(state, post);
}

function race(state: AvabranchState, input: Input, post: AvabranchPost): void {
  state.fall = fallSpeed(state.level, ++state.levelTicks);
  state.distance += state.fall;
  wearOffEffect(state, post);
  steer(state, input, post);
  moveBlocks(state);
  moveOrb(state, post);
  crashLines(state, post);
  earnPoints(state, post);
  dropBlocks(state);
  dropOrb(state, post);
  if (state.levelTicks === LEVEL_TICKS) startNextLevel(state, post);
}

function steer(state: AvabranchState, input: Input, post: AvabranchPost): void {
  if (input.pressed & BRANCH) {
    state.branched = !state.branched;
    post(state.branched ? 'LinesDidBranch' : 'LinesDidMerge', middleX(state), HEAD_Y, state.lives);
  }
  if (state.branched) steerBranched(state, input);
  else steerMerged(state, input);
}

function startNextLevel(state: AvabranchState, post: AvabranchPost): void {
  state.level++;
  state.levelTicks = 0;
  state.blocksDropped = 0;
  post('LevelDidStart', FIELD_WIDTH / 2, 0, state.level);
}

function smoulder(state: AvabranchState, post: AvabranchPost): void {
  for (const block of state.blocks) halt(block);
  halt(state.orb);
  if (++state.wreckTicks < WRECK_TICKS) return;
  state.outcome = 'lost';
  post('GameDidEnd', FIELD_WIDTH / 2, HEAD_Y, state.score);
}
