import { button } from './devices';
import { countCalls, frames, holdFrames, look } from './pixels';
import { expect, test } from './support';

test.use({ viewport: { width: 640, height: 480 } });

const THREE_CHUNK = /render3d-.*\.js/;
const shownRenderer = (arcade) => expect.poll(async () => (await arcade.status()).renderer);
const setRenderer = (page, id) => page.evaluate((name) => window.arcade.setRenderer(name), id);

async function expectTicking(arcade) {
  const { tick } = await arcade.status();
  await expect.poll(async () => (await arcade.status()).tick).toBeGreaterThan(tick + 5);
}

test('three is fetched only for the first flip, and the 2D game runs on meanwhile', async ({ arcade, page }) => {
  const held = [];
  await page.route(THREE_CHUNK, (route) => held.push(route));
  await arcade.open('game=invaders&demo&renderer=2d');
  await expectTicking(arcade);
  expect(held).toHaveLength(0);
  await page.keyboard.press('KeyV');
  await expect.poll(() => held.length).toBe(1);
  await expectTicking(arcade);
  expect((await arcade.status()).renderer).toBe('2d');
  await held[0].continue();
  await shownRenderer(arcade).toBe('3d');
});

test('a flip begins as the 2D picture, loses no tick, and turns round on a second press', async ({ arcade, page }) => {
  await arcade.open('game=invaders&demo&seed=1&quality=low&bare');
  await setRenderer(page, '2d');
  await arcade.advance(400);
  const showFrames = await holdFrames(page);
  await showFrames(30);
  const flat = await look(page);
  const changed = async () =>
    (await look(page)).find((color, x, y) => color.some((value, at) => Math.abs(value - flat.at(x, y)[at]) > 60)).count;
  const { tick } = await arcade.status();

  await page.keyboard.press('KeyV');
  await showFrames(1);
  expect((await arcade.status()).renderer).toBe('3d');
  const atFirst = await changed();
  await showFrames(14);
  expect(atFirst).toBeLessThan((await changed()) / 3);

  await page.keyboard.press('KeyV');
  await showFrames(12);
  expect((await arcade.status()).renderer).toBe('3d');
  await showFrames(4);
  expect(await arcade.status()).toMatchObject({ renderer: '2d', tick: tick + 31 });
});

test('the first flip compiles its shaders, bloom and shadows too, before 3D is shown', async ({ arcade, page }) => {
  await page.setViewportSize({ width: 320, height: 240 });
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter, linkProgram } = prototype;
    prototype.getParameter = function (name) {
      return name === this.RENDERER ? 'A fast GPU' : getParameter.call(this, name);
    };
    window.linkedIn = [];
    prototype.linkProgram = function (program) {
      window.linkedIn.push(window.arcade.status().renderer);
      linkProgram.call(this, program);
    };
  });
  await arcade.open('game=invaders&demo&renderer=2d');
  await setRenderer(page, '3d');
  const linkedIn = await page.evaluate(() => window.linkedIn);
  expect(linkedIn.length).toBeGreaterThan(12);
  expect(linkedIn).not.toContain('3d');
});

test('the CRT look darkens the flat picture, and fades as that lifts', async ({ arcade, page }) => {
  await arcade.open('game=breakout&renderer=2d&quality=low');
  const brightness = async () => {
    const { at } = await look(page);
    return [0, 1, 2, 3].reduce((sum, row) => sum + at(42, 460 + row)[2], 0);
  };
  for (const name of ['Start', 'Pause', 'Settings']) await button(page, name).click();
  const setCrt = async (choice) => {
    await page.getByRole('group', { name: 'CRT' }).getByRole('button', { name: choice }).dispatchEvent('click');
    return brightness();
  };
  await page.locator('.page').evaluate(({ style }) => style.setProperty('opacity', '0'));
  const plain = await setCrt('Off');
  expect(await setCrt('On')).toBeLessThan(plain * 0.7);

  const showFrames = await holdFrames(page);
  await page.keyboard.press('KeyV');
  await expect.poll(() => showFrames(1).then(() => arcade.status())).toMatchObject({ renderer: '3d' });
  expect(await brightness()).toBeLessThan(plain * 0.8);
  await showFrames(30);
  expect(await brightness()).toBe(await setCrt('Off'));
});

