import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bindingStore } from '../../../src/shell/input/bindings';
import { settings } from '../../../src/shell/settings';
import { applyBackup, Refusal, readBackup, writeBackup } from '../../../src/shell/storage/backup';
import { topTen } from '../../../src/shell/storage/scores';
import { scoreRow, useStorage } from '../../support/storage';

useStorage();

const fire = (key) => ({ scope: 'invaders', action: 'fire', device: 'keys', inputs: [key] });
const BACKUP = {
  format: 'flipside-arcade',
  version: 1,
  scores: [scoreRow(50, { initials: '=1+' }), scoreRow(40, { game: 'breakout', initials: 'ÉVA' })],
  settings: { musicVolume: 0.25 },
  daily: [],
  controls: [fire('KeyX')],
};
const file = (changes = {}) => JSON.stringify({ ...BACKUP, ...changes });

test('what is imported is in force, and exports as it came', () => {
  expect(applyBackup(readBackup(file()))).toBe(2);
  expect(settings.musicVolume.value).toBe(0.25);
  expect(JSON.parse(writeBackup())).toEqual(BACKUP);
});

test('an import keeps better scores, and controls that it does not speak of', () => {
  applyBackup(readBackup(file()));
  const worse = Array.from({ length: 30 }, (_, score) => scoreRow(score));
  expect(applyBackup(readBackup(file({ scores: worse, controls: [] })))).toBe(9);
  expect(topTen('invaders')[0].score).toBe(50);
  expect(bindingStore.data.value).toEqual(BACKUP.controls);
});

test('a tool’s other spelling of a time or a letter is the same data', () => {
  const respelt = file().replaceAll('T12:00:00.000Z', ' 13:00:00+0100').normalize('NFD');
  expect(readBackup(respelt)).toEqual(BACKUP);
});

test.each([
  [' \n', 'is empty'],
  ['name,score\nABC,5', 'is not JSON'],
  ['\uFFFDPNG', 'is not UTF-8 text'],
  ['{"name":"a package"}', 'is not a file exported from Flipside Arcade'],
  ['['.repeat(100_000) + ']'.repeat(100_000), 'is not a file exported from Flipside Arcade'],
  [file().slice(0, 90), 'is damaged or cut short'],
  [file({ version: 2, scores: 'different' }), 'is from a newer release'],
  [file({ scores: undefined }), 'is damaged at scores, which is missing'],
  [
    file({ scores: [scoreRow(1), scoreRow(-1)] }),
    'scores, row 2, score, which cannot be -1. It must be a whole number',
  ],
  [file({ scores: [scoreRow(1, { game: 'pinball' })] }), 'cannot be "pinball". It must be invaders'],
  [file({ scores: [scoreRow(1, { date: '01/02/2027' })] }), 'It must be a time such as'],
  [file({ scores: [scoreRow(1, { initials: 'x'.repeat(1000) })] }), 'xx…. It must be one to three characters'],
  [file({ settings: { speed: 9 } }), 'settings, speed, which cannot be 9'],
  [file({ controls: [fire('KeyV')] }), 'V would do both "Fire" in Invaders and "2D/3D"'],
])('bad file %# is refused by its cause', (text, cause) => {
  expect(() => readBackup(text)).toThrow(cause);
});

test('an altered file is either read or refused, and never fails in another way', () => {
  const text = file();
  fc.assert(
    fc.property(
      fc.nat(text.length),
      fc.nat(8),
      fc.oneof(fc.string({ maxLength: 3 }), fc.json({ maxDepth: 1 })),
      (at, cut, put) => {
        try {
          readBackup(text.slice(0, at) + put + text.slice(at + cut));
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      },
    ),
    { numRuns: 1000 },
  );
});
