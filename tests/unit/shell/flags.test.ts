import { expect, test } from 'vitest';
import { parseFlags } from '../../../src/shell/flags';

test('names and values ignore case and spaces, and unknown parameters are ignored', () => {
  expect(parseFlags('?%20Renderer=+2D+&GAME=Invaders&seed=4294967295&count=60,000&demo&mute=0&utm=x')).toMatchObject({
    renderer: '2d',
    game: 'invaders',
    seed: 4294967295,
    count: 60_000,
    demo: true,
    mute: false,
    bare: false,
    problems: [],
  });
});

test.each([
  ['renderer=4d', 'renderer', '2d, 3d or split'],
  ['game=pong', 'game', 'invaders'],
  ['seed=-1', 'seed', '0 to 4294967295'],
  ['seed=4294967296', 'seed', '0 to 4294967295'],
  ['seed=', 'seed', '0 to 4294967295'],
  ['count=1.5', 'count', '1 to 1000000'],
  ['count=0', 'count', '1 to 1000000'],
  ['quality=ultra', 'quality', 'auto, low, medium or high'],
  ['demo=maybe', 'demo', 'true or false'],
])('?%s is explained, and the default applies', (query, name, accepted) => {
  const { problems, ...flags } = parseFlags(query);
  expect({ ...flags, problems: [] }).toEqual(parseFlags(''));
  expect(problems).toHaveLength(1);
  expect(problems[0]).toContain(`"${name}"`);
  expect(problems[0]).toContain(accepted);
});
