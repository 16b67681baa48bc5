import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DisplayRate } from '../../../src/shell/stage/display-rate';
import { Governor } from '../../../src/shell/stage/governor';
import { frameTimes } from '../../support/display';

/** Shows frames that cost so many ms on each rung, and returns each change of rung as [seconds, rung]. */
function simulate(hertz, costs, { seconds = 60, extraMs = (_time) => 0, newRunAtMs = Infinity } = {}) {
  const display = new DisplayRate();
  for (const elapsedMs of frameTimes(hertz, 20, 0.2)) display.record(elapsedMs);
  const governor = new Governor(costs.length, display.frameMs);
  const changes = [[0, 0]];
  for (let time = 0; time < seconds * 1000; ) {
    const frameMs = (Math.ceil(((costs[governor.rung] + extraMs(time)) * hertz) / 1000) * 1000) / hertz;
    if (time < newRunAtMs && time + frameMs >= newRunAtMs) governor.reconsider();
    time += frameMs;
    if (governor.record(frameMs)) changes.push([time / 1000, governor.rung]);
  }
  return changes;
}

test.each([
  ['a fast GPU', 60, [5, 4, 3, 2, 2, 2], 0],
  ['a middling GPU', 60, [25, 15, 8, 6, 4, 3], 1],
  ['a weak GPU', 60, [90, 50, 22, 18, 14, 9], 4],
  ['no GPU', 60, [30, 24, 18, 13], 3],
  ['a 30 Hz display', 30, [20, 12, 6, 5, 4, 3], 0],
  ['a 144 Hz display', 144, [10, 6, 4, 3, 2, 2], 1],
])('on %s it settles on the best rung that holds, within about three seconds, and stays', (_, hertz, costs, best) => {
  const [time, rung] = simulate(hertz, costs).at(-1);
  expect(rung).toBe(best);
  expect(time).toBeLessThan(3.2);
});

const COSTS = [12, 8, 4];
const slowBetween = (from, to, ms) => (time) => (time >= from && time < to ? ms : 0);

test('a passing hitch changes nothing', () => {
  expect(simulate(60, COSTS, { extraMs: slowBetween(5000, 5600, 40) })).toEqual([[0, 0]]);
});

test('a lasting slowdown steps down, and tries the old rung only briefly and ever more rarely', () => {
  const changes = simulate(60, COSTS, { seconds: 600, extraMs: slowBetween(5000, Infinity, 7) });
  expect(changes.findLast(([time]) => time < 9)[1]).toBe(1);
  const tries = changes.flatMap(([time, rung], at) => (time > 9 && rung === 0 ? [[time, changes[at + 1]]] : []));
  expect(tries).toHaveLength(3);
  for (const [time, [end, rung]] of tries) expect([end - time < 0.6, rung]).toEqual([true, 1]);
});

test('when a slowdown has passed, the rung that held before comes back', () => {
  const changes = simulate(60, COSTS, { extraMs: slowBetween(5000, 10_000, 10) });
  expect(changes.findLast(([time]) => time < 10)[1]).toBe(2);
  expect([changes.at(-1)[0] < 22, changes.at(-1)[1]]).toEqual([true, 0]);
});

test('a slow start is made good at the next run', () => {
  const extraMs = slowBetween(0, 4000, 10);
  expect(simulate(60, COSTS, { extraMs }).at(-1)[1]).toBe(2);
  expect(simulate(60, COSTS, { extraMs, newRunAtMs: 30_000 }).at(-1)[1]).toBe(0);
});

test('whatever the frames do, the rung stays on the ladder', () => {
  const stretch = fc.tuple(fc.constantFrom(16.7, 16.7, 33, 80), fc.constantFrom(5, 20, 100, 620), fc.boolean());
  fc.assert(
    fc.property(fc.array(stretch, { minLength: 30, maxLength: 60 }), (stretches) => {
      const governor = new Governor(3, 16.7);
      const rungs = new Set([0, 1, 2]);
      for (const [frameMs, frames, isNewRun] of stretches) {
        if (isNewRun) governor.reconsider();
        for (let frame = 0; frame < frames; frame++) {
          governor.record(frameMs * (1 + (2 - governor.rung) * Number(frameMs > 17)));
          rungs.add(governor.rung);
        }
      }
      expect(rungs.size).toBe(3);
    }),
  );
});
