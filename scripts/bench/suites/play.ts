import { formatMs } from '../../../src/bench/format';
import { SEED } from '../../../src/bench/scenes';
import { mean, quantile } from '../../../src/bench/stats';
import type { RendererId } from '../../../src/shell/stage/renderers';
import type { Options } from '../options';
import { openSite, startSound } from '../probe';
import type { Rig } from '../rig';
import type { Measure } from './suite';

/** Automatic quality settles, and the sounds are synthesised, in this many turns. */
const SETTLING_TURNS = 3;

interface Play {
  readonly game: string;
  readonly renderer: RendererId;
  readonly framesPerSecond: number;
  readonly p99Ms: number;
  readonly longestMs: number;
  readonly mainThreadMs: number;
  /** The drawing buffer that automatic quality settled on. */
  readonly buffer: string;
}

function playOne(rig: Rig, game: string, renderer: RendererId, options: Options): Promise<Play> {
  const { size, quality = 'auto', repeats, turnMs } = options;
  return rig.withSite(`play, ${game} in ${renderer}`, size, async (tab, site) => {
    const { page } = tab;
    await openSite(page, `${site}?game=${game}&renderer=${renderer}&quality=${quality}&seed=${SEED}&demo`);
    await startSound(page);
    await page.waitForTimeout(SETTLING_TURNS * turnMs);

    const before = await tab.threadMs();
    const gaps = await page.evaluate(
      (ms) => window.probe.frameGaps(new Promise((resolve) => setTimeout(resolve, ms))),
      repeats * turnMs,
    );
    const threadMs = (await tab.threadMs()) - before;
    // The first gap began in the middle of a frame.
    const wholeGaps = gaps.length > 1 ? gaps.slice(1) : gaps;

    const status = await page.evaluate(() => window.arcade.status());
    if (status.renderer !== renderer || status.phase !== 'playing') {
      throw new Error(`${game} should be playing in ${renderer}, but is ${status.phase} in ${status.renderer}.`);
    }
    return {
      game,
      renderer,
      framesPerSecond: 1000 / mean(wholeGaps),
      p99Ms: quantile(wholeGaps, 0.99),
      longestMs: quantile(wholeGaps, 1),
      mainThreadMs: threadMs / gaps.length,
      buffer: await page
        .locator('.stage canvas')
        .evaluate(({ width, height }: HTMLCanvasElement) => `${width}x${height}`),
    };
  });
}

export const play: Measure = async function* (rig, options) {
  const data: Play[] = [];
  for (const game of options.games) {
    for (const renderer of options.renderers) data.push(await playOne(rig, game, renderer, options));
  }
  yield {
    title: `The built site in a ${options.size} window, with quality ${options.quality ?? 'auto'} and sound on`,
    rows: data.map((row) => ({
      game: row.game,
      renderer: row.renderer,
      'frames a second': row.framesPerSecond.toFixed(1),
      'main thread ms': formatMs(row.mainThreadMs),
      'p99 gap ms': formatMs(row.p99Ms),
      longest: formatMs(row.longestMs),
      buffer: row.buffer,
    })),
    data,
  };
};
