import { describe, expect, test } from 'vitest';
import { LEFT, RIGHT } from '../../../src/core/controls';
import { Scene } from '../../../src/core/scene';
import { avabranch } from '../../../src/games/avabranch';
import { BRANCH, pairBits } from '../../../src/games/avabranch/controls';
import { play } from '../../support/play';

const [RED, YELLOW, GREEN, BLUE] = [0, 1, 2, 3];

/** A road on which nothing falls but what the test puts there. Each x is a head, by hue; null is a dead line. */
function road(xs: (number | null)[], branched = false) {
  const game = play(avabranch);
  const { state } = game;
  state.levelTicks = -1e6;
  state.branched = branched;
  for (const line of state.lines) {
    line.alive = typeof xs[line.hue] === 'number';
    line.x = xs[line.hue] ?? 0;
  }
  state.lives = xs.filter((x) => x !== null).length;
  return {
    ...game,
    heads: () => state.lines.filter(({ alive }) => alive).map(({ x }) => Number(x.toFixed(3))),
    status: () => avabranch.status(state),
    block(x: number, y: number, width: number, height: number) {
      const free = state.blocks.find(({ alive }) => !alive);
      return Object.assign(free ?? {}, { alive: true, x, y, width, height });
    },
    catchOrb(hue: number) {
      Object.assign(state.orb, { alive: true, hue, x: state.lines.find(({ alive }) => alive)?.x, y: 140 });
      game.until(() => !state.orb.alive);
    },
  };
}

describe('steering', () => {
  test('a run starts with red and yellow, merged', () => {
    const { state } = play(avabranch);
    expect(state.lines.map(({ alive }) => alive)).toEqual([true, true, false, false]);
    expect(state).toMatchObject({ lives: 2, branched: false });
    expect(avabranch.status(state)).toMatchObject({ voices: 0b11, controls: LEFT | RIGHT | BRANCH, readouts: ['×2'] });
  });

  test('merged, one pair moves every line at 80 a second with no inertia', () => {
    const { step, heads } = road([156, 164]);
    step(60, RIGHT);
    step(30, pairBits(RED, LEFT));
    expect(heads()).toEqual([236, 244]);
  });

  test('branched, each line obeys its own pair alone, and lines may cross', () => {
    const { step, heads } = road([148, 156, 164, 172]);
    step(1, BRANCH);
    step(30, LEFT | pairBits(RED, RIGHT) | pairBits(GREEN, LEFT) | pairBits(BLUE, RIGHT));
    expect(heads()).toEqual([188, 156, 124, 212]);
  });

  test('the keys are arrows or A/F when merged, and A/S, D/F, J/K, L/; when branched', () => {
    const { step, status } = road([148, 156, 164, 172]);
    const keys = () => avabranch.controls.filter(({ bit }) => bit & (status().controls ?? 0)).map((c) => c.keys.join());
    expect(keys()).toEqual(['ArrowLeft,KeyA', 'ArrowRight,KeyF', 'Space']);
    step(1, BRANCH);
    expect(keys().join(' ')).toBe('Space KeyA KeyS KeyD KeyF KeyJ KeyK KeyL Semicolon');
  });

  test('only living lines have controls and voices', () => {
    const controls = BRANCH | pairBits(YELLOW, LEFT | RIGHT) | pairBits(BLUE, LEFT | RIGHT);
    expect(road([null, 50, null, 90], true).status()).toMatchObject({ controls, voices: 0b1010 });
  });

  test('a held branch key acts once, and a merge slides the lines side by side in the order of their keys', () => {
    const { step, heads, posted } = road([250, 50, 120], true);
    step(15, BRANCH);
    expect(heads()).toEqual([230, 70, 140]);
    step(120, BRANCH);
    expect(posted('LinesDidMerge')).toHaveLength(1);
    const [red, yellow, green] = heads();
    expect(yellow - red).toBeCloseTo(8);
    expect(green - yellow).toBeCloseTo(8);
  });

  test('a merge waits for a block between the lines to pass', () => {
    const { step, heads, block } = road([130, 190], true);
    block(160, 130, 40, 40);
    step(120, BRANCH);
    expect(heads()).toEqual([156, 164]);
  });

  test('the walls stop a line, and a merged row keeps its spacing against them', () => {
    const merged = road([20, 28, 36]);
    merged.step(60, LEFT);
    expect(merged.heads()).toEqual([4, 12, 20]);
    const branched = road([20, 300], true);
    branched.step(60, pairBits(RED, LEFT) | pairBits(YELLOW, RIGHT));
    expect(branched.heads()).toEqual([4, 316]);
  });

  test('a trail scrolls down from its head as one line that rounds its corners', () => {
    const { step, state } = road([100]);
    step(90);
    step(15, RIGHT);
    step(15);
    const scene = new Scene();
    avabranch.draw(state, scene);
    const { count, pointCount, x, y } = scene.ribbons;
    const joints = Array.from({ length: pointCount }, (_, at) => ({ x: x[at], y: y[at] }));
    expect(count).toBe(1);
    expect(joints[0]).toEqual({ x: 120, y: 160 });
    expect(joints[pointCount - 1].x).toBe(100);
    expect(joints[pointCount - 1].y).toBeGreaterThan(240);
    expect(joints.find((joint) => joint.y === 200)?.x).toBeCloseTo(101, 0);
    const headings = joints.slice(1).map((joint, at) => Math.atan2(joints[at].x - joint.x, joint.y - joints[at].y));
    const turns = headings.slice(1).map((heading, at) => Math.abs(heading - headings[at]));
    expect(Math.max(...turns)).toBeLessThan(Math.PI / 8);
  });
});

