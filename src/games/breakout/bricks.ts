import { boxesOverlap, type Size } from '../../core/collision';
import { seconds } from '../../core/field';
import { CEILING_Y, LEFT_X } from './arena';
import { maybeDropCapsule } from './capsules';
import { BLAST, BRICK_LETTERS, GOLD, SILVER } from './kinds';
import type { BreakoutPost, BreakoutState, Brick } from './state';

/** One character of a level's rows: half a brick. */
export const CELL: Size = { width: 15, height: 10 };
const SILVER_HITS = 3;
/** When no more bricks than this are left, they crumble after a while, so no level ends in a hunt. */
export const FEW_BRICKS = 3;

const CRUMBLE_TICKS = seconds(12);
const BRICK_POINTS = 100;
const FUSE_TICKS = 5;
/** The pitch stops climbing here. */
const LONGEST_STREAK = 19;

export type Wall = Pick<BreakoutState, 'bricks' | 'bricksLeft' | 'crumbleTicks' | 'fuseTicks'>;

/** Reads rows that hang from the ceiling. A letter is a half brick, a letter and `=` a whole one, `.` a gap. */
export function buildWall(rows: readonly string[]): Wall {
  const bricks = rows.flatMap((text, row) =>
    [...text.matchAll(/[^.]=?/g)].map(({ 0: written, index: column }): Brick => {
      const kind = BRICK_LETTERS.indexOf(written[0]);
      if (kind < 0) throw new Error(`The row "${text}" has no brick called "${written}".`);
      return {
        x: LEFT_X + (column + written.length / 2) * CELL.width,
        y: CEILING_Y + (row + 0.5) * CELL.height,
        width: written.length * CELL.width,
        height: CELL.height,
        alive: true,
        kind,
        cracks: 0,
        struckTick: -seconds(1),
        fuseTicks: 0,
      };
    }),
  );
  return {
    bricks,
    bricksLeft: bricks.filter(({ kind }) => kind !== GOLD).length,
    crumbleTicks: CRUMBLE_TICKS,
    fuseTicks: 0,
  };
}

/** Numbers the looks of bricks: each kind as a half brick, then each kind whole. */
export function variantOf({ kind, width }: Brick): number {
  return width > CELL.width ? BRICK_LETTERS.length + kind : kind;
}

/** One hit from a ball or a bolt. */
export function strikeBrick(state: BreakoutState, brick: Brick, post: BreakoutPost): void {
  brick.struckTick = state.tick;
  if (brick.kind === GOLD) post('GoldWasHit', brick.x, brick.y);
  else if (brick.kind === SILVER && ++brick.cracks < SILVER_HITS) {
    post('BrickDidCrack', brick.x, brick.y, 0, 0, brick.cracks - 1);
  } else breakBrick(state, brick, post);
}

function breakBrick(state: BreakoutState, brick: Brick, post: BreakoutPost): void {
  removeBrick(state, brick, post);
  if (brick.kind === BLAST) explode(state, brick, post);
  maybeDropCapsule(state, brick, post);
}

function removeBrick(state: BreakoutState, brick: Brick, post: BreakoutPost): void {
  brick.alive = false;
  state.bricksLeft--;
  state.score += BRICK_POINTS;
  state.droughtTicks = 0;
  post('BrickDidBreak', brick.x, brick.y, BRICK_POINTS, variantOf(brick), Math.min(state.rally++, LONGEST_STREAK));
}

const blastSize = { width: 0, height: CELL.height + 1 };

/** Dooms every brick that touches this one, even at a corner. They go a moment later, so a chain ripples. */
function explode(state: BreakoutState, blast: Brick, post: BreakoutPost): void {
  state.fuseTicks = FUSE_TICKS;
  blastSize.width = blast.width + 1;
  for (const brick of state.bricks) {
    const spared = !brick.alive || brick.kind === GOLD || brick.fuseTicks > 0;
    if (!spared && boxesOverlap(blast, blastSize, brick, brick)) brick.fuseTicks = FUSE_TICKS;
  }
  post('BrickDidExplode', blast.x, blast.y);
}

export function burnFuses(state: BreakoutState, post: BreakoutPost): void {
  if (state.fuseTicks === 0) return;
  state.fuseTicks--;
  for (const brick of state.bricks) {
    if (brick.fuseTicks > 0 && --brick.fuseTicks === 0 && brick.alive) breakBrick(state, brick, post);
  }
}

export function crumbleStragglers(state: BreakoutState, post: BreakoutPost): void {
  if (state.bricksLeft > FEW_BRICKS || --state.crumbleTicks > 0) return;
  for (const brick of state.bricks) if (brick.alive && brick.kind !== GOLD) removeBrick(state, brick, post);
}
