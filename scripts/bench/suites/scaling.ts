import { formatCount, formatMs } from '../../../src/bench/format';
import type { RendererId } from '../../../src/shell/stage/renderers';
import type { Options } from '../options';
import type { LoadId } from '../peers/peer';
import type { Rig } from '../rig';
import { loadQuality, runContest } from './contest';
import type { Measure } from './suite';

const FACTOR = 10;
const BASE_COUNTS: Record<LoadId, Record<RendererId, number>> = {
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

async function costOf(rig: Rig, scene: string, renderer: RendererId, count: number, options: Options): Promise<Cost> {
  const { size, repeats, turnMs } = options;
  const load = { scene, count, size, quality: loadQuality(renderer, options) };
  const label = `${renderer} ${scene}, ${formatCount(count)}`;
  const contest = { ...load, repeats, turnMs, renderers: [renderer], peers: [], withNull: false };
  const [{ medianMs }] = await runContest(rig, label, contest, options);
  const bytes = await rig.withPage(`${label}, memory`, async (tab) => {
    const weigh = async (bodies: number): Promise<number> => {
      await tab.page.evaluate((asked) => window.bench.holdScene(asked), { ...load, renderer, count: bodies });
      return tab.heapBytes();
    };
    const empty = await weigh(TOKEN_COUNT);
    return (await weigh(count)) - empty;
  });
  return { count, frameMs: medianMs, bytes };
}

export const scaling: Measure = async function* (rig, options) {
  const data = [];
  for (const [scene, counts] of Object.entries(BASE_COUNTS)) {
    for (const renderer of options.renderers) {
      for (const count of options.counts ?? [counts[renderer]]) {
        const few = await costOf(rig, scene, renderer, count, options);
        const many = await costOf(rig, scene, renderer, count * FACTOR, options);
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
