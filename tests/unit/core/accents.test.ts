import { expect, test } from 'vitest';
import { Accents } from '../../../src/core/accents';

const HIT = { cue: { shake: 1, flash: 0xff0000 } };

test('however often it is asked to, the screen flashes under three times a second', () => {
  const accents = new Accents();
  let flashes = 0;
  for (let frame = 1; frame <= 600; frame++) {
    const before = accents.flash;
    accents.observe(HIT);
    accents.update(frame / 60, false);
    if (accents.flash > before) flashes++;
  }
  expect(flashes).toBeGreaterThan(10);
  expect(flashes).toBeLessThan(30);
});

test('shake dies away, and a calm view has no shake or flash', () => {
  const accents = new Accents();
  accents.observe(HIT);
  accents.update(0.02, false);
  expect(Math.abs(accents.shakeX)).toBeGreaterThan(0.5);
  accents.update(2, false);
  expect(Math.abs(accents.shakeX)).toBe(0);
  accents.observe(HIT);
  accents.update(2.02, true);
  expect([Math.abs(accents.shakeX), Math.abs(accents.shakeY), accents.flash]).toEqual([0, 0, 0]);
});
