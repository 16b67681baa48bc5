import { beforeEach, vi } from 'vitest';
import { messages } from '../../src/shell/messages';

/** Gives each test an empty localStorage that it can look into and fill up. */
export function useStorage() {
  const storage = { items: new Map<string, string>(), full: false };
  beforeEach(() => {
    storage.items.clear();
    storage.full = false;
    messages.value = [];
    vi.stubGlobal('addEventListener', () => undefined);
    vi.stubGlobal('localStorage', {
      getItem: (key) => storage.items.get(key) ?? null,
      setItem(key, text) {
        if (storage.full) throw new DOMException('No room.', 'QuotaExceededError');
        storage.items.set(key, text);
      },
    });
  });
  return storage;
}

export const told = () => messages.value.map(({ text }) => text).join('\n');

export const scoreRow = (score: number, rest = {}) => ({
  game: 'invaders',
  initials: 'ABC',
  score,
  level: 1,
  date: '2027-01-01T12:00:00.000Z',
  ...rest,
});
