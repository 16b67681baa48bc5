import { button } from './devices';
import { expect, test } from './support';

async function embed(page, flags) {
  const body = `<input><a href="#note">Note</a><iframe src="./?renderer=2d&${flags}" width="700" height="500"></iframe>`;
  await page.route('**/host', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => document.querySelector('body > input')?.focus()),
  );
  await page.goto('./host');
  const [, frame] = page.frames();
  await frame.evaluate(() => window.arcade.ready);
  return { frame, status: () => frame.evaluate(() => window.arcade.status()) };
}

test('a frame leaves its page’s focus and history alone', async ({ page }) => {
  const { frame, status } = await embed(page, 'game=breakout');
  await expect(button(frame, 'Start')).toBeVisible();
  await page.keyboard.type('hi there');
  await expect(page.locator('input')).toHaveValue('hi there');

  await button(frame, 'Menu').click();
  await button(frame, /^Invaders/).click();
  await page.getByText('Note').click();
  await button(frame, 'Menu').click();
  await button(frame, /^Galaxian/).click();
  await expect.poll(() => frame.url()).toContain('game=galaxian');
  expect(page.url()).toMatch(/host#note$/);
  await page.keyboard.press('Enter');
  await expect.poll(status).toMatchObject({ game: 'galaxian', phase: 'playing' });
});

test('a bare demo in a frame starts again by itself', async ({ page }) => {
  const { frame, status } = await embed(page, 'game=avabranch&seed=1&bare&demo&mute');
  const end = await frame.evaluate(() => window.arcade.advance(1_000_000) ?? window.arcade.status());
  expect(end.phase).toBe('over');
  await expect.poll(status).toMatchObject({ phase: 'playing', level: 1 });
});
