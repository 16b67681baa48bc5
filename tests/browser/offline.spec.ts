import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { GAMES } from '../support/games';
import { button } from './devices';
import { expect, test } from './support';

test.use({ serviceWorkers: 'allow' });

const FOLDER = '/some/folder';

/** Serves the built site from a sub-path, until it is stopped. */
async function host() {
  const files = sirv('dist', { dev: true });
  const site = { release: 1, address: '', stop: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    if (request.url !== '/sw.js') return files(request, response);
    response.setHeader('content-type', 'text/javascript');
    response.end(`${readFileSync('dist/sw.js')}\n// Release ${site.release}`);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  site.address = `http://127.0.0.1:${server.address().port}${FOLDER}/`;
  return site;
}

async function install(page, site, flags) {
  await page.goto(`${site.address}?${flags}`);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

test('after one visit to a sub-path, every game, 3D, the sound and the settings work offline', async ({
  arcade,
  page,
}) => {
  const site = await host();
  await install(page, site, 'renderer=2d');
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ start_url: './', scope: './', display: 'fullscreen' });
  site.stop();
  await browser.send('Network.clearBrowserCache');

  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.sounded ||= this.context instanceof AudioContext && this.buffer?.duration > 0.02;
      start.apply(this, times);
    };
  });
  await page.goto(`${site.address}?renderer=2d&quality=low&seed=1`);
  for (const { id, title } of GAMES) {
    await button(page, new RegExp(title)).press('Enter');
    await arcade.expectPhase('ready');
    await page.keyboard.press('Enter');
    await arcade.advance(60);
    expect(await arcade.status()).toMatchObject({ game: id, phase: 'playing' });
    await page.keyboard.press('Escape');
    await button(page, 'Menu').press('Enter');
  }
  await button(page, 'Settings').press('Enter');
  await expect(page.getByText('Reduced motion')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, /Invaders/).press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.down('Space');
  await expect.poll(() => page.evaluate(() => window.sounded)).toBe(true);
  await page.evaluate(() => window.arcade.setRenderer('3d'));
  expect((await arcade.status()).renderer).toBe('3d');
});

test('an update waits for the menu, and for the player to take it', async ({ arcade, page }) => {
  const site = await host();
  await install(page, site, 'game=invaders&renderer=2d');
  await page.keyboard.press('Enter');
  site.release++;
  // Chromium may put off `update()` for a long time. Registering with another option makes it look at once.
  await page.evaluate(async () => void (await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' })));
  const waiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
  await expect.poll(waiting).toBe('installed');
  await expect(page.getByRole('alert')).toBeEmpty();
  await arcade.expectPhase('playing');

  await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await waiting()).toBeUndefined();
  site.stop();
});

test('the built page refuses inline script and other origins', async ({ arcade, page, baseURL }) => {
  arcade.allow(/Content Security Policy/);
  await arcade.open('renderer=2d');
  const refused = await page.evaluate(
    async (elsewhere) => {
      const directives = [];
      const both = new Promise((resolve) =>
        addEventListener(
          'securitypolicyviolation',
          (event) => directives.push(event.effectiveDirective) === 2 && resolve(),
        ),
      );
      document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
      await fetch(elsewhere).catch(() => undefined);
      await both;
      return directives;
    },
    baseURL.replace('localhost', '127.0.0.1'),
  );
  expect(refused).toEqual(['script-src-elem', 'connect-src']);
});
