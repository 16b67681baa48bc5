import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type { Report } from '../../src/bench/report';
import { report, result } from '../unit/bench/support';
import { expect, test } from './support';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function saved(page: Page, name: string): Promise<string> {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return readFile(await (await download).path(), 'utf8');
}

async function load(page: Page, text: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Load earlier run').click();
  await (await chooser).setFiles({ name: 'old.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

async function expectAccessible(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

test('the menu leads to the lab, whose controls and address agree', async ({ arcade, page }) => {
  await arcade.open('renderer=2d');
  await page.getByRole('link', { name: 'Benchmark' }).click();
  await button(page, '3D').click();
  await button(page, '640×480').click();
  await expect(page).toHaveURL(/bench\.html\?renderers=2d&size=640x480$/);
  await button(page, '2D').click();
  await expect(button(page, 'Run benchmark')).toBeDisabled();

  await page.goto('bench.html?quality=low&size=<b>');
  await expect(button(page, 'low')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('alert')).toContainText('The "size" flag cannot be "<b>"');
});

test('a run times both renderers, exports, and compares with an earlier one', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('bench.html?scenes=invaders,ribbons&size=640x480&quality=low&seconds=1');
  await button(page, 'Run benchmark').click();
  await expect(page.getByRole('heading', { name: 'Results' })).toBeFocused({ timeout: 60_000 });

  const run: Report = JSON.parse(await saved(page, 'Save JSON'));
  const [flat, deep, baseline] = run.results;
  expect(flat).toMatchObject({ scene: 'invaders', renderer: '2d', width: 640, height: 480 });
  expect(deep).toMatchObject({ scene: 'invaders', renderer: '3d', width: 640, height: 480 });
  expect(baseline).toMatchObject({ renderer: 'null', drawCalls: 0 });
  expect(Math.min(flat.renderMs, flat.drawCalls, deep.renderMs, deep.triangles)).toBeGreaterThan(0);
  await expect(page.getByText(run.device.gpu as string)).toBeVisible();
  await expect(page.getByText('draws WebGL on the processor')).toHaveCount(run.device.isSoftware ? 1 : 0);
  await expect(page.locator('.chart canvas')).toHaveCount(2);
  expect((await saved(page, 'Save CSV')).trim().split('\n')).toHaveLength(run.results.length + 1);

  await load(page, '{"format":"flipside-bench"');
  await expect(page.getByRole('alert')).toContainText('"old.json" is cut short');
  await expect(page.getByText('is cut short')).toBeInViewport();
  const results = run.results.map((row) => ({ ...row, medianMs: row.medianMs * 2 }));
  await load(page, JSON.stringify({ ...run, results }));
  await expect(page.locator('.figures').getByRole('row', { name: /^3D/ }).first()).toContainText('-50%');
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a run that is cancelled, hidden or loses its context is discarded, on one WebGL context', async ({
  arcade,
  page,
}) => {
  arcade.allow(/CONTEXT_LOST_WEBGL/);
  await page.goto('bench.html?scenes=swarm&renderers=3d&size=640x480&seconds=300');
  const start = async () => {
    await button(page, 'Run benchmark').click();
    await expect(page.getByRole('heading', { name: /^Swarm/ })).toBeVisible();
    return page.locator('canvas').elementHandle();
  };
  const first = await start();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('alert')).toHaveText('The run was cancelled.');

  await start();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });
  await expect(page.getByRole('alert')).toContainText('The tab was hidden');

  const last = await start();
  expect(await page.evaluate(([a, b]) => a === b, [first, last])).toBe(true);
  await last.evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await expect(page.getByRole('alert')).toContainText('lost its graphics context');
  await expect(page.getByRole('heading', { name: 'Results' })).toHaveCount(0);
});

test('without WebGL the run goes on in 2D and says why', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
  });
  await page.goto('bench.html?scenes=breakout&size=640x480&seconds=1');
  await button(page, 'Run benchmark').click();
  await expect(page.locator('.verdict')).toHaveText(/^2D/);
  await expect(page.getByRole('alert')).toContainText('3D was left out. This browser has no WebGL 2');
});

test('a loaded report is shown alone until there is a run, with its names as text', async ({ page }) => {
  await page.goto('bench.html');
  await load(page, JSON.stringify(report([result('<img src=x>', 5, '<i>', 0), result('swarm', 5, '2d', 4)])));
  await expect(page.getByRole('rowheader', { name: '<img src=x> × 5' })).toBeVisible();
  await expect(page.locator('main img, main i')).toHaveCount(0);
});