describe('score', () => {
  test.each([
    { xs: [100], branched: true, multiplier: 1 },
    { xs: [100, 108, 116], branched: false, multiplier: 3 },
    { xs: [100, 131.9], branched: true, multiplier: 2 },
    { xs: [100, 132], branched: true, multiplier: 8 },
    { xs: [110, 132, 100, 120], branched: true, multiplier: 16 },
    { xs: [10, 310], branched: false, multiplier: 2 },
  ])('is exactly 10 × $multiplier a second for $xs, branched: $branched', ({ xs, branched, multiplier }) => {
    const { step, state, status } = road(xs, branched);
    for (let second = 1; second <= 7; second++) {
      step(60);
      expect(state.score).toBe(10 * multiplier * second);
    }
    expect(status().readouts?.[0]).toBe(`×${multiplier}`);
  });

  test('the bonus starts as the lines reach 32 apart and ends with a merge', () => {
    const { step, until, state, status, notes } = road([156, 164], true);
    expect(until(() => state.bonus, pairBits(YELLOW, RIGHT))).toBe(18);
    expect(status().readouts).toEqual(['×8', 'Bonus']);
    step(1, BRANCH);
    expect(notes.map(({ name }) => name)).toEqual(['BonusDidStart', 'LinesDidMerge', 'BonusDidEnd']);
  });
});

describe('crashes', () => {
  test('a head that touches a block dies, and one that just clears it only grazes', () => {
    const { step, heads, block, notes, state } = road([86.1, 114.1], true);
    block(100, 100, 20, 20);
    step(120);
    expect(heads()).toEqual([114.1]);
    expect(state).toMatchObject({ lives: 1, outcome: 'playing' });
    expect(notes.map(({ name, variant }) => [name, variant])).toEqual([
      ['LineWasHit', RED],
      ['LineDidGraze', YELLOW],
    ]);
  });

  test('the row does not close ranks into the block that took its middle', () => {
    const { step, heads, block } = road([152, 160, 168]);
    block(160, 120, 4, 40);
    step(120);
    expect(heads()).toEqual([156, 164]);
  });

  test('the run ends with the last line, and earns nothing more', () => {
    const { until, state, run, block, posted } = road([156, 164]);
    block(160, 50, 40, 10);
    until(() => state.lives === 0);
    const { score } = state;
    until(() => run.isOver);
    expect(state).toMatchObject({ outcome: 'lost', score });
    expect(posted('GameDidEnd')).toHaveLength(1);
  });
});

describe('orbs', () => {
  test('one revives its dead line on clear road, immune for two seconds', () => {
    const { step, state, block, catchOrb } = road([100], true);
    block(125, 100, 40, 20);
    catchOrb(BLUE);
    expect(state).toMatchObject({ lives: 2, effectTicks: 0 });
    expect(state.lines[BLUE]).toMatchObject({ alive: true, x: 92 });
    block(88, 140, 4, 4);
    step(110);
    expect(state.lives).toBe(2);
    block(88, 140, 4, 4);
    step(30);
    expect(state.lines[BLUE].alive).toBe(false);
  });

  test('one that is missed does nothing', () => {
    const { until, state, notes } = road([100]);
    Object.assign(state.orb, { alive: true, hue: GREEN, x: 112, y: 100 });
    until(() => !state.orb.alive);
    expect(notes).toEqual([]);
  });

  test.each([
    { name: 'Thick', hue: RED, gap: 5, lives: 0 },
    { name: 'Thin', hue: YELLOW, gap: 3, lives: 2 },
  ])('$name heads, $gap from a block, leave $lives alive', ({ hue, gap, lives }) => {
    const { step, state, block, catchOrb } = road([100, 120], true);
    catchOrb(hue);
    block(110, 120, 20 - 2 * gap, 10);
    step(60);
    expect(state.lives).toBe(lives);
  });

  test.each([
    { name: 'Quick', hue: GREEN, speed: 120 },
    { name: 'Slow', hue: BLUE, speed: 52 },
  ])('$name steering moves every line at $speed a second', ({ hue, speed }) => {
    const { step, heads, catchOrb } = road([20, 28, 36, 44]);
    catchOrb(hue);
    step(60, RIGHT);
    expect(heads()).toEqual([20, 28, 36, 44].map((x) => x + speed));
  });

  test('an effect lasts ten seconds, and the HUD counts it down', () => {
    const { step, status, posted, catchOrb } = road([100, 108]);
    catchOrb(RED);
    expect(status().readouts).toContain('Thick 10s');
    step(599);
    expect(status().readouts).toContain('Thick 1s');
    step(1);
    expect(status().readouts).toEqual(['×2']);
    expect(posted('EffectDidEnd')).toHaveLength(1);
  });
});
