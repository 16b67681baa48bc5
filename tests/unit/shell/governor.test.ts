import { expect, test } from 'vitest';
import { DisplayRate } from '../../../src/shell/stage/display-rate';
import { Governor } from '../../../src/shell/stage/governor';
import { frameTimes } from '../../support/display';

/** Shows frames that cost so many ms on each rung, and returns each change of rung as [seconds, rung]. */
function simulate(hertz, costs, { seconds = 60, extraMs = (_time) => 0 } = {}) {
  const display = new DisplayRate();
  for (const elapsedMs of frameTimes(hertz, 20, 0.2)) display.record(elapsedMs);
  const governor = new Governor(costs.length, display.frameMs);
  const changes = [[0, 0]];
  for (let time = 0; time < seconds * 1000; ) {
    const frameMs = (Math.ceil(((costs[governor.rung] + extraMs(time)) * hertz) / 1000) * 1000) / hertz;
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

test('a passing hitch changes nothing, and a lasting slowdown steps down once', () => {
  const costs = [12, 8, 4];
  expect(simulate(60, costs, { extraMs: (time) => (time > 5000 && time < 5600 ? 40 : 0) })).toEqual([[0, 0]]);
  const [time, rung] = simulate(60, costs, { extraMs: (at) => (at > 5000 ? 7 : 0) }).at(-1);
  expect([time < 9, rung]).toEqual([true, 1]);
});