test('through 200 flips the last request wins, the game is the same, and nothing piles up', async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 240 });
  const calls = await countCalls(page);
  await arcade.open('game=invaders&demo&seed=1&renderer=2d&quality=low');
  await arcade.advance(600);
  await page.keyboard.press('KeyP');
  const { hash } = await arcade.status();
  const flipMany = (count, waitForEach) =>
    page.evaluate(
      async ([flips, wait]) => {
        const requests = [];
        for (let flip = 0; flip < flips; flip++) {
          requests.push(window.arcade.setRenderer(['3d', 'split', '2d', '3d'][flip % 4]));
          await (wait ? requests.at(-1) : new Promise(requestAnimationFrame));
        }
        await Promise.all(requests);
      },
      [count, waitForEach],
    );

  await flipMany(80, false);
  expect(await arcade.status()).toMatchObject({ renderer: '3d', hash });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await flipMany(4, true);
  const made = async () => Object.entries(await calls()).filter(([name]) => !/^(draw|put)/.test(name));
  const settled = await made();
  await flipMany(119, true);
  expect(await arcade.status()).toMatchObject({ renderer: '2d', hash });
  expect(await made()).toEqual(settled);
  await expect(page.locator('.stage canvas')).toHaveCount(2);
});

test('split shows both renderers, side by side or stacked', async ({ arcade, page }) => {
  await page.setViewportSize({ width: 900, height: 400 });
  await arcade.open('game=swarm&count=90&renderer=split&quality=low&bare');
  const boxes = () => Promise.all(['2D', '3D'].map((name) => page.getByRole('img', { name }).boundingBox()));
  const [left, right] = await boxes();
  expect(left.x + left.width).toBeLessThanOrEqual(right.x);
  const picture = await look(page);
  for (const onLeft of [true, false]) {
    expect(picture.find(([, green], x) => green > 200 && x < 450 === onLeft).count).toBeGreaterThan(500);
  }
  await page.setViewportSize({ width: 400, height: 900 });
  await frames(page, 3);
  const [upper, lower] = await boxes();
  expect(upper.y + upper.height).toBeLessThanOrEqual(lower.y);
});

test('at any size and pixel ratio the field is whole and its shape right, in a bounded buffer', async ({
  arcade,
  page,
}) => {
  await arcade.open('game=invaders&renderer=2d&quality=high');
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [320, 568, 3],
    [844, 390, 1.25],
    [3000, 2000, 2],
  ]) {
    await devtools.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
    await frames(page, 3);
    const canvas = await page
      .locator('.stage canvas')
      .evaluate((element) => ({ ...element.getBoundingClientRect().toJSON(), pixels: element.width }));
    expect(canvas.width / canvas.height).toBeCloseTo(4 / 3, 2);
    expect([canvas.left >= 0, canvas.top >= 0, canvas.right <= width, canvas.bottom <= height]).not.toContain(false);
    expect(Math.max(canvas.width / width, canvas.height / height)).toBeGreaterThan(0.8);
    expect([640, 960, 1280]).toContain(canvas.pixels);
    expect(canvas.pixels).toBeGreaterThanOrEqual(Math.min(1280, canvas.width * deviceScaleFactor - 1));
  }
});

test('a vast, dense window gets a bounded 3D buffer of its own shape', async ({ arcade, page }) => {
  await arcade.open('game=swarm&count=1&quality=low&bare');
  await page.keyboard.press('KeyP');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setDeviceMetricsOverride', {
    width: 1200,
    height: 1600,
    deviceScaleFactor: 3,
    mobile: false,
  });
  const buffer = () => page.locator('.stage canvas').evaluate(({ width, height }) => [width, height]);
  await expect.poll(buffer).toEqual([1663, 2217]);
});

