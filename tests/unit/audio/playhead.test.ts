import { expect, test } from 'vitest';
import { Playhead } from '../../../src/audio/playhead';

test('it wraps only while looping, and a loop switched off plays out its lap', () => {
  const playhead = new Playhead(2);
  playhead.setLoop(true, 0);
  playhead.play(0);
  playhead.setLoop(false, 4.5);
  expect([playhead.at(5), playhead.at(9)]).toEqual([1, 2]);
});

test('a loop switched on after the end does not start it again', () => {
  const playhead = new Playhead(2);
  playhead.play(0);
  playhead.setLoop(true, 3);
  expect([playhead.at(3.5), playhead.isMoving(3.5)]).toEqual([2, false]);
});

test('a hundred thousand changes neither drift nor grow it', () => {
  const playhead = new Playhead(7);
  playhead.setLoop(true, 0);
  playhead.play(0);
  for (let change = 0; change < 100_000; change++) playhead.setRate(change % 2 ? 0.5 : 1.5, change / 100);
  expect(playhead.at(1000)).toBeCloseTo(1000 % 7, 6);
  expect(JSON.stringify(playhead).length).toBeLessThan(150);
});
