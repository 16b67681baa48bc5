import AxeBuilder from '@axe-core/playwright';
import { button, playToTheEnd, scoresOf } from './devices';
import { expect, test } from './support';

const option = (page, group, name) =>
  page.getByRole('group', { name: group }).getByRole('button', { name, exact: true });

test('no screen has an accessibility violation or hides its focus', async ({ arcade, page }) => {
  async function audit(name) {
    await expect(page.getByRole('region', { name })).toBeVisible();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => [name, id, nodes[0].html])).toEqual([]);
    if (name !== 'Scoreboard') await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  }
  async function choose(name, screen = name) {
    await button(page, name).press('Enter');
    await audit(screen);
  }
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await arcade.open('renderer=2d&seed=1&quality=best');
  await audit('Menu');
  await choose(/Invaders/, 'Ready');
  await choose('Start', 'Scoreboard');
  await choose('Pause', 'Paused');
  await choose('Settings');
  await choose('Controls');
  for (const name of ['Back', 'Back', 'Resume']) await button(page, name).press('Enter');
  await page.keyboard.down('Space');
  await playToTheEnd(arcade);
  await audit('Game over');
  await choose('Rename', 'Your initials');
  await page.keyboard.press('Escape');
  await choose('Scores', 'High scores');
});

test('the address describes the screen, and Back and Forward retrace it', async ({ arcade, page }) => {
  await arcade.open('Renderer=2D&seed=1&other=a%20b');
  await button(page, /Breakout/).click();
  await expect(page).toHaveURL('?game=breakout&renderer=2d&seed=1&other=a%20b');
  for (const name of ['Start', 'Pause', 'Settings']) await button(page, name).click();
  await page.goBack();
  await expect(button(page, 'Resume')).toBeVisible();
  await page.goBack();
  await arcade.expectPhase('menu');
  await expect(page).toHaveURL('?renderer=2d&seed=1&other=a%20b');
  await page.goForward();
  await arcade.expectPhase('ready');

  // Leaving by the screens' own buttons piles up no entries.
  for (const name of ['Menu', 'Settings', 'Back', 'High scores', 'Back']) await button(page, name).click();
  await expect(page).toHaveURL('?renderer=2d&seed=1&other=a%20b');
  await expect.poll(() => page.evaluate(() => navigation.currentEntry.index)).toBe(0);
  await page.keyboard.press('KeyV');
  await expect(page).toHaveURL(/renderer=3d/);
});

test('a reload with a panel open leaves no extra step for Back', async ({ arcade, page }) => {
  await arcade.open('renderer=2d');
  for (const name of [/Breakout/, 'Start', 'Pause', 'Settings', 'Controls']) await button(page, name).click();
  const entry = () => page.evaluate(() => navigation.currentEntry.index);
  await expect.poll(entry).toBe(3);
  await arcade.reload();
  await expect.poll(entry).toBe(1);
  expect((await arcade.status()).game).toBe('breakout');
  await page.goBack();
  await arcade.expectPhase('menu');
});

test('settings are remembered, and a flag beats them without overwriting them', async ({ arcade, page }) => {
  const chosen = async () => {
    await button(page, 'Settings').click();
    await expect(page.getByRole('slider', { name: 'Music' })).toBeVisible();
    return page.locator('.options [aria-pressed=true]').allTextContents();
  };
  await arcade.open('renderer=2d');
  expect(await chosen()).toEqual(['2d', 'auto', 'Off', 'Off', 'Off', '100%']);
  await option(page, 'Renderer', '2d').click();
  await option(page, 'Quality', 'medium').click();
  await option(page, 'Reduced motion', 'On').click();
  await page.getByRole('slider', { name: 'Music' }).fill('35');

  await arcade.open('quality=low&mute');
  expect(await chosen()).toEqual(['2d', 'low', 'Off', 'On', 'On', '100%']);
  await option(page, 'CRT', 'On').click();
  await arcade.open();
  expect(await chosen()).toEqual(['2d', 'medium', 'On', 'On', 'Off', '100%']);
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('35');
});

test('a demo fills a bare window, stays out of the table, and shows a bad flag as text', async ({ arcade, page }) => {
  await arcade.open('game=invaders&renderer=2d&demo&bare&seed=<img src=x>');
  await expect(page.getByRole('alert')).toContainText('The "seed" flag cannot be "<img src=x>".');
  await button(page, 'Dismiss').click();
  await expect(page.locator('img, button, .hud')).toHaveCount(0);
  await arcade.advance(1_000_000);
  expect(await arcade.status()).toMatchObject({ phase: 'over' });
  expect(await scoresOf(page, 'invaders')).toEqual([]);
});

test('an unexpected error pauses the game, says so, and loses neither the run nor its score', async ({
  arcade,
  page,
}) => {
  arcade.allow(/The canvas broke/);
  await arcade.open('game=invaders&renderer=2d&seed=1');
  await page.keyboard.press('Enter');
  await page.keyboard.down('Space');
  await arcade.advance(600);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.drawImage = () => {
      throw new Error('The canvas broke');
    };
  });
  await expect(page.getByRole('alert')).toContainText(
    'Something went wrong, so the game has stopped. (The canvas broke)',
  );
  await expect(button(page, 'Resume')).toBeFocused();
  const { score } = await arcade.status();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await arcade.expectPhase('ready');
  expect(await scoresOf(page, 'invaders')).toMatchObject([{ score }]);
});
