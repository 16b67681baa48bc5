// Takes the README's pictures from the built site: the four games, and an animation of the flip.
import { mkdirSync } from 'node:fs';
import { type Browser, chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { preview } from 'vite';
import { findBrowser } from './browser';

const FOLDER = 'docs/pictures';
const VIEWPORT = { width: 1000, height: 680 };
const FRAME_MS = 1000 / 60;
const ANIMATION_WIDTH = 800;
/** The animation keeps one frame in this many. */
const FRAMES_PER_PICTURE = 2;
const PICTURES_PER_SIDE = 42;
/** Time for debris and trails to appear after skipping ahead, which makes none. */
const WARM_UP_FRAMES = 50;

/** Moments in the thick of play, as the bot plays them from these seeds. */
const MOMENTS = [
  { game: 'invaders', seed: 1, tick: 668 },
  { game: 'breakout', seed: 1, tick: 4566 },
  { game: 'galaxian', seed: 1, tick: 12_066 },
  { game: 'avabranch', seed: 1, tick: 3330 },
];

type Moment = (typeof MOMENTS)[number];

/** Opens a moment with the page's clock in our hands, so that a slow machine takes the same pictures. */
async function open(browser: Browser, site: string, { game, seed, tick }: Moment, renderer: string): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.clock.install();
  await page.goto(`${site}?game=${game}&seed=${seed}&renderer=${renderer}&quality=high&demo&mute`);
  await page.evaluate(() => window.arcade.ready);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate((until) => window.arcade.advance(until - window.arcade.status().tick), tick - WARM_UP_FRAMES);
  await page.clock.runFor(WARM_UP_FRAMES * FRAME_MS);
  return page;
}

async function takeStill(browser: Browser, site: string, moment: Moment, renderer: string): Promise<void> {
  const page = await open(browser, site, moment, renderer);
  await sharp(await page.screenshot())
    .webp({ quality: 88 })
    .toFile(`${FOLDER}/${moment.game}-${renderer}.webp`);
  await page.close();
}

async function filmFlip(browser: Browser, site: string): Promise<void> {
  const page = await open(browser, site, { ...MOMENTS[0], tick: 400 }, '3d');
  const pictures: Buffer[] = [];
  for (let picture = 0; picture < 2 * PICTURES_PER_SIDE; picture++) {
    if (picture % PICTURES_PER_SIDE === PICTURES_PER_SIDE / 2) await page.keyboard.press('KeyV');
    await page.clock.runFor(FRAMES_PER_PICTURE * FRAME_MS);
    pictures.push(
      await sharp(await page.screenshot())
        .resize(ANIMATION_WIDTH)
        .toBuffer(),
    );
  }
  await sharp(pictures, { join: { animated: true } })
    .webp({ quality: 70, delay: pictures.map(() => Math.round(FRAMES_PER_PICTURE * FRAME_MS)), loop: 0 })
    .toFile(`${FOLDER}/flip.webp`);
}

mkdirSync(FOLDER, { recursive: true });
const server = await preview({ preview: { port: 0 } });
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const site = server.resolvedUrls?.local[0] ?? '';
  for (const moment of MOMENTS) {
    console.log(`Photographing ${moment.game}.`);
    for (const renderer of ['2d', '3d']) await takeStill(browser, site, moment, renderer);
  }
  console.log('Filming the flip.');
  await filmFlip(browser, site);
} finally {
  await browser.close();
  await server.close();
}
