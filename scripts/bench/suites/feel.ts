import type { Page } from '@playwright/test';
import { formatMs } from '../../../src/bench/format';
import { SEED } from '../../../src/bench/scenes';
import { median } from '../../../src/bench/stats';
import { KEYFRAME_TICKS } from '../../../src/core/timeline';
import { CATALOGUE } from '../../../src/games';
import { nextMode, type RendererId } from '../../../src/shell/stage/renderers';
import { MAX_BACKUP_BYTES, writeBackup } from '../../../src/shell/storage/backup';
import slowestReplay from '../../../tests/golden/galaxian.json' with { type: 'json' };
import { openSite, startSound } from '../probe';
import type { Measure } from './suite';

/** Takes one reading in a fresh tab. `address` opens a game's ready screen. */
type Timing = (page: Page, address: string, renderer: RendererId) => Promise<number>;

/** Sound loads and automatic quality settles in this time, so that neither is put down to something else. */
const SETTLING_MS = 3000;
/** A score takes up less than this in a file. */
const SCORE_BYTES = 100;

async function settle(page: Page, address: string): Promise<void> {
  await openSite(page, address);
  await startSound(page);
  await page.waitForTimeout(SETTLING_MS);
}

/** How long the page takes to show a text in answer to an action. */
async function respond(page: Page, sign: readonly [string, string, string], act: () => Promise<void>): Promise<number> {
  // The handle wraps the promise, so that the stopwatch is known to be running before the action.
  const stopwatch = await page.evaluateHandle((asked) => ({ ms: window.probe.response(...asked) }), sign);
  await act();
  return stopwatch.evaluate(({ ms }) => ms);
}

/** An export with as many scores as the size limit allows. */
function largeBackup(): Buffer {
  const scores = Array.from({ length: Math.floor(MAX_BACKUP_BYTES / SCORE_BYTES) }, (_, row) => ({
    game: CATALOGUE[row % CATALOGUE.length].id,
    initials: 'AAA',
    score: (row * 7919) % 100_000,
    level: 1,
    date: new Date(row * 1000).toJSON(),
  }));
  return Buffer.from(JSON.stringify({ ...JSON.parse(writeBackup()), scores }));
}

const TIMINGS: Readonly<Record<string, Timing>> = {
  'start-up, to the first frame': openSite,

  async 'longest frame of a warm flip into it'(page, address, renderer) {
    await settle(page, `${address}&demo`);
    const flip = (id: string): Promise<number[]> =>
      page.evaluate((to) => window.probe.frameGaps(window.arcade.setRenderer(to)), id);
    for (const id of [nextMode(renderer), renderer, nextMode(renderer)]) await flip(id);
    return Math.max(...(await flip(renderer)));
  },

  async 'opening the menu'(page, address) {
    await settle(page, address);
    return respond(page, ['keydown', '.menu', ''], () => page.keyboard.press('Escape'));
  },

  'opening an 18-minute replay': (page, address) => openSite(page, `${address}#replay=${slowestReplay.replay}`),

  async 'the longest seek in it'(page, address) {
    await settle(page, `${address}#replay=${slowestReplay.replay}`);
    const { tick } = slowestReplay.ending;
    const lastBeforeKeyframe = tick - (tick % KEYFRAME_TICKS) - 1;
    return respond(page, ['input', '.viewer', ''], () => page.getByLabel('Seek').fill(`${lastBeforeKeyframe}`));
  },

  async 'importing the largest file of scores'(page, address) {
    await settle(page, address);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Settings' }).click();
    const file = { name: 'scores.json', mimeType: 'application/json', buffer: largeBackup() };
    return respond(page, ['change', '[role=status]', 'Imported'], () =>
      page.getByLabel('File to import').setInputFiles(file),
    );
  },
};

export const feel: Measure = async function* (rig, { renderers, games: [game], size, quality = 'auto', repeats }) {
  const data = [];
  for (const [name, timing] of Object.entries(TIMINGS)) {
    for (const renderer of renderers) {
      const query = `?game=${game}&renderer=${renderer}&quality=${quality}&seed=${SEED}`;
      const readingsMs: number[] = [];
      while (readingsMs.length < repeats) {
        const label = `${name}, ${renderer}, reading ${readingsMs.length + 1}`;
        readingsMs.push(await rig.withSite(label, size, ({ page }, site) => timing(page, site + query, renderer)));
      }
      data.push({ name, renderer, medianMs: median(readingsMs), readingsMs });
    }
  }
  yield {
    title: `What a player waits for, in ${game} on the built site at ${size}`,
    rows: data.map(({ name, renderer, medianMs, readingsMs }) => ({
      wait: name,
      renderer,
      'median ms': formatMs(medianMs),
      least: formatMs(Math.min(...readingsMs)),
      most: formatMs(Math.max(...readingsMs)),
    })),
    data,
  };
};
