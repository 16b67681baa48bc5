import { expect, test } from 'vitest';
import { readGolden } from '../../golden/files';
import { playGolden } from '../../golden/play';
import { GAMES } from '../../support/games';

const LATE_LEVEL = 8;

test.each(GAMES)('the golden replay of $title reaches a late level and ends as it did', async (game) => {
  const { golden, ending } = readGolden(game);
  const advice = `If the rules changed on purpose, raise rulesVersion and run "npm run goldens -- ${game.id}"`;
  expect(await playGolden(golden), advice).toEqual(ending);
  expect(ending.level).toBeGreaterThanOrEqual(LATE_LEVEL);
});
