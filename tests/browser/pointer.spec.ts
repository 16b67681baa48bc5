import { toHex } from '../../src/core/color';
import { FIRE, LEFT, RIGHT } from '../../src/core/controls';
import { HUES } from '../../src/games/avabranch/art';
import { BRANCH, pairBits } from '../../src/games/avabranch/controls';
import { UP } from '../../src/games/galaxian/controls';
import { button, centreOf, openWithTwin, playToTheEnd, scoresOf, touchScreen } from './devices';
import { expect, test } from './support';

/** The bot clears all of Breakout from this seed. */
const WINNING_SEED = 1;

/** The point of the window at a field x, halfway down the flat picture. */
async function overField(page, fieldX) {
  const { x, y, width, height } = await page.locator('.pane.flat canvas').boundingBox();
  return { x: x + (width * fieldX) / 320, y: y + height / 2 };
}

test('a mouse steers Breakout until a key takes over, and the click that starts does not serve', async ({
  arcade,
  page,
}) => {
  const { expectInput } = await openWithTwin(arcade, 'breakout');
  const { x, y } = await overField(page, 30);
  await page.mouse.click(x, y);
  await expectInput(0, { pointerX: 30 });
  await page.keyboard.press('ArrowRight');
  await expectInput(0, { tapped: RIGHT });
  await page.mouse.move((await overField(page, 250)).x, y);
  await expectInput(0, { pointerX: 250, frames: 60 });
  await page.mouse.down();
  await expectInput(FIRE, { pointerX: 250 });
});

