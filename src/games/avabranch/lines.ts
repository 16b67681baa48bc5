import { LEFT, RIGHT } from '../../core/controls';
import { FIELD_WIDTH, seconds } from '../../core/field';
import { axis, type Input } from '../../core/input';
import { approach, clamp } from '../../core/maths';
import { createMover, moveTo, place } from '../../core/mover';
import { createPool } from '../../core/pool';
import { HUES } from './art';
import { isClearAhead, meetBlocks } from './blocks';
import { pairBits } from './controls';
import { handlingOf, NORMAL } from './effects';
import { laneX } from './lane';
import { BASE_SPEED, HEAD_Y } from './pace';
import type { AvabranchPost, AvabranchState, Line } from './state';

export const STARTING_LINES = 2;
/** Long enough to run off the bottom of the field at the slowest fall. */
export const TRAIL_TICKS = 80;

const IMMUNITY_TICKS = seconds(2);
/** How far ahead the road must be clear for a line to be revived on it, and for a merge to slide one onto it. */
const REVIVAL_CLEAR_TICKS = seconds(1);
const SLIDE_CLEAR_TICKS = seconds(0.4);

export function createLines(): Line[] {
  return createPool(HUES.length, (hue) => {
    const x = FIELD_WIDTH / 2 + (hue - (STARTING_LINES - 1) / 2) * NORMAL.pitch;
    const alive = hue < STARTING_LINES;
    return {
      alive,
      hue,
      immuneTicks: 0,
      trail: Array.from({ length: TRAIL_TICKS }, () => x),
      firstTick: -TRAIL_TICKS,
      lastTick: alive ? 0 : -TRAIL_TICKS,
      ...createMover(x, HEAD_Y),
    };
  });
}

// Counted loops keep these two small enough to be inlined, so that the numbers they return are not garbage.
export function leftmostX({ lines }: AvabranchState): number {
  let least = FIELD_WIDTH;
  for (let hue = 0; hue < lines.length; hue++) if (lines[hue].alive) least = Math.min(least, lines[hue].x);
  return least;
}

export function rightmostX({ lines }: AvabranchState): number {
  let most = 0;
  for (let hue = 0; hue < lines.length; hue++) if (lines[hue].alive) most = Math.max(most, lines[hue].x);
  return most;
}

/** Halfway between the outermost heads, or the middle of the field once none lives. */
export function middleX(state: AvabranchState): number {
  return (leftmostX(state) + rightmostX(state)) / 2;
}

export function steerBranched(state: AvabranchState, input: Input): void {
  const { steering } = handlingOf(state);
  for (const line of state.lines) {
    if (!line.alive) continue;
    moveHead(state, line, line.x + axis(input, pairBits(line.hue, LEFT), pairBits(line.hue, RIGHT)) * steering);
  }
}

/** The lines move as one, while each slides toward its place in a row that has the order of their keys. */
export function steerMerged(state: AvabranchState, input: Input): void {
  const { radius, pitch, steering } = handlingOf(state);
  const rowWidth = (state.lives - 1) * pitch;
  const lastStart = FIELD_WIDTH - radius - rowWidth;
  const rowStart = clamp(middleX(state) - rowWidth / 2, radius, lastStart);
  const shift = clamp(axis(input, LEFT, RIGHT) * steering, radius - rowStart, lastStart - rowStart);
  let rank = 0;
  for (const line of state.lines) {
    if (!line.alive) continue;
    const steered = line.x + shift;
    const slid = approach(line.x, rowStart + rank++ * pitch, BASE_SPEED) + shift;
    // The player does not command the slide, so it waits rather than carry a line into a block.
    const waits =
      slid !== steered &&
      !isClearAhead(state, slid, SLIDE_CLEAR_TICKS) &&
      isClearAhead(state, steered, SLIDE_CLEAR_TICKS);
    moveHead(state, line, waits ? steered : slid);
  }
}

function moveHead(state: AvabranchState, line: Line, x: number): void {
  const { radius } = handlingOf(state);
  moveTo(line, clamp(x, radius, FIELD_WIDTH - radius), HEAD_Y);
  extendTrail(line, state.tick);
}

function extendTrail(line: Line, tick: number): void {
  line.trail[tick % TRAIL_TICKS] = line.x;
  line.lastTick = tick;
}

export function crashLines(state: AvabranchState, post: AvabranchPost): void {
  for (const line of state.lines) {
    if (!line.alive) continue;
    if (line.immuneTicks > 0) {
      line.immuneTicks--;
    } else if (meetBlocks(state, line, post)) {
      line.alive = false;
      state.lives--;
      post('LineWasHit', line.x, HEAD_Y, state.lives, line.hue);
    }
  }
}

/** Brings a line back on clear road, as near as may be to the one that caught its orb. */
export function reviveLine(state: AvabranchState, line: Line, catcher: Line, post: AvabranchPost): void {
  place(line, clearPlaceBeside(state, catcher.x, Math.sign(line.hue - catcher.hue)), HEAD_Y);
  line.alive = true;
  line.immuneTicks = IMMUNITY_TICKS;
  line.firstTick = state.tick;
  extendTrail(line, state.tick);
  state.lives++;
  post('LineDidRevive', line.x, HEAD_Y, state.lives, line.hue);
}

function clearPlaceBeside(state: AvabranchState, nearX: number, firstSide: number): number {
  const { radius, pitch } = handlingOf(state);
  for (let gap = pitch; gap < FIELD_WIDTH; gap += pitch) {
    for (let side = 1; side >= -1; side -= 2) {
      const x = nearX + firstSide * side * gap;
      if (x >= radius && x <= FIELD_WIDTH - radius && isClearAhead(state, x, REVIVAL_CLEAR_TICKS)) return x;
    }
  }
  return laneX(state.laneSeed, state.tick);
}
