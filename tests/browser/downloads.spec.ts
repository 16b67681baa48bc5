import { gzipSync } from 'node:zlib';
import { GAMES } from '../support/games';
import { button } from './devices';
import { playFor } from './replay-support';
import { expect, test } from './support';

const card = (page, title) => page.getByRole('button', { name: new RegExp(`^${title}`) });

test('the first 2D frame of any game needs at most 60 kB of script', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    window.firstFiles = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve))
      .then(() => window.arcade.ready)
      .then(() => performance.getEntriesByType('resource').map(({ name }) => name));
  });
  for (const { id } of GAMES) {
    await arcade.open(`game=${id}&renderer=2d`);
    const names = await page.evaluate(() => window.firstFiles);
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

test('a slow first download says that the arcade is loading', async ({ arcade, page }) => {
  const slow = new Promise((resolve) => page.route('**/assets/invaders-*.js', resolve));
  await page.goto('./?renderer=2d', { waitUntil: 'domcontentloaded' });
  const notice = () => page.locator('.page').evaluate((element) => getComputedStyle(element, '::before').content);
  await expect.poll(notice).toContain('Loading');
  await (await slow).continue();
  await arcade.ready();
  expect(await notice()).toBe('none');
});

test('without its first game the page keeps its address, and Reload tries again', async ({ arcade, page }) => {
  arcade.allow(/Failed to load resource/);
  await page.route('**/assets/breakout-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('./?game=breakout&renderer=2d');
  await expect(page.getByRole('alert')).toContainText('Breakout could not be downloaded');
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await arcade.ready();
  expect(await arcade.status()).toMatchObject({ game: 'breakout', phase: 'ready', lives: 3 });
});

test('an unfinished run that is slow to come back leaves a newer run alone', async ({ arcade, page }) => {
  await arcade.open('game=breakout&renderer=2d');
  await playFor(arcade, 600);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.startsWith('flipside.run.')));
  const slow = new Promise((resolve) => page.route('**/assets/breakout-*.js', resolve));
  await page.goto('./?renderer=2d');
  const route = await slow;
  await card(page, 'Invaders').click();
  await button(page, 'Start').click();
  await route.continue();
  await arcade.ready();
  expect(await arcade.status()).toMatchObject({ game: 'invaders', phase: 'playing' });
});
