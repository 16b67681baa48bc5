import type { Page } from '@playwright/test';
import { tapOutput } from '../support/listen';
import { expect, test } from './support';

// The built site, tapped at its output.

const AUDIBLE = 0.02;
const SILENT = 1e-6;

let heard: () => Promise<number>;
const hear = () => expect.poll(heard, { intervals: [30] }).toBeGreaterThan(AUDIBLE);
const hearNothing = () => expect.poll(heard, { intervals: [30] }).toBeLessThan(SILENT);

test.use({ viewport: { width: 400, height: 300 } });

test.beforeEach(async ({ page }) => {
  heard = await tapOutput(page);
});

async function open(page: Page) {
  await page.goto('?game=invaders&renderer=2d&seed=1');
  await page.evaluate(() => arcade.ready);
}

const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('the first key brings sound on one context; mute, pause and a hidden page are silent', async ({ page }) => {
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await open(page);
  expect(await page.evaluate(() => tally.contexts.length)).toBe(0);
  await page.keyboard.press('Enter');
  await hear();
  for (const key of ['KeyM', 'KeyP']) {
    await page.keyboard.press(key);
    await hearNothing();
    await page.keyboard.press(key);
    await hear();
  }
  await setHidden(page, true);
  await hearNothing();
  expect(await page.evaluate(() => tally.contexts.length)).toBe(1);
  expect(logged.join()).not.toContain('Tone.js');
});

test('after an interruption the next gesture brings the sound back, twice', async ({ page }) => {
  await open(page);
  await page.keyboard.press('Enter');
  for (let interruption = 0; interruption < 2; interruption++) {
    await hear();
    const started = await page.evaluate(() => tally.contexts[0].suspend().then(() => tally.started));
    await page.keyboard.press('ArrowLeft');
    await page.waitForFunction((before) => tally.contexts[0].state === 'running' && tally.started > before, started);
  }
  await hear();
});

test('a thousand pauses leave one piece playing, advance is unheard, and no source outlives the run', async ({
  page,
}) => {
  await open(page);
  await page.keyboard.press('Enter');
  await hear();
  const startedByAdvance = await page.evaluate(() => {
    for (let press = 0; press < 2000; press++) {
      for (const type of ['keydown', 'keyup']) {
        document.body.dispatchEvent(new KeyboardEvent(type, { code: 'KeyP', key: 'p', bubbles: true }));
      }
    }
    const before = tally.started;
    arcade.advance(600);
    return tally.started - before;
  });
  expect(startedByAdvance).toBe(0);
  await page.waitForFunction(() => tally.sounding < 4 && heard() > 0.02);
  await page.evaluate(() => arcade.advance(100_000));
  await page.waitForFunction(() => tally.sounding === 0);
});

test('the loss sting rings out over the game-over screen', async ({ page }) => {
  await open(page);
  await page.keyboard.press('Enter');
  await hear();
  await page.evaluate(() => {
    while (arcade.status().lives > 0) arcade.advance(1);
  });
  await page.waitForFunction(() => {
    if (arcade.status().phase !== 'over') return false;
    window.overAt ??= tally.contexts[0].currentTime;
    return tally.contexts[0].currentTime > overAt + 0.4 && heard() > 0.02;
  });
});

test('the game behind the menu makes no sound', async ({ page }) => {
  await page.goto('?renderer=2d');
  await page.evaluate(() => arcade.ready);
  await page.keyboard.press('KeyZ');
  await page.waitForFunction(() => tally.contexts[0]?.currentTime > 1.5 && arcade.status().score > 0);
  expect(await page.evaluate(() => tally.started)).toBe(0);
});

test('without Web Audio the game plays on, and says why it is silent', async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await open(page);
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => arcade.status().tick > 10);
  await expect(page.getByText('This browser cannot make sound')).toBeVisible();
});
