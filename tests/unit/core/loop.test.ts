import { describe, expect, test } from 'vitest';
import { Loop } from '../../../src/core/loop';
import { noise } from '../../../src/core/random';
import { frameTimes } from '../../support/display';

const sum = (values) => values.reduce((total, value) => total + value, 0);

describe('the loop', () => {
  test.each([30, 50, 60, 75, 90, 120, 144, 165, 240])('runs 60 ticks a second on a noisy %i Hz display', (hertz) => {
    const loop = new Loop();
    const ticks = sum(frameTimes(hertz, 60 * hertz, 1.5).map((elapsed) => loop.advance(elapsed)));
    expect(Math.abs(ticks - 3600)).toBeLessThanOrEqual(3);
  });

  test.each([59.94, 60, 60.05])('gives a %f Hz display one tick on every frame, despite jitter', (hertz) => {
    const loop = new Loop();
    expect(new Set(frameTimes(hertz, 10_000, 2).map((elapsed) => loop.advance(elapsed)))).toEqual(new Set([1]));
  });

  test.each([30, 75, 144, 240])('moves evenly at %i Hz', (hertz) => {
    const loop = new Loop();
    const steps = frameTimes(hertz, 2000, 1).map((elapsed) => -loop.fraction + loop.advance(elapsed) + loop.fraction);
    for (const step of steps.slice(200)) expect(Math.abs(step - 60 / hertz)).toBeLessThan(0.03);
  });

  test('makes up for a dropped frame', () => {
    const loop = new Loop();
    expect([1, 1, 2, 1, 1].map((frames) => loop.advance((frames * 1000) / 60))).toEqual([1, 1, 2, 1, 1]);
  });

  test('does not catch up after a minute away', () => {
    const loop = new Loop();
    expect([60_000, 1000 / 60, 1000 / 60].map((elapsed) => loop.advance(elapsed))).toEqual([3, 1, 1]);
  });

  test('stays within its bounds whatever the timestamps do', () => {
    const loop = new Loop();
    for (let frame = 0; frame < 5000; frame++) {
      expect([0, 1, 2, 3]).toContain(loop.advance(noise(frame, 0) * 120 - 10));
      expect(loop.fraction >= 0 && loop.fraction < 1).toBe(true);
    }
  });

  test.each([0.25, 0.75, 8])('scales game time by %f', (speed) => {
    const loop = new Loop();
    expect(sum(frameTimes(60, 600, 0).map((elapsed) => loop.advance(elapsed, speed)))).toBe(600 * speed);
  });
});
