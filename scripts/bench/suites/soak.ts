import { formatCount, formatMs } from '../../../src/bench/format';
import { seconds } from '../../../src/core/field';
import type { RendererId } from '../../../src/shell/stage/renderers';
import type { Options } from '../options';
import type { Rig } from '../rig';
import type { Measure } from './suite';

/** This much is played first, so that compiled code and caches are not taken for a leak. */
const WARM_UP_SHARE = 0.1;
/** The events in which the collector holds up the page's own thread. */
const PAUSE = /^(MinorGC|MajorGC|V8\.GCIncrementalMarking)/;

interface TraceEvent {
  readonly name: string;
  /** Microseconds on the clock, and of the thread's processor time. */
  readonly dur?: number;
  readonly tdur?: number;
}

interface Soak {
  readonly game: string;
  readonly renderer: RendererId;
  readonly startBytes: number;
  readonly endBytes: number;
  readonly collections: number;
  readonly longestPauseMs: number;
  readonly longestPauseThreadMs: number;
}

function soakOne(rig: Rig, game: string, renderer: RendererId, options: Options): Promise<Soak> {
  const { size, quality = 'auto', drawEvery } = options;
  const ticks = seconds(options.minutes * 60);
  return rig.withPage(`soak, ${game} in ${renderer}`, async (tab) => {
    const { page } = tab;
    const playOn = (length: number): Promise<void> =>
      page.evaluate((asked) => window.bench.playOn(asked), { ticks: length, drawEvery });
    await page.evaluate((asked) => window.bench.holdScene(asked), { scene: game, count: 0, renderer, size, quality });
    await playOn(ticks * WARM_UP_SHARE);

    const startBytes = await tab.heapBytes();
    await rig.browser.startTracing(page, { categories: ['v8'] });
    await playOn(ticks);
    const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await rig.browser.stopTracing()));
    const endBytes = await tab.heapBytes();

    const pauses = traceEvents.filter(({ name }) => PAUSE.test(name));
    const longest = (key: 'dur' | 'tdur'): number =>
      pauses.reduce((most, pause) => Math.max(most, (pause[key] ?? 0) / 1000), 0);
    return {
      game,
      renderer,
      startBytes,
      endBytes,
      collections: pauses.filter(({ name }) => name.endsWith('GC')).length,
      longestPauseMs: longest('dur'),
      longestPauseThreadMs: longest('tdur'),
    };
  });
}

export const soak: Measure = async function* (rig, options) {
  const data: Soak[] = [];
  for (const game of options.games) {
    for (const renderer of options.renderers) data.push(await soakOne(rig, game, renderer, options));
  }
  yield {
    title: `${options.minutes} min of ticks at ${options.size}, one in ${options.drawEvery} drawn`,
    rows: data.map((row) => ({
      game: row.game,
      renderer: row.renderer,
      'heap kB': formatCount(row.startBytes / 1000),
      'growth kB': formatCount((row.endBytes - row.startBytes) / 1000),
      collections: formatCount(row.collections),
      'longest pause ms': formatMs(row.longestPauseMs),
      'as processor time': formatMs(row.longestPauseThreadMs),
    })),
    data,
  };
};
