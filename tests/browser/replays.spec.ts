import AxeBuilder from '@axe-core/playwright';
import { invaders } from '../../src/games/invaders';
import { encodeReplay } from '../../src/shell/replay/code';
import { recordBot } from '../support/replays';
import { button, centreOf, PAD, playToTheEnd, plugInPad, scoresOf } from './devices';
import { holdFrames } from './pixels';
import { alertOf, downloadBy, INVADERS, linkOf, momentOf, paste, playFor, upload, viewerOf } from './replay-support';
import { expect, test } from './support';

const minute = recordBot(invaders, 3, 3600);
const MINUTE_LINK = `#replay=${encodeReplay(minute.recording)}`;
const tickOf = async (arcade) => (await arcade.status()).tick;
const seekBar = (page) => page.getByRole('slider', { name: 'Seek' });

async function openMinute(arcade) {
  await arcade.open(`renderer=2d${MINUTE_LINK}`);
  await arcade.expectPhase('playing');
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

test('a run ends the same from game over, the table, its file and its link', async ({ arcade, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await arcade.open(INVADERS);
  const end = await playFor(arcade, 1e6);
  async function expectReplay() {
    await expect(viewerOf(page)).toBeVisible();
    expect(await tickOf(arcade)).toBeLessThan(end.tick);
    await arcade.advance(1e6);
    expect(await momentOf(arcade)).toEqual(end);
  }

  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(await linkOf(page));
  const file = await downloadBy(page, 'Save file');

  await button(page, 'Watch').click();
  await expectReplay();
  await expect(page).toHaveURL((url) => url.hash === new URL(link).hash);
  await page.goBack();
  await expect(button(page, 'Rename')).toBeVisible();

  await arcade.open('renderer=2d');
  await button(page, 'High scores').click();
  await button(page, 'Watch number 1').click();
  await expectReplay();
  await button(page, 'Close').click();
  await expect(page).toHaveURL('?renderer=2d');
  await upload(page, 'Open a replay file', file);
  await expectReplay();

  await arcade.open(`renderer=2d&mute${new URL(link).hash.replace(/.{40}/g, '$& ')}).`);
  await expectReplay();
  expect(await scoresOf(page, 'invaders')).toHaveLength(1);
});

test('a demo and a mouse are recorded, and a pasted link leaves the run in progress waiting', async ({
  arcade,
  page,
}) => {
  await arcade.open('game=galaxian&renderer=2d&demo');
  await arcade.advance(2000);
  await page.keyboard.press('KeyP');
  const [demo, demoLink] = [await momentOf(arcade), await linkOf(page)];

  await arcade.open('game=breakout&renderer=2d');
  await page.mouse.click(30, 300);
  await page.mouse.move(500, 300, { steps: 5 });
  await page.mouse.click(500, 300);
  await arcade.advance(100);
  await page.keyboard.press('KeyP');
  const [own, ownLink] = [await momentOf(arcade), await linkOf(page)];

  for (const [link, moment] of [
    [demoLink, demo],
    [ownLink, own],
  ]) {
    await paste(page, link);
    await expect.poll(async () => (await arcade.status()).game).toBe(moment.game);
    await arcade.advance(1e6);
    expect(await momentOf(arcade)).toEqual(moment);
    await expect(page.getByText('End of the replay')).toBeVisible();
  }
  await button(page, 'Close').click();
  await expect(button(page, 'Resume')).toBeVisible();
  expect(await momentOf(arcade)).toEqual(own);
  expect(await scoresOf(page, 'breakout')).toEqual([]);
});

test('a link whose # has been escaped still opens, and another wrong address says so', async ({ arcade, page }) => {
  arcade.allow(/status of 404/);
  await page.goto(`./${encodeURIComponent(MINUTE_LINK)}`, { waitUntil: 'commit' });
  await expect(viewerOf(page)).toBeVisible();
  await expect(page).toHaveURL((url) => url.pathname === '/' && url.hash === MINUTE_LINK);

  expect((await page.goto('./nowhere')).status()).toBe(404);
  await expect(page.getByRole('heading')).toHaveText('There is no page at this address');
});

test('a bad link or file names the cause and changes nothing', async ({ arcade, page }) => {
  await arcade.open(`${INVADERS}${MINUTE_LINK.slice(0, -20)}`);
  await expect(alertOf(page)).toContainText('cut short');
  const before = await playFor(arcade, 300);
  await paste(page, MINUTE_LINK.replace('.3.', '.4.'));
  await expect(alertOf(page)).toContainText('altered');
  expect(await momentOf(arcade)).toEqual(before);
  for (const name of ['Dismiss', 'Menu', 'High scores']) await button(page, name).click();
  await upload(page, 'Open a replay file', { name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{}') });
  await expect(alertOf(page)).toContainText('holds no replay');
});

test('the keyboard pauses, steps, seeks and sets the speed, and a seek posts nothing', async ({ arcade, page }) => {
  await openMinute(arcade);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Space');
  await arcade.expectPhase('paused');
  await expectAccessible(page);
  await page.evaluate(() => window.arcade.observe(() => console.error('A seek was heard.')));
  await seekBar(page).press('End');
  expect((await arcade.status()).score).toBe(minute.state.score);
  await press('Home', 'ArrowRight', 'ArrowRight');
  const at600 = await momentOf(arcade);
  expect(at600.tick).toBe(600);
  await button(page, 'Step forward').press('Enter');
  expect(await tickOf(arcade)).toBe(601);
  await press('ArrowLeft', 'ArrowLeft', 'Enter');
  expect(await momentOf(arcade)).toEqual(at600);

  await arcade.reload();
  const showFrames = await holdFrames(page);
  async function ticksIn(frames) {
    await showFrames(4);
    const before = await tickOf(arcade);
    await showFrames(frames);
    return (await tickOf(arcade)) - before;
  }
  await button(page, 'Faster').focus();
  await press('Enter', 'Enter', 'Enter', 'Enter');
  expect(await ticksIn(8)).toBeGreaterThanOrEqual(62);
  await press('ArrowLeft', ...Array(7).fill('Enter'));
  await expect(page.getByRole('status', { name: 'Speed' })).toHaveText('1/4×');
  expect(await ticksIn(8)).toBe(2);
});

test('taking over is practice from that moment, and beating the run counts', async ({ arcade, page }) => {
  await openMinute(arcade);
  await page.keyboard.press('KeyP');
  await seekBar(page).fill('1800');
  const moment = await momentOf(arcade);
  await button(page, 'Take over').click();
  expect(await momentOf(arcade)).toEqual(moment);
  const end = await playFor(arcade, 1e6);
  await expect(page.getByText('Practice runs stay out of the table')).toBeVisible();
  await button(page, 'Watch').click();
  await expect(viewerOf(page)).toBeVisible();
  await arcade.advance(1e6);
  expect(await momentOf(arcade)).toEqual(end);
  await button(page, 'Close').click();
  await button(page, 'Play again').press('Space');
  expect(await tickOf(arcade)).toBeGreaterThanOrEqual(1800);
  await page.keyboard.press('KeyP');
  await button(page, 'Menu').click();
  expect(await scoresOf(page, 'invaders')).toEqual([]);

  await paste(page, MINUTE_LINK);
  await button(page, 'Beat this run').click();
  await expect(page.getByRole('region', { name: 'Scoreboard' })).toContainText(`To beat${minute.state.score}`);
  const { score } = await playFor(arcade, 1e6);
  const target = minute.state.score;
  const margin = score - target;
  expect(await linkOf(page)).toMatch(/#replay=1\.invaders\.\d+\.3\./);
  await expect(
    page.getByText(margin > 0 ? `You beat ${target} by ${margin}` : `${-margin} short of ${target}`),
  ).toBeVisible();
  expect(await scoresOf(page, 'invaders')).toMatchObject([{ score }]);
});

test('a gamepad alone gets from game over to the viewer, seeks, and comes back', async ({ arcade, page }) => {
  const pad = await plugInPad(page);
  await arcade.open(INVADERS);
  await pad.press(PAD.A);
  await playToTheEnd(arcade);
  await pad.press(PAD.down, PAD.down, PAD.left, PAD.left, PAD.A);
  await expect(button(page, 'Pause replay')).toBeFocused();
  await pad.press(PAD.start);
  await arcade.expectPhase('paused');
  const before = await tickOf(arcade);
  await pad.press(PAD.right, PAD.right, PAD.right, PAD.right, PAD.right);
  expect(await tickOf(arcade)).toBe(before + 300);
  await pad.press(PAD.down, PAD.right, PAD.right, PAD.right, PAD.A);
  await expect(button(page, 'Play again')).toBeFocused();
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('the viewer fits, and answers to taps', async ({ arcade, page }) => {
    await openMinute(arcade);
    for (const control of await viewerOf(page).getByRole('button').all())
      await expect(control).toBeInViewport({ ratio: 1 });
    const field = await centreOf(page, '.clear');
    await page.touchscreen.tap(field.x, field.y);
    await arcade.expectPhase('paused');
    await seekBar(page).tap();
    expect(Math.abs((await tickOf(arcade)) - 1800)).toBeLessThan(60);
    await arcade.expectPhase('paused');
    await button(page, 'Split').tap();
    await expect.poll(async () => (await arcade.status()).renderer).toBe('split');
  });
});

test('the daily challenge has one seed for the UTC day, and keeps that day’s best', async ({ arcade, page }) => {
  async function openDaily(time) {
    await page.clock.setFixedTime(time);
    await arcade.open('renderer=2d');
    await button(page, 'Daily challenge').click();
  }
  async function start() {
    await button(page, /Invaders.*Today/).click();
    await arcade.expectPhase('ready');
    return (await arcade.status()).hash;
  }
  await openDaily('2027-03-04T00:00:01Z');
  const hash = await start();
  const { score } = await playFor(arcade, 1e6);
  await expect(page.getByText(`Best of the day: ${score}`)).toBeVisible();

  await openDaily('2027-03-04T23:59:59Z');
  await expect(button(page, /Invaders.*Today/)).toContainText(`Today ${score}`);
  await expectAccessible(page);
  expect(await start()).toBe(hash);
  await arcade.reload();
  expect((await arcade.status()).hash).toBe(hash);

  await openDaily('2027-03-05T00:00:00Z');
  await expect(button(page, /Invaders.*Today/)).toContainText('Today 0');
  expect(await start()).not.toBe(hash);
});