test('a mouse holds a side of Invaders while its other button fires', async ({ arcade, page }) => {
  const { expectInput } = await openWithTwin(arcade, 'invaders');
  await page.mouse.click(20, 400);
  await expectInput(0, { frames: 130 });
  await page.mouse.down();
  await page.mouse.down({ button: 'right' });
  await expectInput(LEFT | FIRE);
  await page.mouse.up({ button: 'right' });
  await page.mouse.move(780, 400);
  await expectInput(RIGHT, { frames: 80 });
  await page.mouse.up();
  await expectInput(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a whole game by touch alone', async ({ arcade, page }) => {
    const screen = await touchScreen(page);
    await arcade.open('renderer=2d&seed=1');
    await button(page, /Invaders/).tap();
    await expect(page.getByText('Hold a side')).toBeVisible();
    await button(page, 'Start').tap();
    await button(page, 'Pause').tap();
    await button(page, 'Resume').tap();
    await screen.down(1, await centreOf(page, '[data-control=fire]'));
    await playToTheEnd(arcade);
    await screen.up(1);

    for (const name of ['Rename', 'J', 'X', 'Delete', 'O', 'Y', 'Save', 'Scores']) await button(page, name).tap();
    await expect(page.getByRole('cell', { name: 'JOY' })).toBeVisible();
    expect(await scoresOf(page, 'invaders')).toMatchObject([{ initials: 'JOY' }]);
    await button(page, 'Back').tap();
    await page.touchscreen.tap(160, 560);
    expect(await arcade.status()).toMatchObject({ phase: 'playing', score: 0 });
  });

  test('each finger is its own, and none scrolls, zooms or selects', async ({ arcade, page }) => {
    const screen = await touchScreen(page);
    const { expectInput } = await openWithTwin(arcade, 'invaders');
    await screen.down(1, { x: 160, y: 560 });
    await expectInput(0, { frames: 130 });
    await screen.up(1);

    await screen.down(1, { x: 20, y: 200 });
    await screen.down(2, { x: 160, y: 500 });
    await expectInput(LEFT | FIRE);
    await screen.down(3, { x: 300, y: 500 });
    await screen.up(2);
    await expectInput(RIGHT);
    await screen.up(3);
    await screen.down(4, await centreOf(page, '[aria-label=Mute]'));
    await screen.up(4);
    await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
    await screen.move(1, { x: 20, y: 500 });
    await expectInput(LEFT);
    await screen.cancel();
    await expectInput(0);

    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(30, 70);
    await expectInput(0, { tapped: LEFT });
    expect(await page.evaluate(() => [scrollY, visualViewport.scale, `${getSelection()}`])).toEqual([0, 1, '']);
  });

  test('a finger drags the paddle without serving, and a tap serves', async ({ arcade, page }) => {
    const screen = await touchScreen(page);
    const { expectInput } = await openWithTwin(arcade, 'breakout');
    await button(page, 'Start').tap();
    await screen.down(1, await overField(page, 200));
    await screen.move(1, await overField(page, 60));
    await screen.up(1);
    await expectInput(0, { pointerX: 60, frames: 60 });
    await screen.down(1, await overField(page, 100));
    await screen.up(1);
    await expectInput(0, { tapped: FIRE, pointerX: 100 });
  });

  test('a thumb stick flies on the diagonal while the other thumb fires', async ({ arcade, page }) => {
    const screen = await touchScreen(page);
    const { expectInput } = await openWithTwin(arcade, 'galaxian');
    await button(page, 'Start').tap();
    const { x, y } = await centreOf(page, '.stick');
    await screen.down(1, { x: x + 4, y });
    await expectInput(0);
    await screen.move(1, { x: x - 30, y: y - 30 });
    await screen.down(2, { x: 280, y: 300 });
    await expectInput(LEFT | UP | FIRE);
  });

  test('a tap on the field branches, and each living line has its own buttons', async ({ arcade, page }) => {
    const screen = await touchScreen(page);
    const { expectInput } = await openWithTwin(arcade, 'avabranch');
    await button(page, 'Start').tap();
    const { x, y } = await overField(page, 20);
    await page.touchscreen.tap(x, y);
    await expectInput(0, { tapped: BRANCH });
    await expect(page.locator('.port [data-control]')).toHaveCount(2);
    await screen.down(1, await centreOf(page, '[data-control=red-left]'));
    await screen.down(2, await centreOf(page, '[data-control=yellow-right]'));
    await expectInput(pairBits(0, LEFT) | pairBits(1, RIGHT));
  });

  test('upright or on its side, no control covers the field or leaves the window', async ({ arcade, page }) => {
    await arcade.open('renderer=2d');
    await expect(page.getByRole('link', { name: 'Benchmark' })).toBeInViewport({ ratio: 1 });
    await button(page, /^Galaxian/).tap();
    await button(page, 'Start').tap();
    for (const viewport of [
      { width: 320, height: 568 },
      { width: 568, height: 320 },
      { width: 1024, height: 768 },
    ]) {
      await page.setViewportSize(viewport);
      const misplaced = () =>
        page.evaluate(() => {
          const field = document.querySelector('.pane.flat canvas').getBoundingClientRect();
          const furniture = [...document.querySelectorAll('.stick, .touch-pad, .toolbar button, .hud dd')];
          return furniture
            .filter((element) => {
              const { left, right, top, bottom } = element.getBoundingClientRect();
              const covers = left < field.right && right > field.left && top < field.bottom && bottom > field.top;
              return covers || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || field.width < 300;
            })
            .map(({ outerHTML }) => outerHTML);
        });
      await expect.poll(misplaced).toEqual([]);
    }
  });
});

test('one click starts Avabranch, whose branched lines show their keys in their own colours', async ({
  arcade,
  page,
}) => {
  await arcade.open('game=avabranch&renderer=2d&seed=1');
  const { x, y } = await centreOf(page, '.ready .primary');
  await page.mouse.click(x, y, { delay: 50 });
  await arcade.expectPhase('playing');
  await page.keyboard.press('Space');
  const keycaps = page.locator('.live kbd');
  await expect(keycaps).toHaveText(['A', 'S', 'D', 'F']);
  const tints = await keycaps.evaluateAll((all) => all.map((cap) => getComputedStyle(cap).getPropertyValue('--tint')));
  expect(tints).toEqual([0, 0, 1, 1].map((hue) => toHex(HUES[hue].color)));
});

test('clearing Breakout shows "You win", and a click restarts', async ({ arcade, page }) => {
  await arcade.open(`game=breakout&renderer=2d&demo&seed=${WINNING_SEED}`);
  await playToTheEnd(arcade);
  await expect(page.getByRole('heading', { name: 'You win' })).toBeVisible();
  await page.mouse.click(20, 400);
  expect(await arcade.status()).toMatchObject({ phase: 'playing', level: 1, lives: 3 });
});
