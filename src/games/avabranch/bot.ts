import { LEFT, RIGHT, steerToward } from '../../core/controls';
import { FIELD_WIDTH, seconds } from '../../core/field';
import { hold, type Input } from '../../core/input';
import { clamp } from '../../core/maths';
import { noise } from '../../core/random';
import { BRANCH, pairBits } from './controls';
import { EFFECTS, handlingOf, SLOW, THICK } from './effects';
import { middleX } from './lines';
import { BASE_SPEED, blocksInLevel, ticksToHeads } from './pace';
import { BONUS_GAP } from './score';
import type { AvabranchState, Block, Line } from './state';

// The bot sees only what is on the field, and sees it as a person does: late, and not quite where it is.
// At each glance it imagines a few sidesteps and starts on the best. Between glances its fingers stay put.

const GLANCES_PER_REACTION = 4;
const LONGEST_SIDESTEP_TICKS = seconds(1.1);
/** Most blocks are noticed in about one reaction time. The higher this is, the more take many times that. */
const INATTENTION_PER_TICK_SQUARED = 0.0005;
/** Field units by which a block's place may be misjudged, for each tick of reaction, at the first speed. */
const MISJUDGEMENT_PER_TICK = 0.14;
/** The room that the bot likes to leave beside a block. */
const COMFORT_GAP = 9;
/** The most of blocks in a level, times lines, times ticks of reaction, that it ever dares to take branched. */
const NERVE = 1900;

// What a sidestep costs, where a crash one tick away costs 1.
const CLOSE_SHAVE_COST = 0.25;
const COST_PER_TICK_MOVED = 0.000004;
const COST_PER_UNIT_FROM_HOME = 0.000005;
const COST_PER_UNIT_FROM_ORB = 0.00005;

export function bot(state: AvabranchState, input: Input, reactionTicks: number): void {
  const glanceTicks = Math.max(1, Math.round(reactionTicks / GLANCES_PER_REACTION));
  let bits = input.held & ~BRANCH;
  if (state.branched) {
    // It has one pair of eyes, so the lines take turns.
    const roundTicks = Math.ceil((glanceTicks * (state.lives + 1)) / 2);
    for (const line of state.lines) {
      if (!line.alive || (state.tick + line.hue) % roundTicks !== 0) continue;
      const move = chooseMove(state, line, roundTicks, reactionTicks);
      bits = (bits & ~pairBits(line.hue, LEFT | RIGHT)) | pairBits(line.hue, move);
    }
  } else if (state.tick % glanceTicks === 0) {
    bits = chooseMove(state, undefined, glanceTicks, reactionTicks);
  }
  // It changes its mind as the empty road between levels arrives.
  const atBreak = state.levelTicks === Math.floor(ticksToHeads(state, 0));
  hold(input, atBreak && dares(state, reactionTicks) !== state.branched ? BRANCH : bits);
}

function dares({ level, lives, laneSeed }: AvabranchState, reactionTicks: number): boolean {
  const mood = noise(laneSeed, level);
  return lives > 1 && blocksInLevel(level) * lives * reactionTicks < NERVE * (0.4 + 0.6 * mood);
}

/** The way to steer one branched line, or all of them if there is no `only`. */
function chooseMove(state: AvabranchState, only: Line | undefined, stepTicks: number, reactionTicks: number): number {
  const { steering, radius } = handlingOf(state);
  const fromX = only ? only.x : middleX(state);
  const homeX = FIELD_WIDTH / 2 + (only ? (only.hue - 1.5) * 1.5 * BONUS_GAP : 0);
  const chasing = wantsOrb(state, reactionTicks);
  const steps = Math.ceil(LONGEST_SIDESTEP_TICKS / stepTicks);
  let best = 0;
  let leastCost = Number.POSITIVE_INFINITY;
  for (let step = -steps; step <= steps; step++) {
    const shift = step * stepTicks * steering;
    const x = clamp(fromX + shift, radius, FIELD_WIDTH - radius);
    let cost = Math.abs(step) * stepTicks * COST_PER_TICK_MOVED + Math.abs(x - homeX) * COST_PER_UNIT_FROM_HOME;
    if (chasing) cost += Math.abs(x - state.orb.x) * COST_PER_UNIT_FROM_ORB;
    for (const block of state.blocks) {
      if (cost >= leastCost) break;
      if (block.alive) cost += threat(state, block, only, x - fromX, reactionTicks);
    }
    if (cost >= leastCost) continue;
    leastCost = cost;
    best = step;
  }
  return steerToward(best, 0);
}

/** It goes for any orb that it has noticed, except one that would make the lines thick or slow. */
function wantsOrb(state: AvabranchState, reactionTicks: number): boolean {
  const { orb, lines, fall } = state;
  if (!orb.alive || orb.y < reactionTicks * fall || ticksToHeads(state, orb.y) < 0) return false;
  return !lines[orb.hue].alive || (EFFECTS[orb.hue] !== THICK && EFFECTS[orb.hue] !== SLOW);
}

/** How badly a block seems to threaten lines that step aside by `shift` and then run straight. */
function threat(
  state: AvabranchState,
  block: Block,
  only: Line | undefined,
  shift: number,
  reactionTicks: number,
): number {
  const { steering, radius } = handlingOf(state);
  const reach = block.height / 2 + radius;
  const leaves = ticksToHeads(state, block.y - reach);
  if (leaves < 0 || !hasNoticed(state, block, reactionTicks)) return 0;

  const arrives = Math.max(0, ticksToHeads(state, block.y + reach) - 1);
  const early = clamp(shift, -arrives * steering, arrives * steering);
  const late = clamp(shift, -leaves * steering, leaves * steering);
  const blur = (reactionTicks * MISJUDGEMENT_PER_TICK * state.fall) / BASE_SPEED;
  const seenX = block.x + (2 * noise(block.bornTick, block.width) - 1) * blur;
  let total = 0;
  for (const line of state.lines) {
    if (!line.alive || (only && line !== only) || line.immuneTicks > leaves) continue;
    const gap = Math.abs(seenX - line.x - (early + late) / 2) - Math.abs(late - early) / 2 - block.width / 2 - radius;
    const closeness = Math.max(0, 1 - gap / COMFORT_GAP);
    total += gap < 0 ? 1 + CLOSE_SHAVE_COST * closeness : CLOSE_SHAVE_COST * closeness * closeness;
  }
  return total / (arrives + reactionTicks);
}

function hasNoticed({ tick, branched, lives }: AvabranchState, block: Block, reactionTicks: number): boolean {
  const luck = noise(block.bornTick, block.height);
  const lapse =
    (INATTENTION_PER_TICK_SQUARED * reactionTicks * reactionTicks * (branched ? lives : 1) * luck) / (1 - luck);
  return tick - block.bornTick >= reactionTicks * (1 + Math.sqrt(lapse));
}
