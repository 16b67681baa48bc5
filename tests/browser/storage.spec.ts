import { readFile } from 'node:fs/promises';
import { button, scoresOf } from './devices';
import { ArcadePage, expect, test } from './support';

const ROW = { game: 'invaders', initials: '<b>', score: 9000, level: 7, date: '2027-01-01T12:00:00.000Z' };
const everything = (page) => page.evaluate(() => ({ ...localStorage }));

async function finishRun(arcade) {
  await arcade.page.keyboard.press('Enter');
  await arcade.page.keyboard.down('Space');
  await arcade.advance(1_000_000);
}

test('with storage blocked the game is playable, and says that the score was not saved', async ({ arcade, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await arcade.open('game=invaders&renderer=2d&seed=1');
  await finishRun(arcade);
  await expect(page.getByRole('alert')).toContainText('Your scores could not be saved, because storage is blocked.');
  expect(await scoresOf(page, 'invaders')).toHaveLength(1);
});

test('two tabs keep each other’s scores', async ({ arcade, page, context }) => {
  const other = new ArcadePage(await context.newPage());
  for (const tab of [arcade, other]) await tab.open('game=invaders&renderer=2d&seed=1');
  for (const tab of [other, arcade]) await finishRun(tab);
  for (const tab of [page, other.page]) await expect.poll(() => scoresOf(tab, 'invaders')).toHaveLength(2);
  other.expectNoProblems();
});

test('an export imports again however it was re-saved, and a bad file changes nothing', async ({ arcade, page }) => {
  const status = page.getByRole('region', { name: 'Settings' }).getByRole('status');
  const offer = (name, buffer) =>
    page.getByLabel('File to import').setInputFiles({ name, mimeType: 'application/json', buffer });
  await arcade.open('game=invaders&renderer=2d&seed=1');
  await finishRun(arcade);
  await expect(button(page, 'Watch')).toBeVisible();
  await arcade.open('renderer=2d&mute');
  await button(page, 'Settings').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const exported = JSON.parse(await readFile(await download.path(), 'utf8'));
  const [own] = await scoresOf(page, 'invaders');
  expect(exported).toEqual({
    format: 'flipside-arcade',
    version: 1,
    scores: [{ game: 'invaders', ...own, run: expect.any(String), replay: expect.stringMatching(/^1\.invaders\./) }],
    daily: [],
    settings: {},
    controls: [],
  });

  const before = await everything(page);
  const edited = JSON.stringify(
    { ...exported, scores: [...exported.scores, ROW], settings: { crt: true } },
    null,
    '\t',
  );
  await offer('<img src=x>.json', Buffer.from(edited.slice(0, -20)));
  await expect(status).toContainText('"<img src=x>.json" is damaged or cut short');
  await offer('huge.json', Buffer.from(edited.padEnd(5 * 1024 * 1024 + 1)));
  await expect(status).toHaveText('"huge.json" is over 5 MB, the limit for an import. Nothing was changed.');
  expect(await everything(page)).toEqual(before);

  const resaved = `\uFEFF${edited.replaceAll('\n', '\r\n')}\r\n`;
  await offer('wide.txt', Buffer.from(resaved, 'utf16le'));
  await expect(status).toHaveText('Imported "wide.txt": your settings and 1 new score.');
  await offer('again.json', Buffer.from(resaved));
  await expect(status).toHaveText('Imported "again.json": your settings and 0 new scores.');
  await expect(page.getByRole('group', { name: 'CRT' }).getByRole('button', { pressed: true })).toHaveText('On');
  for (const name of ['Back', 'High scores']) await button(page, name).click();
  await expect(page.getByRole('row').nth(1)).toContainText('1<b>90007');
  expect((await scoresOf(page, 'invaders')).map(({ score }) => score)).toEqual([9000, own.score]);
});
