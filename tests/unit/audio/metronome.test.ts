import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Metronome } from '../../../src/audio/metronome';

function pulsesInTenSeconds(bpm: number) {
  const metronome = new Metronome();
  let [count, last] = [0, 0];
  for (let now = 0; now < 10; now += 0.01) {
    metronome.book(now, bpm);
    if (metronome.pulse(now) > last) count++;
    last = metronome.pulse(now);
  }
  return count;
}

test('the pulse lands on every beat up to 180 BPM, and on every other above', () => {
  expect([120, 180, 192].map(pulsesInTenSeconds)).toEqual([20, 30, 16]);
});

test('through any pauses, stalls and tempos, each step sounds once, in order and never late', () => {
  const moment = fc.record({
    wait: fc.integer({ min: 0, max: 900 }),
    bpm: fc.integer({ min: 60, max: 260 }),
    pause: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(moment, { minLength: 20, maxLength: 60 }), (moments) => {
      const metronome = new Metronome();
      let now = 0;
      let steps = [];
      for (const { wait, bpm, pause } of moments) {
        now += wait / 1000;
        if (pause) {
          metronome.pause(now);
          steps = steps.filter(({ time }) => time <= now);
          expect(metronome.pulse(now)).toBe(0);
        } else {
          const fresh = metronome.book(now, bpm);
          for (const { time } of fresh) expect(time).toBeGreaterThanOrEqual(now);
          steps.push(...fresh);
        }
      }
      expect(steps.map(({ index }) => index)).toEqual(steps.map((_, index) => index));
    }),
  );
});
