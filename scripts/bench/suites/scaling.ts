import { formatCount, formatMs } from '../../../src/bench/format';
import { median } from '../../../src/bench/stats';
import type { RendererId } from '../../../src/shell/stage/renderers';
import type { Options } from '../options';
import type { LoadId } from '../peers/peer';
import type { Rig } from '../rig';
import { type Kind, kindOf, loadQuality, runContest } from './contest';
import type { Measure } from './suite';

const FACTOR = 10;
const BASE_COUNTS: Record<LoadId, Record<Kind, number>> = {
  swarm: { '2d': 20_000, '3d': 1000 },
  spinners: { '2d': 5000, '3d': 500 },
  particles: { '2d': 10_000, '3d': 5000 },
};
/** Enough bodies to meet each piece of art, and too few to weigh anything. */
const TOKEN_COUNT = 10;

interface Cost {
  readonly count: number;
  readonly frameMs: number;
  /** The heap with the load, less the heap with a token load. */
  readonly bytes: number;
}

/** The counts take turns, so that a slow spell of the machine hits them both. */
async function costsOf(
  rig: Rig,
  scene: string,
  renderer: RendererId,
  counts: number[],
  options: Options,
): Promise<Cost[]> {
  const { size, repeats, turnMs } = options;
  const load = { scene, size, quality: loadQuality(renderer, options) };
  const label = (count: number): string => `${renderer} ${scene}, ${formatCount(count)}`;
  const timesMs = counts.map((): number[] => []);
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [index, count] of counts.entries()) {
      const contest = { ...load, count, repeats: 1, turnMs, renderers: [renderer], peers: [], withNull: false };
      const [{ medianMs }] = await runContest(rig, label(count), contest, options);
      timesMs[index].push(medianMs);
    }
  }
  return rig.withPage(`${renderer} ${scene}, memory`, async (tab) => {
    const weigh = async (count: number): Promise<number> => {
      await tab.page.evaluate((asked) => window.bench.holdScene(asked), { ...load, renderer, count });
      return tab.heapBytes();
    };
    const empty = await weigh(TOKEN_COUNT);
    const costs: Cost[] = [];
    for (const [index, count] of counts.entries()) {
      costs.push({ count, frameMs: median(timesMs[index]), bytes: (await weigh(count)) - empty });
    }
    return costs;
  });
}

export const scaling: Measure = async function* (rig, options) {
  const data = [];
  for (const [scene, counts] of Object.entries(BASE_COUNTS)) {
    for (const renderer of options.renderers) {
      for (const count of options.counts ?? [counts[kindOf(renderer)]]) {
        const [few, many] = await costsOf(rig, scene, renderer, [count, count * FACTOR], options);
        const ratios = { timeRatio: many.frameMs / few.frameMs, memoryRatio: many.bytes / few.bytes };
        data.push({ scene, renderer, few, many, ...ratios });
      }
    }
  }
  yield {
    title: `Ten times the entities at ${options.size}`,
    rows: data.map(({ scene, renderer, few, many, timeRatio, memoryRatio }) => ({
      load: scene,
      renderer,
      count: `${formatCount(few.count)} → ${formatCount(many.count)}`,
      'frame ms': `${formatMs(few.frameMs)} → ${formatMs(many.frameMs)}`,
      'time ×': timeRatio.toFixed(1),
      'heap kB': `${formatCount(few.bytes / 1000)} → ${formatCount(many.bytes / 1000)}`,
      'memory ×': memoryRatio.toFixed(1),
    })),
    data,
  };
};
