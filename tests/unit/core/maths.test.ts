import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { angleOf, cosine, sine, wrap } from '../../../src/core/maths';

const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);

test('sine and cosine agree with the built-in ones', () => {
  fc.assert(
    fc.property(between(-500, 500), (radians) => {
      expect(sine(radians)).toBeCloseTo(Math.sin(radians), 6);
      expect(cosine(radians)).toBeCloseTo(Math.cos(radians), 6);
    }),
  );
});

test('angleOf agrees with atan2', () => {
  fc.assert(
    fc.property(between(-9, 9), between(-9, 9), (x, y) => {
      expect(angleOf(x, y)).toBeCloseTo(Math.atan2(y, x), 5);
    }),
  );
});

test('wrap brings negative values round', () => {
  expect([wrap(-1, 10), wrap(10, 10), wrap(23, 10)]).toEqual([9, 0, 3]);
});

test('core and the games use no maths that differs between engines', () => {
  const exact = /^Math\.(abs|min|max|floor|ceil|round|trunc|sign|sqrt|imul|clz32|fround|PI|SQRT2|SQRT1_2)$/;
  const files = ['src/core', 'src/games'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).flatMap((name) => (name.endsWith('.ts') ? [`${folder}/${name}`] : [])),
  );
  const offences = files.flatMap((file) =>
    (readFileSync(file, 'utf8').match(/Math\.\w+| \*\*=? |\bDate\./g) ?? [])
      .filter((use) => !exact.test(use))
      .map((use) => `${file}: ${use}`),
  );
  expect(files).toContain('src/games/invaders/rules.ts');
  expect(offences).toEqual([]);
});
