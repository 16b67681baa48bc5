import { expect, test } from 'vitest';
import { PadReader } from '../../../src/shell/input/pad-reader';

/** What is down after each set of axes, the first of which is how the pad was found. */
function read(mapping, ...frames) {
  const reader = new PadReader({ mapping, axes: frames[0], buttons: [] });
  return frames.map((axes) => {
    reader.read({ mapping, axes, buttons: [] });
    return [...reader.down].join(' ');
  });
}

test('a stick ignores drift, and does not chatter at the edge of its dead zone', () => {
  const pushes = [0.33, 0.4, 0.5, 0.4, 0.3].map((x) => [-x, 0]);
  expect(read('standard', ...pushes)).toEqual(['', '', 'leftStick-left', 'leftStick-left', '']);
});

test('a stick that is first seen pushed is not taken to rest there', () => {
  expect(read('', [1, 0], [0, 0])).toEqual(['leftStick-right', '']);
});

test('a cross that is reported as one axis is read as a cross', () => {
  const turns = [9 / 7, -1, -5 / 7, 5 / 7, 9 / 7].map((hat) => [0, 0, hat]);
  expect(read('', ...turns)).toEqual(['', 'dpad-up', 'dpad-up dpad-right', 'dpad-left', '']);
});

test('a trigger that reads zero until it is first touched never holds a stick', () => {
  expect(read('', [0, 0, 0], [0, 0, 1], [0, 0, -1]).join()).not.toContain('Stick');
  expect(read('standard', [0, 0, 0], [0, 0, -1])).toEqual(['', 'rightStick-left']);
});
