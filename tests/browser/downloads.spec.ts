import { gzipSync } from 'node:zlib';
import { GAMES } from '../support/games';
import { button } from './devices';
import { expect, test } from './support';

const card = (page, title) => page.getByRole('button', { name: new RegExp(`^${title}`) });

test('the first 2D frame of any game needs at most 60 kB of script', async ({ arcade, page }) => {
  for (const { id } of GAMES) {
    await arcade.open(`game=${id}&renderer=2d`);
    const names = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    let bytes = 0;
    for (const name of names)
      if (name.endsWith('.js')) bytes += gzipSync(await (await page.request.get(name)).body()).length;
    expect(bytes, id).toBeGreaterThan(10_000);
    expect(bytes, id).toBeLessThanOrEqual(60_000);
  }
});

test('a game that fails to download says so, and a slow one never replaces a later choice', async ({
  arcade,
  page,
}) => {
  arcade.allow(/Failed to load resource/);
  await page.route('**/assets/galaxian-*.js', (route) => route.abort());
  const slow = new Promise((resolve) => page.route('**/assets/breakout-*.js', resolve));
  await arcade.open('renderer=2d');
  await card(page, 'Galaxian').click();
  await expect(page.getByRole('alert')).toContainText('Galaxian could not be downloaded');
  await button(page, 'Dismiss').click();

  await card(page, 'Breakout').click();
  await card(page, 'Avabranch').click();
  await arcade.expectPhase('ready');
  const route = await slow;
  await route.continue();
  await page.evaluate((address) => import(address), route.request().url());
  expect(await arcade.status()).toMatchObject({ game: 'avabranch', phase: 'ready' });
});
