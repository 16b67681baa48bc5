import * as v from 'valibot';
import { expect, test } from 'vitest';
import { messages } from '../../../src/shell/messages';
import { goodRows, Store } from '../../../src/shell/storage/store';
import { told, useStorage } from '../../support/storage';

const storage = useStorage();
const KEY = 'flipside.numbers';
const add = (store, number) => store.update((numbers) => [...numbers, number]);

function openTab() {
  const store = new Store({
    name: 'numbers',
    version: 1,
    schema: v.array(v.number()),
    salvage: (rows) => goodRows(v.number(), rows),
  });
  store.open();
  return store;
}

test('a change is made to what storage holds now, not to what a tab last saw', () => {
  const [first, second] = [openTab(), openTab()];
  add(first, 1);
  add(second, 2);
  expect(JSON.parse(storage.items.get(KEY))).toEqual({ version: 1, data: [1, 2] });
  expect(told()).toBe('');
});

test('a change that does not fit is said, stays in force, and is saved once with the next', () => {
  const store = openTab();
  storage.full = true;
  expect(add(store, 1)).toBe(false);
  expect(told()).toContain('Your numbers could not be saved, because storage is full.');
  expect(store.data.value).toEqual([1]);
  storage.full = false;
  add(openTab(), 2);
  expect(add(store, 3)).toBe(true);
  add(store, 4);
  expect(openTab().data.value).toEqual([2, 1, 3, 4]);
});

test.each([
  ['cut short', '{"version":1,"data":[1,', [], 'damaged'],
  ['empty', '', [], 'damaged'],
  ['of another shape', 'null', [], 'damaged'],
  ['bad in one row', '{"version":1,"data":[1,"two",3]}', [1, 3], 'damaged'],
  ['from a newer release', '{"version":2,"data":[1]}', [], 'newer release'],
])('data that is %s is said, never overwritten, and keeps its good rows', (_, text, good, cause) => {
  storage.items.set(KEY, text);
  const store = openTab();
  expect(told()).toContain(cause);
  add(store, 9);
  expect(storage.items.get(KEY)).toBe(text);

  messages.value = [];
  expect(openTab().data.value).toEqual([...good, 9]);
  expect(told()).toBe('');
});
