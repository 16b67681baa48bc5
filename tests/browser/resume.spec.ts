import { button, playToTheEnd, scoresOf } from './devices';
import { alertOf, downloadBy, INVADERS, momentOf, playFor, upload, viewerOf } from './replay-support';
import { ArcadePage, expect, test } from './support';

const savedRuns = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith('flipside.run.')));

async function newTab(context, flags) {
  const tab = new ArcadePage(await context.newPage());
  await tab.open(flags);
  return tab;
}

/** Plays a little, and waits until the run is in storage. */
async function leaveUnfinished(arcade, ticks = 700) {
  const moment = await playFor(arcade, ticks);
  await expect.poll(async () => JSON.stringify(await savedRuns(arcade.page))).toContain(`score\\":${moment.score},`);
  return moment;
}

test('a run comes back paused after a reload or a closed tab, and enters the table once', async ({ context }) => {
  const first = await newTab(context, INVADERS);
  await leaveUnfinished(first);
  await first.page.keyboard.press('KeyP');
  const before = await momentOf(first);
  await first.reload();
  const reloaded = await first.status();
  expect(reloaded.phase).toBe('paused');
  expect(reloaded.tick).toBeGreaterThanOrEqual(before.tick);
  await first.page.close();

  const second = await newTab(context, 'renderer=2d');
  expect(await second.status()).toEqual(reloaded);
  await button(second.page, 'Resume').click();
  await playToTheEnd(second);
  const end = await momentOf(second);
  await button(second.page, 'Watch').click();
  await expect(viewerOf(second.page)).toBeVisible();
  await second.advance(1e6);
  expect(await momentOf(second)).toEqual(end);

  await second.open('renderer=2d');
  await second.expectPhase('menu');
  expect(await scoresOf(second.page, 'invaders')).toMatchObject([{ score: end.score }]);
  for (const tab of [first, second]) tab.expectNoProblems();
});

test('a run is saved as it goes, with no warning that the page will close', async ({ arcade, page }) => {
  await arcade.open('game=galaxian&renderer=2d&seed=1');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.arcade.status().tick > 90 && localStorage.length > 0);
  const behind = await page.evaluate(() => {
    const { parts } = JSON.parse(Object.entries(localStorage).find(([key]) => key.includes('.run.'))[1]);
    return window.arcade.status().tick - parts[0].split('.')[4];
  });
  expect(behind).toBeLessThan(60);
});

test('a link with a seed opens its ready screen, and no run left behind loses its score', async ({ arcade, page }) => {
  await arcade.open(INVADERS);
  const older = await leaveUnfinished(arcade);
  await arcade.open('game=invaders&renderer=2d&seed=2');
  expect(await arcade.status()).toMatchObject({ phase: 'ready', tick: 0 });
  await expect(alertOf(page)).toContainText(`unfinished run of this game, with a score of ${older.score}`);
  const newer = await leaveUnfinished(arcade, 400);

  await arcade.open('game=invaders&renderer=2d&seed=3');
  await expect.poll(() => scoresOf(page, 'invaders')).toMatchObject([{ score: older.score }]);
  await button(page, 'Resume').click();
  await arcade.expectPhase('paused');
  expect(await momentOf(arcade)).toEqual(newer);
});

test('an open run is not offered to another tab, and played on in both it keeps its better score', async ({
  arcade,
  context,
}) => {
  await arcade.open(INVADERS);
  await leaveUnfinished(arcade);
  const other = await newTab(context, 'renderer=2d');
  expect((await other.status()).phase).toBe('menu');

  // A page served without HTTPS has no locks.
  await other.page.addInitScript(() => delete Navigator.prototype.locks);
  await other.reload();
  await button(other.page, 'Menu').click();
  const [given] = await scoresOf(other.page, 'invaders');
  const { score } = await playFor(arcade, 1e6);
  expect(score).toBeGreaterThan(given.score);
  await expect.poll(() => scoresOf(other.page, 'invaders')).toMatchObject([{ score }]);
  other.expectNoProblems();
});

test('a slowed run stays out after a reload, and runs that cannot be read are kept', async ({ arcade, page }) => {
  await arcade.open(INVADERS);
  const { score } = await leaveUnfinished(arcade);
  const [[key, text]] = await savedRuns(page);
  await button(page, 'Settings').click();
  await button(page, '50%').click();
  for (const name of ['Back', 'Resume']) await button(page, name).click();
  await arcade.advance(1);
  for (const name of ['Pause', 'Settings', '100%', 'Back']) await button(page, name).click();
  await arcade.reload();
  await button(page, 'Resume').click();
  await playToTheEnd(arcade);
  expect(await scoresOf(page, 'invaders')).toEqual([]);

  const stored = {
    [key]: text.replace('"1.invaders.', '"1.invader.'),
    'flipside.run.newer': '{"version":2}',
    'flipside.run.cut': text.slice(0, 50),
  };
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await arcade.open('renderer=2d');
  await expect(alertOf(page)).toContainText(`cannot be resumed, so it has ended with a score of ${score}`);
  expect(await scoresOf(page, 'invaders')).toMatchObject([{ score }]);
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining(Object.values(stored)));
});

test('a score is saved when its replay will not fit, and the export still carries the replay', async ({
  arcade,
  page,
}) => {
  await arcade.open(INVADERS);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes('.replay.')) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  });
  const end = await playFor(arcade, 1e6);
  await expect(alertOf(page)).toContainText('too full for its replay');
  for (const name of ['Dismiss', 'Menu', 'Settings']) await button(page, name).click();
  const file = await downloadBy(page, 'Export');

  await arcade.open('renderer=2d');
  expect(await scoresOf(page, 'invaders')).toMatchObject([{ score: end.score }]);
  await button(page, 'Settings').click();
  await upload(page, 'Import', file);
  await expect(page.getByText('0 new scores')).toBeVisible();
  await arcade.reload();
  for (const name of ['High scores', 'Watch number 1']) await button(page, name).click();
  await expect(viewerOf(page)).toBeVisible();
  await arcade.advance(1e6);
  expect(await momentOf(arcade)).toEqual(end);
});
