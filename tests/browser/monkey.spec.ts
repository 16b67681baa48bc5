// MONKEY_MINUTES=10 and MONKEY_SEED=… make a longer or another run of it.
import { createRandom, randomBetween, randomIndex } from '../../src/core/random';
import { button, plugInPad, touchScreen } from './devices';
import { expect, test } from './support';

const MINUTES = Number(process.env.MONKEY_MINUTES ?? 0);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const LEAST_ROUNDS = 4;
const MOVES_PER_ROUND = 45;
/** Once everything has been loaded, bounded caches and the player's own scores may add this much. */
const MOST_GROWTH = { bytes: 12_000_000, nodes: 200, listeners: 100 };

const PATIENCE = { timeout: 5000 };

const KEYS =
  'Enter Enter Space Escape Tab ArrowLeft ArrowRight ArrowUp ArrowDown KeyA KeyD KeyJ KeyV KeyP KeyM Backspace';
const SIZES = ['320x568', '568x320', '640x480', '800x450', '400x400', '200x150'];

test.use({ viewport: { width: 640, height: 480 }, hasTouch: true, permissions: ['clipboard-write'] });

test('a monkey causes no error, finds no dead end and leaves memory flat', async ({ arcade, page }) => {
  test.setTimeout((MINUTES + 2) * 60_000);
  const random = createRandom(SEED);
  const pick = (list) => list[randomIndex(random, list.length)];
  const spot = () => ({
    x: randomBetween(random, 0, page.viewportSize().width),
    y: randomBetween(random, 0, page.viewportSize().height),
  });
  const pad = await plugInPad(page);
  const fingers = await touchScreen(page);
  const protocol = await page.context().newCDPSession(page);
  // The monkey stays in one document, so that a leak has time to show.
  await page.route('**/bench.html', (route) => route.fulfill({ status: 204 }));
  page.on('filechooser', (chooser) =>
    chooser.setFiles({ name: 'x', mimeType: 'text/plain', buffer: Buffer.from('x') }),
  );
  await arcade.open(`seed=${SEED}`);

  const held = new Set<string>();
  const screens = new Set<string>();
  const moves = {
    key: () => page.keyboard.press(pick(KEYS.split(' '))),
    async holdOrRelease() {
      const key = pick(['Space', 'ArrowLeft', 'ArrowRight']);
      await (held.delete(key) ? page.keyboard.up(key) : held.add(key) && page.keyboard.down(key));
    },
    click: ({ x, y } = spot()) => page.mouse.click(x, y),
    async pressAButton() {
      screens.add(await page.evaluate(() => document.querySelector('.screen')?.ariaLabel ?? 'Play'));
      const centres = await page
        .locator('.screen :is(button, input):visible, .message button')
        .evaluateAll((all) =>
          all.map((each) => each.getBoundingClientRect()).map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
        );
      if (centres.length > 0) await page.mouse.click(...pick(centres));
    },
    async touch() {
      await fingers.down(1, spot());
      await fingers.down(2, spot());
      await fingers.move(1, spot());
      await fingers.up(2);
      await pick([fingers.cancel, () => fingers.up(1)])();
    },
    pad: () => pad.press(randomIndex(random, 16)),
    flip: () => page.evaluate((id) => void window.arcade.setRenderer(id), pick(['2d', '3d', 'split'])),
    resize: ([width, height] = pick(SIZES).split('x').map(Number)) => page.setViewportSize({ width, height }),
    blur: () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    back: () => page.evaluate(() => history.state.trail.length > 1 && history.back()),
    forward: () => page.evaluate(() => history.forward()),
    skip: () => arcade.advance(pick([30, 600, 60_000])),
  };
  const choices = [...Object.keys(moves), ...Array(4).fill(['key', 'pressAButton']).flat()];

  /** From wherever the monkey has got to, Escape and the Menu button must lead out, and a game must play. */
  async function expectWayToPlay() {
    for (const key of held) await page.keyboard.up(key);
    held.clear();
    const card = page.locator('.menu .game').nth(randomIndex(random, 4));
    // A replay that the monkey asked for may open at any point on the way, so the whole way is tried again.
    await expect(async () => {
      const exit = button(page, 'Menu').or(button(page, 'Close'));
      if (await exit.isVisible()) await exit.press('Enter', PATIENCE);
      else await page.keyboard.press('Escape');
      expect(await card.isVisible()).toBe(true);
      await card.press('Enter', PATIENCE);
      await button(page, 'Start').press('Enter', PATIENCE);
      await page.waitForFunction(() => window.arcade.status().tick > 2, undefined, PATIENCE);
    }).toPass({ intervals: [30], timeout: 40_000 });
  }

  async function weigh() {
    await protocol.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await protocol.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await protocol.send('Memory.getDOMCounters');
    return { bytes: usedSize + backingStorageSize, nodes, listeners: jsEventListeners };
  }

  const weights = [];
  const end = Date.now() + MINUTES * 60_000;
  await page.evaluate(() => window.arcade.setRenderer('split'));
  while (weights.length < LEAST_ROUNDS || Date.now() < end) {
    for (let move = 0; move < MOVES_PER_ROUND; move++) await moves[pick(choices)]();
    await expectWayToPlay();
    weights.push(await weigh());
  }

  // The first half of the run is for downloading every game and rendering its sounds.
  const [middle, last] = [weights[(weights.length - 1) >> 1], weights.at(-1)];
  if (MINUTES > 0) console.log(`${weights.length * MOVES_PER_ROUND} moves`, { screens, middle, last });
  expect(screens.size).toBeGreaterThan(2);
  for (const measure of MINUTES > 0 ? ['bytes', 'nodes', 'listeners'] : ['nodes', 'listeners']) {
    expect(last[measure] - middle[measure], measure).toBeLessThan(MOST_GROWTH[measure]);
  }
});
