import { Vector3 } from 'three';
import { Engine } from '../../src/core/engine';
import { createInput } from '../../src/core/input';
import { PADDLE_Y } from '../../src/games/breakout/paddle';
import { invaders } from '../../src/games/invaders';
import { createSwarm, SWARM_ART } from '../../src/games/swarm';
import { FieldCamera } from '../../src/render3d/camera';
import { addModule } from '../support/bundle';
import { GAMES } from '../support/games';
import { play } from '../support/play';
import { countCalls, frames, holdFrames, isNear, look } from './pixels';
import { expect, test } from './support';

const WINDOW = { width: 640, height: 480 };
test.use({ viewport: WINDOW });

/** Where a point of the field should appear in a bare window. */
function projector(scene, renderer) {
  const camera = new FieldCamera();
  camera.resize({ ...WINDOW, pixelRatio: 1, clear: { x: 0, y: 0, ...WINDOW } });
  camera.aim(scene, renderer === '3d' ? 1 : 0, { calm: true }, { shakeX: 0, shakeY: 0 });
  return (x, y, z) => {
    const point = new Vector3(x, y, z).applyMatrix4(camera.fieldToClip);
    return { x: ((point.x + 1) * WINDOW.width) / 2, y: ((1 - point.y) * WINDOW.height) / 2 };
  };
}

for (const renderer of ['2d', '3d']) {
  test.describe(renderer, () => {
    const flags = `renderer=${renderer}&quality=low&seed=4`;

    test('real keys move the cannon and score points', async ({ arcade, page }) => {
      await arcade.open(`${flags}&game=invaders`);
      await page.evaluate(() => {
        window.shots = [];
        window.arcade.observe(({ name, x }) => name === 'PlayerDidFire' && window.shots.push(x));
      });
      await page.keyboard.press('Enter');
      await page.keyboard.down('ArrowRight');
      await arcade.advance(8);
      await page.keyboard.up('ArrowRight');
      await page.keyboard.down('Space');
      await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(0);
      expect(await page.evaluate(() => window.shots[0])).toBeGreaterThan(170);
      expect((await arcade.status()).renderer).toBe(renderer);
    });

    test('sprites appear where the state says', async ({ arcade, page }) => {
      await arcade.open(`${flags}&game=swarm&count=3&bare`);
      const showFrames = await holdFrames(page);
      await arcade.advance(300 - (await arcade.status()).tick);
      await page.keyboard.press('KeyP');
      await showFrames();
      const engine = new Engine(createSwarm(3), 4);
      for (let tick = 0; tick < 300; tick++) engine.tick(createInput());
      const scene = engine.compose(0.5);
      const picture = await look(page);
      for (const [index, art] of SWARM_ART.entries()) {
        const expected = projector(scene, renderer)(scene.sprites.x[index], scene.sprites.y[index], 1.5);
        const seen = picture.find(isNear(art.color));
        expect(seen.count).toBeGreaterThan(80);
        expect(Math.hypot(seen.x - expected.x, seen.y - expected.y)).toBeLessThan(3);
      }
    });

    for (const reducedMotion of ['no-preference', 'reduce']) {
      test(`a hit shakes and flashes unless motion is reduced: ${reducedMotion}`, async ({ arcade, page }) => {
        const idle = play(invaders, 4);
        const hitTick = idle.until(() => idle.posted('PlayerWasHit').length > 0);
        await page.emulateMedia({ reducedMotion });
        await arcade.open(`${flags}&game=invaders&bare`);
        const showFrames = await holdFrames(page);
        await arcade.advance(hitTick - 3);
        await showFrames(1);
        const before = await look(page);
        await showFrames(3);
        const after = await look(page);
        expect((await arcade.status()).lives).toBe(2);

        const reddened = after.find(([red], x, y) => red > before.at(x, y)[0] + 20).count / (640 * 480);
        const topRow = (picture) => picture.find(([r, g, b]) => r > 230 && g < 150 && b > 170);
        const shifted = Math.hypot(topRow(after).x - topRow(before).x, topRow(after).y - topRow(before).y);
        const answers = reducedMotion === 'no-preference';
        expect({ flashed: reddened > 0.5, shook: shifted > 2 }).toEqual({ flashed: answers, shook: answers });
      });
    }

    test("Breakout's paddle is seen under the cursor, after a resize in play", async ({ arcade, page }) => {
      await page.setViewportSize({ width: 400, height: 500 });
      await arcade.open(`${flags}&game=breakout&bare`);
      await page.keyboard.press('Enter');
      await page.setViewportSize(WINDOW);
      await frames(page, 3);
      const row = projector(new Engine(GAMES[1], 4).compose(1), renderer)(160, PADDLE_Y, 0).y;
      for (const [x, y] of [
        [130, 400],
        [505, 60],
      ]) {
        await page.mouse.move(x, y, { steps: 3 });
        await frames(page, 4);
        const isPaddle = ([r, g, b], atX, atY) => Math.abs(atY - row) < 3 && Math.abs(atX - x) < 70 && g > 170 && b > r;
        expect(Math.abs((await look(page)).find(isPaddle).x - x)).toBeLessThanOrEqual(2.5);
      }
    });

    test('a bare 960 by 720 window has a 960 by 720 buffer, and draw calls do not grow', async ({ arcade, page }) => {
      await page.setViewportSize({ width: 960, height: 720 });
      const calls = await countCalls(page);
      const perFrame = [];
      for (const count of [60, 600]) {
        await arcade.open(`${flags}&game=swarm&bare&count=${count}`);
        const showFrames = await holdFrames(page);
        const drawn = async () =>
          Object.entries(await calls()).reduce((n, [name, made]) => n + (/^(draw|put)/.test(name) ? made : 0), 0);
        const before = await drawn();
        await showFrames();
        perFrame.push((await drawn()) - before);
      }
      expect(perFrame[0]).toBeGreaterThan(0);
      expect(perFrame[1]).toBe(perFrame[0]);
      expect(await page.locator('canvas:visible').evaluate(({ width, height }) => [width, height])).toEqual([960, 720]);
    });

    test('a paused game is redrawn only when the window changes', async ({ arcade, page }) => {
      const calls = await countCalls(page);
      await arcade.open(`${flags}&game=invaders&demo`);
      await page.keyboard.press('KeyP');
      await frames(page, 4);
      const paused = await calls();
      await frames(page, 10);
      expect(await calls()).toEqual(paused);
      await page.setViewportSize({ width: 500, height: 500 });
      await expect.poll(calls).not.toEqual(paused);
    });
  });
}

