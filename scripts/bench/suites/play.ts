import { formatMs } from '../../../src/bench/format';
import { SEED } from '../../../src/bench/scenes';
import { mean, quantile } from '../../../src/bench/stats';
import type { RendererId } from '../../../src/shell/stage/renderers';
import type { Options } from '../options';
import { openSite, startSound } from '../probe';
import type { Rig, Tab } from '../rig';
import type { Measure } from './suite';

/** Automatic quality settles, and the sounds are synthesised, in this many turns. */
const SETTLING_TURNS = 3;

interface Pace {
  readonly framesPerSecond: number;
  readonly p99Ms: number;
  readonly longestMs: number;
  readonly mainThreadMs: number;
  readonly scriptMs: number;
  /** The drawing buffer that automatic quality settled on. */
  readonly buffer: string;
}

interface Play extends Pace {
  readonly game: string;
  readonly renderer: RendererId;
}

/** The gaps between the frames of one turn, and what each frame cost on average. */
async function watchTurn(tab: Tab, turnMs: number): Promise<{ gaps: number[]; threadMs: number; scriptMs: number }> {
  const [threadBefore, scriptBefore] = [await tab.threadMs(), await tab.scriptMs()];
  const gaps = await tab.page.evaluate(
    (ms) => window.probe.frameGaps(new Promise((resolve) => setTimeout(resolve, ms))),
    turnMs,
  );
  return {
    // The first gap began in the middle of a frame.
    gaps: gaps.length > 1 ? gaps.slice(1) : gaps,
    threadMs: ((await tab.threadMs()) - threadBefore) / gaps.length,
    scriptMs: ((await tab.scriptMs()) - scriptBefore) / gaps.length,
  };
}

async function watchFrames(tab: Tab, { repeats, turnMs }: Options): Promise<Pace> {
  const { page } = tab;
  const turns = [];
  for (let turn = 0; turn < repeats; turn++) turns.push(await watchTurn(tab, turnMs));
  const wholeGaps = turns.flatMap(({ gaps }) => gaps);
  const [threads, scripts] = [turns.map(({ threadMs }) => threadMs), turns.map(({ scriptMs }) => scriptMs)];
  return {
    mainThreadMs: quantile(threads, 0.5),
    scriptMs: quantile(scripts, 0.5),
    framesPerSecond: 1000 / mean(wholeGaps),
    p99Ms: quantile(wholeGaps, 0.99),
    longestMs: quantile(wholeGaps, 1),
    buffer: await page.locator('canvas').evaluate(({ width, height }: HTMLCanvasElement) => `${width}x${height}`),
  };
}

/** The least that a page can do to change a canvas on every frame: fill it with one colour. */
const BLANK_FRAMES: Readonly<Record<RendererId, string>> = {
  '2d': "canvas.getContext('2d', { alpha: false }).fillRect(0, 0, canvas.width, canvas.height)",
  '3d': "canvas.getContext('webgl2', { antialias: false }).clear(WebGL2RenderingContext.COLOR_BUFFER_BIT)",
};

/** What the browser itself spends on a frame. */
function playBlank(rig: Rig, renderer: RendererId, options: Options): Promise<Play> {
  return rig.withSite(`play, a blank canvas in ${renderer}`, options.size, async (tab, site) => {
    const [width, height] = options.size.split('x');
    const body = `<body style="margin: 0"><canvas width="${width}" height="${height}"></canvas><script>
      window.arcade = {};
      const canvas = document.querySelector('canvas');
      (function draw() { requestAnimationFrame(draw); ${BLANK_FRAMES[renderer]}; })();
    </script>`;
    await tab.page.route(site, (route) => route.fulfill({ contentType: 'text/html', body }));
    await tab.page.goto(site);
    await tab.page.waitForTimeout(options.turnMs);
    return { game: 'a blank canvas', renderer, ...(await watchFrames(tab, options)) };
  });
}

function playOne(rig: Rig, game: string, renderer: RendererId, options: Options): Promise<Play> {
  const { size, quality = 'auto', turnMs } = options;
  return rig.withSite(`play, ${game} in ${renderer}`, size, async (tab, site) => {
    const { page } = tab;
    await openSite(page, `${site}?game=${game}&renderer=${renderer}&quality=${quality}&seed=${SEED}&demo`);
    await startSound(page);
    await page.waitForTimeout(SETTLING_TURNS * turnMs);
    const pace = await watchFrames(tab, options);
    const status = await page.evaluate(() => window.arcade.status());
    if (status.renderer !== renderer || status.phase !== 'playing') {
      throw new Error(`${game} should be playing in ${renderer}, but is ${status.phase} in ${status.renderer}.`);
    }
    return { game, renderer, ...pace };
  });
}

export const play: Measure = async function* (rig, options) {
  const data: Play[] = [];
  for (const game of options.games) {
    for (const renderer of options.renderers) data.push(await playOne(rig, game, renderer, options));
  }
  for (const renderer of options.renderers) data.push(await playBlank(rig, renderer, options));
  yield {
    title: `The built site in a ${options.size} window, with quality ${options.quality ?? 'auto'} and sound on`,
    rows: data.map((row) => ({
      game: row.game,
      renderer: row.renderer,
      'frames a second': row.framesPerSecond.toFixed(1),
      'main thread ms': formatMs(row.mainThreadMs),
      'script ms': formatMs(row.scriptMs),
      'p99 gap ms': formatMs(row.p99Ms),
      longest: formatMs(row.longestMs),
      buffer: row.buffer,
    })),
    data,
  };
};
