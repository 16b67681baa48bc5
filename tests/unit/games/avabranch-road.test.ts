import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEFT, RIGHT } from '../../../src/core/controls';
import { GOOD_REACTION, NOVICE_REACTION } from '../../../src/core/game';
import { Scene } from '../../../src/core/scene';
import { hashState } from '../../../src/core/snapshot';
import { avabranch } from '../../../src/games/avabranch';
import type { Block } from '../../../src/games/avabranch/state';
import { play } from '../../support/play';
import '../../support/seeded';

/** A run whose lines cannot die, for watching what falls. */
function ghost(seed: number, level = 1) {
  const game = play(avabranch, seed);
  game.state.level = level;
  for (const line of game.state.lines) line.immuneTicks = 1e9;
  return game;
}

function blocksOfLevel(seed: number, level: number) {
  const { state, step } = ghost(seed, level);
  const dropped: Block[] = [];
  while (state.level === level) {
    step();
    for (const block of state.blocks) if (block.alive && block.bornTick === state.tick) dropped.push({ ...block });
  }
  return dropped;
}

test('a level lasts ten seconds, drops one orb and raises the tempo', () => {
  const { state, step, posted } = ghost(1);
  const firstBpm = avabranch.status(state).bpm;
  step(1800);
  expect(posted('LevelDidStart').map(({ tick }) => tick)).toEqual([600, 1200, 1800]);
  expect(posted('OrbDidAppear').map(({ tick }) => Math.ceil(tick / 600))).toEqual([1, 2, 3]);
  expect(avabranch.status(state).bpm).toBeGreaterThan(firstBpm);
});

test('blocks rise from 0.9 a second to 3.6 at level 10, and after that fall ever faster', () => {
  expect([1, 2, 10, 91].map((level) => blocksOfLevel(1, level).length / 10)).toEqual([0.9, 1.2, 3.6, 7.2]);
  const speeds = [1, 10, 11, 50, 200].map((level) => {
    const { state, step } = ghost(1, level);
    step(600);
    return Math.round(60 * (state.blocks.find(({ alive, dy }) => alive && dy > 0)?.dy ?? 0));
  });
  expect(speeds).toEqual([80, 80, 81, 120, 270]);
});

test('blocks are 4 to 40 on each side and threaten the whole width evenly, edges included', () => {
  const blocks = Array.from({ length: 80 }, (_, seed) => blocksOfLevel(seed, 90)).flat();
  const sides = blocks.flatMap(({ width, height }) => [width, height]);
  expect([Math.min(...sides), Math.max(...sides)]).toEqual([4, 40]);
  const hits = Array.from({ length: 14 }, (_, column) => 4 + column * 24).map(
    (headX) => blocks.filter(({ x, width }) => Math.abs(x - headX) < width / 2 + 4).length,
  );
  expect(Math.min(...hits) / Math.max(...hits)).toBeGreaterThan(0.7);
});

/**
 * Follows every place that a line could steer to, one step a tick, past the blocks that really fall. The line is
 * both thick and slow, which is worse than any orb can make it. Returns whether some place outlived them all.
 */
function hasWayThrough(seed: number, firstLevel: number, levels: number) {
  const [radius, stride] = [6, 52 / 60];
  const { state, step } = ghost(seed, firstLevel);
  const places = Math.floor((320 - 2 * radius) / stride) + 1;
  const everywhere = (1n << BigInt(places)) - 1n;
  let reached = 1n << BigInt(places >> 1);
  while (reached !== 0n && state.level < firstLevel + levels) {
    step();
    reached = (reached | (reached << 1n) | (reached >> 1n)) & everywhere;
    for (const { alive, x, y, width, height } of state.blocks) {
      const above = Math.max(0, Math.abs(y - 160) - height / 2);
      if (!alive || above >= radius) continue;
      const reach = width / 2 + Math.sqrt(radius ** 2 - above ** 2);
      const first = Math.max(0, Math.ceil((x - reach - radius) / stride));
      const end = Math.max(first, Math.floor((x + reach - radius) / stride) + 1);
      reached &= ~((1n << BigInt(end)) - (1n << BigInt(first)));
    }
  }
  return reached !== 0n;
}

test('a single line always has a way through', () => {
  expect(hasWayThrough(1, 1, 100)).toBe(true);
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 400 }), (seed, level) => hasWayThrough(seed, level, 6)),
    { numRuns: 25 },
  );
});

test('no orb falls inside a block', () => {
  const { state, step } = ghost(3, 10);
  const { orb } = state;
  let leastGap = Number.POSITIVE_INFINITY;
  while (state.level < 60) {
    step(30);
    for (const { alive, x, y, width, height } of state.blocks) {
      if (!alive || !orb.alive) continue;
      leastGap = Math.min(leastGap, Math.max(Math.abs(x - orb.x) - width / 2, Math.abs(y - orb.y) - height / 2));
    }
  }
  expect(leastGap).toBeGreaterThan(6);
  expect(leastGap).toBeLessThan(20);
});

test.each([
  ['standing still', 0],
  ['hugging the left wall', LEFT],
  ['hugging the right wall', RIGHT],
])('%s loses', (_, held) => {
  for (let seed = 1; seed <= 10; seed++) {
    const { run, until } = play(avabranch, seed);
    expect(until(() => run.isOver, held)).toBeLessThan(2 * 3600);
  }
});

test('whole runs of the bot keep numbers finite, heads on the field and the scene within budget', () => {
  const scene = new Scene();
  const names = new Set<string>();
  for (const [reaction, firstLevel] of [
    [NOVICE_REACTION, 1],
    [GOOD_REACTION, 20],
  ]) {
    const { run, state, bot, notes, input } = play(avabranch, 2);
    state.level = firstLevel;
    while (!run.isOver) {
      bot(293, reaction);
      const hash = hashState(state);
      scene.begin(avabranch.look, state.tick / 60, 0);
      avabranch.draw(state, scene);
      avabranch.bot(state, { ...input }, reaction);
      const heads = state.lines.filter(({ alive }) => alive);
      expect(hashState(state)).toBe(hash);
      expect(JSON.stringify(state)).not.toContain('null');
      expect(heads.filter(({ x, y }) => x >= 2.5 && x <= 317.5 && y === 160)).toHaveLength(state.lives);
      expect(scene.ribbons.pointCount).toBeLessThanOrEqual(200);
      expect(scene.scenery.count).toBeLessThanOrEqual(320);
    }
    for (const { name } of notes) names.add(name);
    expect(state.level).toBeGreaterThan(firstLevel + 3);
  }
  expect([...names].sort()).toEqual(Object.keys(avabranch.cues).sort());
});