test('on a slow device auto quality draws fewer pixels, but no fewer than 640 by 480', async ({ arcade, page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await arcade.open('game=swarm&count=3&bare&renderer=3d');
  await holdFrames(page);
  // The device is one that takes four times too long over a frame of more than 400,000 pixels.
  const widths = await page.locator('.stage canvas').evaluate((canvas) =>
    Array.from({ length: 130 }, () => {
      window.showFrames(1, canvas.width * canvas.height > 400_000 ? 1000 / 15 : 1000 / 60);
      return canvas.width;
    }),
  );
  expect(Math.min(...widths)).toBe(640);
  expect(new Set(widths.slice(-30))).toEqual(new Set([680]));
});

test('a quality chosen in a run is shown at once, and leaves the run as it was', async ({ arcade, page }) => {
  await arcade.open('game=invaders&demo&seed=1&renderer=3d&quality=low&stats');
  await page.keyboard.press('KeyP');
  const { hash } = await arcade.status();
  await button(page, 'Settings').click();
  const calls = [];
  for (const tier of ['high', 'low']) {
    await button(page, tier).click();
    await expect(page.getByLabel('Frame statistics')).toContainText(`3D ${tier}`);
    calls.push(Number(/(\d+) draw calls/.exec(await page.getByLabel('Frame statistics').innerText())[1]));
  }
  expect(calls[0]).toBeGreaterThan(calls[1] + 10);
  expect(await arcade.status()).toMatchObject({ renderer: '3d', hash });
});

test('a device with no float targets draws high quality without bloom', async ({ arcade, page }) => {
  arcade.allow(/EXT_color_buffer_float extension not supported/);
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name.startsWith('EXT_color_buffer') ? null : getExtension.call(this, name);
    };
  });
  await arcade.open('game=swarm&count=30&quality=high&bare&renderer=3d');
  expect((await look(page)).find(([, green]) => green > 200).count).toBeGreaterThan(1000);
});

test('a context lost while the shaders compile leaves the game in 2D', async ({ arcade, page }) => {
  arcade.allow(/CONTEXT_LOST_WEBGL|Context Lost/);
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      window.device ??= context.getExtension?.('WEBGL_lose_context');
      if (window.device && kind === 'webgl2') queueMicrotask(() => window.device.loseContext());
      return context;
    };
  });
  await arcade.open('game=invaders&demo&renderer=3d&quality=low');
  await expect(page.getByText(/3D is not available.*lost its graphics context/)).toBeVisible();
  await shownRenderer(arcade).toBe('2d');
  await expectTicking(arcade);
  await page.evaluate(() => window.device.restoreContext());
  await expect.poll(() => setRenderer(page, '3d').then(() => arcade.status())).toMatchObject({ renderer: '3d' });
});

test('without WebGL the game runs in 2D and says why', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
    };
  });
  await arcade.open('game=invaders&demo&renderer=3d');
  await expect(page.getByText(/3D is not available.*no WebGL/)).toBeVisible();
  await setRenderer(page, '3d');
  expect((await arcade.status()).renderer).toBe('2d');
  await expectTicking(arcade);
});

test('if the 3D code fails to download, play goes on, and a later flip fetches it', async ({ arcade, page }) => {
  arcade.allow(/Failed to load resource/);
  await page.route(THREE_CHUNK, (route) => route.abort(), { times: 1 });
  await arcade.open('game=invaders&demo&renderer=3d');
  await expect(page.getByText(/3D is not available.*could not be downloaded/)).toBeVisible();
  await expectTicking(arcade);
  await page.keyboard.press('KeyV');
  await shownRenderer(arcade).toBe('3d');
});

test('a lost context drops to 2D with a message, and 3D returns with it', async ({ arcade, page }) => {
  arcade.allow(/CONTEXT_LOST_WEBGL/);
  await page.setViewportSize({ width: 320, height: 240 });
  await arcade.open('game=swarm&count=240&quality=medium&bare');
  const device = await page
    .locator('.stage canvas')
    .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
  for (let loss = 0; loss < 2; loss++) {
    await device.evaluate((extension) => extension.loseContext());
    await shownRenderer(arcade).toBe('2d');
    await expect(page.getByText(/lost its graphics context/)).toBeVisible();
    await expectTicking(arcade);
    await device.evaluate((extension) => extension.restoreContext());
    await shownRenderer(arcade).toBe('3d');
    expect((await look(page)).find(([, green]) => green > 200).count).toBeGreaterThan(1000);
  }
});

test('a bad flag gets a message naming it, and the game still starts', async ({ arcade, page }) => {
  await arcade.open('game=invaders&renderer=<b>4d</b>');
  await expect(page.getByText('The "renderer" flag cannot be "<b>4d</b>". It accepts 2d, 3d or split.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expectTicking(arcade);
  expect((await arcade.status()).renderer).toBe('3d');
});
