import { expect, test } from 'vitest';
import { FIRE, FIRE_BUTTON, LEFT, MOVE_LEFT, MOVE_RIGHT, RIGHT } from '../../../src/core/controls';
import { Latch } from '../../../src/shell/input/latch';

test('a press and release between two ticks is one action', () => {
  const latch = new Latch();
  latch.press('key', [FIRE_BUTTON]);
  latch.release('key');
  expect(latch.take()).toMatchObject({ held: FIRE, pressed: FIRE });
  expect(latch.take()).toMatchObject({ held: 0, pressed: 0 });
});

test('a tap against a held direction wins its one tick', () => {
  const latch = new Latch();
  latch.press('left', [MOVE_LEFT]);
  latch.take();
  latch.press('right', [MOVE_RIGHT]);
  latch.release('right');
  expect(latch.take().held).toBe(RIGHT);
  expect(latch.take().held).toBe(LEFT);
});

test('a control stays down until the last of its keys is up', () => {
  const latch = new Latch();
  for (const source of ['arrow', 'letter']) latch.press(source, [MOVE_LEFT]);
  latch.take();
  latch.release('arrow');
  expect(latch.take().held).toBe(LEFT);
});
