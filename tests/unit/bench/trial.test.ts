import { describe, expect, it } from 'vitest';
import { DEFAULT_CHOICES } from '../../../src/bench/choices';
import { capacityOf, climbOf } from '../../../src/bench/findings';
import { runPlan } from '../../../src/bench/plan';
import { Playback } from '../../../src/bench/playback';
import { type BenchScene, SCENES } from '../../../src/bench/scenes';
import { runTrial, type Trial } from '../../../src/bench/trial';
import { Engine } from '../../../src/core/engine';
import type { Scene } from '../../../src/core/scene';
import { createSwarm } from '../../../src/games/swarm';
import { FakeMachine } from './support';

const OPENED = await Promise.all(SCENES.map(async (entry) => ({ ...entry, ...(await entry.open()) })));
const sceneOf = (id: string) => OPENED.find((scene) => scene.id === id) as BenchScene;
const trial: Trial = { scene: sceneOf('swarm'), count: 10, size: '960x720', quality: 'low', repeats: 3, turnMs: 400 };

/** A swarm whose tick costs 2 ms and whose Scene costs 3. */
function costlyScene(machine: FakeMachine): BenchScene {
  const game = { ...createSwarm(1), step: () => machine.work(2), draw: () => machine.work(3) };
  return { ...trial.scene, spanTicks: 100, createEngine: () => new Engine(game, 1) };
}

describe('a trial', () => {
  it.each([0.5, 7, 250])('reports a renderer slowed by %d ms as that much slower', async (delayMs) => {
    const machine = new FakeMachine();
    const [plain, slowToDraw, slowToFinish] = await runTrial(
      trial,
      [
        machine.contender('plain', () => 1, 3),
        machine.contender('slow to draw', () => 1 + delayMs, 3),
        machine.contender('slow to finish', () => 1, 3 + delayMs),
      ],
      machine,
    );
    expect(plain).toMatchObject({ medianMs: 4, p99Ms: 4, renderMs: 4, mainThreadMs: 1, spread: 0, triangles: 12 });
    const slowed = { medianMs: 4 + delayMs, p99Ms: 4 + delayMs, renderMs: 4 + delayMs };
    expect(slowToDraw).toMatchObject({ ...slowed, mainThreadMs: 1 + delayMs });
    expect(slowToFinish).toMatchObject({ ...slowed, mainThreadMs: 1 });
  });

  it('gives the parts of a frame apart, and does not charge a peer for the Scene', async () => {
    const machine = new FakeMachine();
    const contenders = [machine.contender('own', () => 5), { ...machine.contender('peer', () => 5), isPeer: true }];
    const [own, peer] = await runTrial({ ...trial, scene: costlyScene(machine) }, contenders, machine);
    expect(own).toMatchObject({ simulationMs: 2, sceneMs: 3, renderMs: 5, medianMs: 10, mainThreadMs: 10 });
    expect(peer).toMatchObject({ simulationMs: 2, sceneMs: 0, renderMs: 5, medianMs: 7, mainThreadMs: 7 });
  });

  it('leaves out the warm-up', async () => {
    const machine = new FakeMachine();
    let frames = 0;
    const [cold] = await runTrial(trial, [machine.contender('cold', () => (++frames <= 3 ? 500 : 2))], machine);
    expect(Math.max(...cold.frameMs)).toBe(2);
  });

  it('shows rare slow frames in the percentiles, not the median', async () => {
    const machine = new FakeMachine();
    let frames = 0;
    const [jerky] = await runTrial(trial, [machine.contender('jerky', () => (++frames % 40 ? 1 : 30))], machine);
    expect(jerky).toMatchObject({ medianMs: 1, p95Ms: 1, p99Ms: 30 });
  });

  it('shows the spread between repeats', async () => {
    const machine = new FakeMachine();
    const drifting = machine.contender('drifting', () => [9, 9, 10, 11][machine.turns.length - 1]);
    expect((await runTrial(trial, [drifting], machine))[0].spread).toBe(0.1);
  });

  it('lets the contenders take turns, each opening a round', async () => {
    const machine = new FakeMachine();
    const contenders = ['a', 'b', 'c'].map((id) => machine.contender(id, () => 20));
    await runTrial(trial, contenders, machine);
    expect(machine.turns.join('')).toBe(['abc', 'abc', 'bca', 'cab'].join(''));
  });

  it.each(OPENED)('gives a fast and a slow renderer the same frames of $id', async (scene) => {
    const machine = new FakeMachine();
    const pictures = [new Set<string>(), new Set<string>()];
    const contenders = [4, 16].map((ms, index) =>
      machine.contender(String(ms), ({ time, sprites, boxes, ribbons }: Scene) => {
        const columns = [sprites, boxes].map(({ x, count }) => x.slice(0, count).join());
        if (machine.turns.length > 2) pictures[index].add([time, columns, ribbons.x[0]].join());
        return ms;
      }),
    );
    await runTrial({ ...trial, scene, count: 50, repeats: 2, turnMs: 100 }, contenders, machine);
    expect(pictures[0].size).toBeGreaterThan(5);
    expect(pictures[1]).toEqual(pictures[0]);
  });
});

describe('the loads', () => {
  it.each(OPENED.filter(({ load }) => load))('$id keeps about as many things in view as it is asked for', (scene) => {
    const playback = new Playback(scene, 2000);
    for (let tick = 0; tick < 90; tick++) {
      playback.advance(1);
      const { entityCount } = playback.compose();
      expect(entityCount).toBeGreaterThan(1800);
      expect(entityCount).toBeLessThanOrEqual(2000);
    }
  });
});

describe('a whole run', () => {
  const perEntity = (ms: number) => (scene: Scene) => 2 + ms * scene.entityCount;

  it('finds the count that holds 60 frames a second, and stops each renderer at its first miss', async () => {
    const machine = new FakeMachine();
    const renderers = [machine.contender('2d', perEntity(0.01)), machine.contender('3d', perEntity(0.06))];
    const results = await runPlan({ ...DEFAULT_CHOICES, scenes: ['swarm'] }, renderers, machine, () => {});
    const lastCount = (id: string) => climbOf(results, 'swarm', id).at(-1)?.count;
    expect(['2d', '3d', 'null'].map(lastCount)).toEqual([2000, 500, 2000]);
    expect(capacityOf(climbOf(results, 'swarm', '2d'))).toEqual({ count: 1500, bound: 'about' });
    expect(capacityOf(climbOf(results, 'swarm', '3d'))).toEqual({ count: 240, bound: 'about' });
  });

  it('covers every scene within a minute on a slow device, with progress that only rises', async () => {
    const machine = new FakeMachine();
    // Even the null renderer's frames take time on this one.
    machine.now = () => (machine.time += 2);
    const renderers = [machine.contender('2d', perEntity(0.03)), machine.contender('3d', perEntity(0.1), 10)];
    const shares: number[] = [];
    const results = await runPlan(DEFAULT_CHOICES, renderers, machine, ({ done }) => shares.push(done));
    expect(new Set(results.map(({ scene }) => scene))).toEqual(new Set(DEFAULT_CHOICES.scenes));
    expect(machine.time).toBeLessThan(60_000);
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
  });
});
