import { LEFT, RIGHT } from '../../src/core/controls';
import { button, openWithTwin, PAD, playToTheEnd, plugInPad, scoresOf } from './devices';
import { expect, test } from './support';

const { A, B, up, down, left, right, start } = PAD;

test('a whole game by gamepad alone', async ({ arcade, page }) => {
  const pad = await plugInPad(page);
  await arcade.open('renderer=2d&seed=1');
  await pad.press(A);
  await expect(page.getByRole('listitem').filter({ hasText: 'Fire' })).toHaveText('ARTFire');
  await pad.press(A, start);
  await arcade.expectPhase('paused');

  await pad.press(down, down, A);
  await expect(page.getByText('CRT')).toBeVisible();
  await pad.press(down, down, down, down, down, down, left);
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('75');
  await pad.press(B, up, up, A);
  await arcade.expectPhase('playing');

  await pad.set(A, true);
  await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(0);
  await playToTheEnd(arcade);
  await pad.set(A, false);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await pad.press(down, left, A);
  await expect(button(page, 'A')).toBeFocused();
  await pad.press(right, A, down, A, left, A, A);
  expect(await scoresOf(page, 'invaders')).toMatchObject([{ initials: 'BLK' }]);
  await pad.press(A);
  expect(await arcade.status()).toMatchObject({ phase: 'playing', score: 0 });
});

test('drift does nothing, and unplugging pauses and lets go', async ({ arcade, page }) => {
  const pad = await plugInPad(page, 'standard', [0.3, -0.3, 0.2, 0]);
  const { expectInput, showFrames } = await openWithTwin(arcade, 'invaders');
  await page.keyboard.press('Enter');
  await expectInput(0);
  await pad.tilt(0, 0.8);
  await expectInput(RIGHT);
  await pad.unplug();
  await showFrames(1);
  await expect(page.getByRole('alert')).toContainText('The gamepad was disconnected');
  await arcade.expectPhase('paused');
  await page.keyboard.press('Enter');
  await expectInput(0);
});

test('a pad of unknown layout can be remapped to an axis that rests at one end', async ({ arcade, page }) => {
  const pad = await plugInPad(page, '', [0, 0, -1, 0, 0, -1]);
  await arcade.open('renderer=2d');
  for (const name of ['Settings', 'Controls', 'Left, button Pad←']) await button(page, name).click();
  await expect(page.getByText('Press a button for "Left"')).toBeVisible();
  await pad.tilt(5, 1);
  await expect(page.getByText('axis 5+ is now "Left" in Invaders.')).toBeVisible();

  const { expectInput } = await openWithTwin(arcade, 'invaders');
  await page.keyboard.press('Enter');
  await expectInput(0);
  await pad.tilt(5, 1);
  await expectInput(LEFT);
  await pad.tilt(5, -1);
  await expectInput(0);
});
