import { circleTouchesBox } from '../../core/collision';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../core/field';
import { createMover, moveBy, place } from '../../core/mover';
import { createPool, spawn } from '../../core/pool';
import { randomBetween, randomIndex } from '../../core/random';
import { handlingOf, THICK } from './effects';
import { LANE_TOP_SPEED, laneX } from './lane';
import { BREAK_TICKS, blocksInLevel, HEAD_Y, LEVEL_TICKS, ticksToHeads } from './pace';
import type { AvabranchPost, AvabranchState, Block, Line } from './state';

const MAX_BLOCKS = 20;
const MIN_SIDE = 4;
const MAX_SIDE = 40;
/** Room in the lane for steering by whole ticks, and for a fall that quickens on the way down. */
const LANE_SLACK = 2;
/** A block that slips by within this distance of a head strikes sparks. */
const GRAZE_GAP = 2.5;

export function createBlocks(): Block[] {
  return createPool(MAX_BLOCKS, () => ({
    alive: false,
    width: 0,
    height: 0,
    bornTick: 0,
    grazed: false,
    ...createMover(),
  }));
}

export function moveBlocks({ blocks, fall }: AvabranchState): void {
  for (const block of blocks) {
    if (!block.alive) continue;
    moveBy(block, 0, fall);
    block.alive = block.y - block.height / 2 < FIELD_HEIGHT + fall;
  }
}

/** Spaces a level's blocks evenly over the time that follows its break. */
export function dropBlocks(state: AvabranchState): void {
  const due = (blocksInLevel(state.level) * (state.levelTicks - BREAK_TICKS)) / (LEVEL_TICKS - BREAK_TICKS);
  if (state.blocksDropped >= due) return;
  const block = spawn(state.blocks);
  if (!block) return;
  state.blocksDropped++;
  block.bornTick = state.tick;
  block.grazed = false;
  do shapeBlock(state, block);
  while (crossesLane(state, block));
}

/** A block may overhang a wall and be cut off there. Otherwise the edges would be safer than the middle. */
function shapeBlock({ random }: AvabranchState, block: Block): void {
  const width = MIN_SIDE + randomIndex(random, MAX_SIDE - MIN_SIDE + 1);
  const uncutLeft = Math.round(randomBetween(random, MIN_SIDE - width, FIELD_WIDTH - MIN_SIDE));
  const left = Math.max(0, uncutLeft);
  block.width = Math.min(FIELD_WIDTH, uncutLeft + width) - left;
  block.height = MIN_SIDE + randomIndex(random, MAX_SIDE - MIN_SIDE + 1);
  place(block, left + block.width / 2, -block.height / 2);
}

function crossesLane(state: AvabranchState, block: Block): boolean {
  const x = laneX(state.laneSeed, state.tick + ticksToHeads(state, block.y));
  const wander = (LANE_TOP_SPEED * (block.height / 2 + THICK.radius)) / state.fall;
  return Math.abs(block.x - x) < block.width / 2 + THICK.radius + wander + LANE_SLACK;
}

/** Whether a head that stayed at `x` would be untouched for this many ticks. */
export function isClearAhead(state: AvabranchState, x: number, ticks: number): boolean {
  const { radius } = handlingOf(state);
  for (const block of state.blocks) {
    if (!block.alive || Math.abs(block.x - x) >= block.width / 2 + radius) continue;
    const reach = block.height / 2 + radius;
    if (block.y - reach < HEAD_Y && ticksToHeads(state, block.y + reach) < ticks) return false;
  }
  return true;
}

/** Returns whether a block touches the line's head, and announces those that only just miss it. */
export function meetBlocks(state: AvabranchState, line: Line, post: AvabranchPost): boolean {
  const { radius } = handlingOf(state);
  for (const block of state.blocks) {
    if (!block.alive || !circleTouchesBox(line, radius + GRAZE_GAP, block, block)) continue;
    if (circleTouchesBox(line, radius, block, block)) return true;
    if (block.grazed || block.y < HEAD_Y) continue;
    block.grazed = true;
    post('LineDidGraze', line.x + Math.sign(block.x - line.x) * radius, HEAD_Y, 0, line.hue);
  }
  return false;
}