test('in 2D a ribbon lies over the scenery and under the bodies', async ({ page }) => {
  await addModule(page, 'tests/support/flat.ts', 'flat');
  const seen = await page.evaluate(() =>
    window.flat.colorsAt(
      ({ scenery, ribbons, boxes }) => {
        scenery.box(160, 120, 320, 240, 0).tint(0x0000ff);
        ribbons.begin(8, 0x00ff00).point(40, 50).point(280, 50).point(280, 200);
        boxes.box(50, 50, 4, 4, 1).tint(0xff0000);
        boxes.box(284, 190, 4, 4, 1).tint(0xff0000);
      },
      [50, 53, 160, 283, 280, 270].map((x, index) => [x, index < 3 ? 50 : 190]),
    ),
  );
  expect(seen).toEqual([0xff0000, 0x00ff00, 0x00ff00, 0xff0000, 0x00ff00, 0x0000ff]);
});

for (const quality of ['low', 'high']) {
  test(`no shader is compiled during play at ${quality} quality`, async ({ arcade, page }) => {
    await page.setViewportSize({ width: 320, height: 240 });
    const calls = await countCalls(page);
    // The empty ready screen goes first, so that nothing is compiled merely by being shown early.
    await arcade.open(`quality=${quality}&seed=1&game=invaders`);
    const { compileShader } = await calls();
    for (const { id } of GAMES) {
      await arcade.open(`quality=${quality}&seed=1&game=${id}&demo&bare`);
      const showFrames = await holdFrames(page);
      for (let visit = 0; visit < 5; visit++) {
        await arcade.advance(1700);
        await showFrames(2);
      }
      expect((await calls()).compileShader, id).toBe(compileShader);
    }
    expect(compileShader).toBeGreaterThan(0);
  });
}

test('?stats names the frame rate, the work and the tier', async ({ arcade, page }) => {
  await arcade.open('game=swarm&count=25&quality=low&stats');
  await expect(page.getByLabel('Frame statistics')).toContainText(
    /\d+ fps.*25 entities.*3D low.*[1-9] draw calls.*\d{4} triangles/s,
  );
});
