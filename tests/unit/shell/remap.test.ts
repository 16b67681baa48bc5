import fc from 'fast-check';
import { expect, test } from 'vitest';
import { avabranch } from '../../../src/games/avabranch';
import { COMMANDS, inputsOf } from '../../../src/shell/input/bindings';
import { bind, firstConflict, nameOf, rivalsOf, SCOPES, swap } from '../../../src/shell/input/remap';

const slotOf = (scope, id) => ({
  scope,
  action: scope.controls.find((each) => each.id === id),
  device: 'keys',
  index: 0,
});

test('the default keys and buttons have no conflict', () => {
  expect(firstConflict([])).toBeUndefined();
});

test('controls of different modes may share a key, and a command shares with nothing', () => {
  expect(rivalsOf(slotOf(avabranch, 'left'), 'KeyJ', [])).toEqual([]);
  expect(rivalsOf(slotOf(avabranch, 'branch'), 'KeyA', []).map(({ action }) => action.id)).toEqual([
    'left',
    'red-left',
  ]);
  expect(rivalsOf(slotOf(COMMANDS, 'mute'), 'KeyW', []).map(nameOf)).toEqual(['"Up" in Galaxian']);
});

test('no run of changes and swaps leaves a conflict, or an action without a key', () => {
  const slots = SCOPES.flatMap((scope) => scope.controls.map(({ id }) => slotOf(scope, id)));
  const keys = fc.constantFrom('KeyA', 'KeyD', 'KeyF', 'KeyV', 'KeyX', 'Space', 'ArrowLeft');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...slots), keys)), (changes) => {
      let bindings = [];
      for (const [slot, key] of changes) {
        const free = rivalsOf(slot, key, bindings).length === 0;
        bindings = free ? bind(slot, key, bindings) : (swap(slot, key, bindings) ?? bindings);
      }
      expect(firstConflict(bindings)).toBeUndefined();
      for (const { scope, action } of slots) {
        expect(new Set(inputsOf(scope, action, 'keys', bindings)).size).toBe(action.keys.length);
      }
    }),
  );
});
