import { FIRE, LEFT, RIGHT } from '../../src/core/controls';
import { button, openWithTwin, playToTheEnd, scoresOf } from './devices';
import { expect, test } from './support';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a whole game by keyboard alone, with its score renamed and kept over a reload', async ({ arcade, page }) => {
  await arcade.open('renderer=2d&seed=1');
  await press(page, 'ArrowRight');
  await expect.poll(() => arcade.status()).toMatchObject({ game: 'breakout', phase: 'menu' });
  await press(page, 'ArrowLeft', 'Enter');
  await arcade.expectPhase('ready');
  // Trying the steering keys leaves Start in focus.
  await press(page, 'ArrowRight', 'Space');
  await expect(page.getByRole('status')).toHaveText('Wave 1. 3 lives.');
  await page.keyboard.down('Space');
  await playToTheEnd(arcade);
  // The fire key is still down, and neither its repeat nor its release restarts.
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  const { score, level, phase } = await arcade.status();
  expect(phase).toBe('over');
  await expect(page.getByRole('status')).toHaveText(`Game over. Score ${score}.`);
  expect(await scoresOf(page, 'invaders')).toEqual([{ initials: 'AAA', score, level, date: expect.any(String) }]);

  await press(page, 'ArrowDown');
  await button(page, 'Rename').press('Enter');
  await expect(page.getByRole('textbox')).toBeFocused();
  // These three are commands everywhere else.
  await press(page, 'v', 'm', 'p', 'x', 'Enter');
  await expect(page.getByText('New best, saved as VMP')).toBeVisible();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
  await expect(page).toHaveURL(/renderer=2d/);
  await press(page, 'Enter');
  expect(await arcade.status()).toMatchObject({ phase: 'playing', score: 0 });

  await arcade.reload();
  await press(page, 'Enter');
  await page.keyboard.down('Space');
  await arcade.advance(1_000_000);
  expect((await scoresOf(page, 'invaders')).map(({ initials }) => initials)).toEqual(['VMP', 'VMP']);
});

test('short, doubled and opposite keys each make one action', async ({ arcade, page }) => {
  const { expectInput } = await openWithTwin(arcade, 'invaders');
  await page.keyboard.down('Space');
  await page.keyboard.down('Space');
  await expectInput(0);
  await page.keyboard.up('Space');

  await press(page, 'ArrowLeft');
  await expectInput(0, { tapped: LEFT });
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('KeyD');
  await page.keyboard.down('ArrowLeft');
  await expectInput(RIGHT);
  await page.keyboard.up('KeyD');
  await expectInput(LEFT);

  await page.keyboard.down('KeyP');
  await page.keyboard.down('KeyP');
  await arcade.expectPhase('paused');
  await press(page, 'Escape');
  await expectInput(LEFT);
});

test('game keys go by position, leave shortcuts alone, and never press a button of the page', async ({
  arcade,
  page,
}) => {
  const { expectInput } = await openWithTwin(arcade, 'invaders');
  const send = (init) =>
    page.evaluate((key) => !dispatchEvent(new KeyboardEvent('keydown', { ...key, cancelable: true })), init);
  // On a French keyboard, the key in A's place says Q.
  await send({ code: 'KeyA', key: 'q' });
  await expect(page.locator('kbd', { hasText: /^Q$/ })).toBeVisible();
  await page.keyboard.up('KeyA');
  await button(page, 'Mute').click();
  await press(page, 'Space');
  await arcade.expectPhase('playing');

  for (const code of ['KeyD', 'KeyP', 'ArrowLeft']) {
    for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) expect(await send({ code, [modifier]: true })).toBe(false);
  }
  await expectInput(0, { frames: 130 });

  await button(page, /2D 3D/).focus();
  await press(page, 'Tab', 'Enter', 'Space');
  await expectInput(0, { tapped: FIRE });
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
  expect(await send({ code: 'KeyA', key: 'q' })).toBe(true);
  await expectInput(LEFT);
});

test('leaving the page pauses, with no stuck key and no catching up', async ({ arcade, page }) => {
  const { expectInput, showFrames } = await openWithTwin(arcade, 'invaders');
  await press(page, 'Enter');
  await page.keyboard.down('ArrowLeft');
  await expectInput(LEFT);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await arcade.expectPhase('paused');
  await press(page, 'Enter');
  await expectInput(0);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  const { tick } = await arcade.status();
  await showFrames(3600);
  await press(page, 'Enter');
  await showFrames(1);
  expect((await arcade.status()).tick - tick).toBeLessThanOrEqual(2);
  await expectInput(0);
});

test('keys can be remapped, swapped and reset, and a conflict is explained', async ({ arcade, page }) => {
  await arcade.open('renderer=2d');
  await button(page, 'Settings').press('Enter');
  await button(page, 'Controls').press('Enter');
  await button(page, 'Left, key A').press('Enter');
  await press(page, 'F2');
  await expect(page.getByText('That key belongs to the browser.')).toBeVisible();
  await press(page, 'KeyD');
  await expect(page.getByText('D is already "Right" in Invaders. Press it again to swap them')).toBeVisible();
  await press(page, 'KeyD');
  await button(page, 'Fire, key Space').press('Enter');
  await press(page, 'KeyM');
  await expect(page.getByText('M is already "Mute". Press another key.')).toBeVisible();
  await press(page, 'KeyX');

  const { expectInput } = await openWithTwin(arcade, 'invaders');
  await expect(page.getByRole('listitem').filter({ hasText: 'Fire' })).toHaveText('XFire');
  await press(page, 'Enter', 'Space');
  await expectInput(0, { frames: 130 });
  await press(page, 'KeyX', 'KeyA');
  await expectInput(0, { tapped: FIRE | RIGHT });

  await press(page, 'Escape');
  for (const name of ['Settings', 'Controls', 'Reset all controls']) await button(page, name).press('Enter');
  await expect(button(page, 'Fire, key Space')).toBeVisible();
  await press(page, 'Escape');
  await expect(button(page, 'Controls')).toBeFocused();
});
