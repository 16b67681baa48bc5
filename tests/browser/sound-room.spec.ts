import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { tapOutput, wav } from '../support/listen';
import { expect, test } from './support';

const HUM = {
  name: '<b>hum.wav',
  mimeType: 'audio/wav',
  buffer: wav(20, (time) => 0.5 * Math.sin(2 * Math.PI * 3000 * time)),
};

/** An hour at 3,000 samples a second is a small file, but vast once decoded. */
const HOUR_BYTES = 6000 * 3600;
function hourLongHeader() {
  const header = wav(0, () => 0);
  const fields = { 4: HOUR_BYTES + 36, 24: 3000, 28: 6000, 40: HOUR_BYTES };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(offset));
  return header;
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const choose = (page: Page, file: object) => page.locator('input[type=file]').setInputFiles(file);
/** Drops a file of `bytes` followed by `padding` zeros. */
const drop = (page: Page, name: string, bytes: Buffer, padding = 0) =>
  page.evaluate(
    ([name, base64, padding]) => {
      const dataTransfer = new DataTransfer();
      const start = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      dataTransfer.items.add(new File([start, new Uint8Array(padding)], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, bytes.toString('base64'), padding],
  );
const hear = (page: Page) => page.waitForFunction(() => heard() > 0.02);
const hearNothing = (page: Page) => page.waitForFunction(() => heard() < 0.001);
/** Waits until the hum, played at about this rate, is the loudest thing. */
const hearHum = (page: Page, low: number, high: number) =>
  page.waitForFunction(([low, high]) => loudestHertz() > 3000 * low && loudestHertz() < 3000 * high, [low, high]);

test.use({ viewport: { width: 320, height: 568 } });

test.beforeEach(async ({ page, arcade }) => {
  await tapOutput(page);
  await arcade.open('renderer=2d&seed=1');
  await button(page, 'Sound room').click();
  await expect(button(page, 'Play Descent')).toBeVisible();
});

test('the keys play a piece and change its tempo, an effect sounds, and leaving is silent', async ({ page }) => {
  await button(page, 'Play Descent').press('Enter');
  await hear(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('slider', { name: 'Tempo' })).toHaveAttribute('aria-valuetext', '125 BPM');
  await button(page, 'Pause Descent').click();
  await hearNothing(page);
  await button(page, 'Saucer appear').click();
  await hear(page);
  await button(page, 'Play Descent').click();
  await page.keyboard.press('Escape');
  await hearNothing(page);
});

test('a dropped file plays with every control, outlasts bad files and becomes the game music', async ({
  page,
  arcade,
}) => {
  await drop(page, HUM.name, HUM.buffer);
  await expect(page.getByText(HUM.name)).toBeVisible();
  await button(page, 'On').click();
  await button(page, 'Play file').click();
  await page.getByRole('slider', { name: 'Pitch' }).fill('1.5');
  await hearHum(page, 1.49, 1.51);

  await choose(page, { ...HUM, name: 'notes.mp3', buffer: Buffer.from('Not a tune.') });
  await expect(page.getByText('"notes.mp3" is not audio')).toBeVisible();
  await drop(page, 'epic.wav', HUM.buffer.subarray(0, 44), 31 * 1024 * 1024);
  await expect(page.getByText('"epic.wav" is over 30 MB')).toBeVisible();
  await drop(page, 'slow.wav', hourLongHeader(), HOUR_BYTES);
  await expect(page.getByText('"slow.wav" is over 40 minutes long')).toBeVisible();
  await hear(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.locator('.content').evaluate((content) => content.scrollWidth - content.clientWidth)).toBe(0);

  const position = page.getByRole('slider', { name: 'Position' });
  await button(page, 'Pause file').click();
  await position.fill('50');
  await expect(position).toHaveAttribute('aria-valuetext', '0:10/0:20');
  await button(page, 'Stop').click();
  await expect(position).toHaveAttribute('aria-valuetext', '0:00/0:20');

  await button(page, 'This file').click();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Invaders/ }).click();
  await page.keyboard.press('Enter');
  await hearHum(page, 0.997, 1.003);
  await page.keyboard.down('Space');
  await arcade.advance(360);
  await hearHum(page, 1.005, 1.1);
});

test('a gamepad plays a piece and moves its sliders', async ({ page }) => {
  const press = (index: number) =>
    page.evaluate(async (index) => {
      for (const down of [-1, index, -1]) {
        const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === down, value: Number(at === down) }));
        navigator.getGamepads = () => [{ connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons }];
        await new Promise(requestAnimationFrame);
      }
    }, index);
  const [SOUTH, DOWN, LEFT] = [0, 13, 14];
  await button(page, 'Play Descent').focus();
  for (const index of [SOUTH, DOWN, LEFT]) await press(index);
  await hear(page);
  await expect(page.getByRole('slider', { name: 'Tempo' })).toHaveAttribute('aria-valuetext', '115 BPM');
});
