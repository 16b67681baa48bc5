import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatCount, formatMs, formatSpread } from '../../../src/bench/format';
import type { Result } from '../../../src/bench/result';
import type { QualityChoice } from '../../../src/shell/settings';
import { RENDERERS, type RendererId } from '../../../src/shell/stage/renderers';
import type { Options } from '../options';
import type { Contest } from '../page/compare';
import type { Rig } from '../rig';

/** Loads are sized for a flat renderer or a deep one, so a new renderer needs no counts of its own. */
export type Kind = '2d' | '3d';
export const kindOf = (renderer: RendererId): Kind => (RENDERERS[renderer].deep ? '3d' : '2d');

/** The peers have no shadows, bloom or antialiasing, so in 3D a load is drawn without them. */
export function loadQuality(renderer: RendererId, { quality }: Options): QualityChoice {
  return quality ?? (kindOf(renderer) === '3d' ? 'low' : 'auto');
}

export async function runContest(rig: Rig, label: string, contest: Contest, { shots }: Options): Promise<Result[]> {
  if (shots) {
    const pictures = await rig.withPage(`${label}, pictures`, ({ page }) =>
      page.evaluate((asked) => window.bench.photograph(asked), contest),
    );
    mkdirSync(shots, { recursive: true });
    for (const [id, address] of Object.entries(pictures)) {
      const name = `${contest.scene}-${contest.count}-${contest.size}-${id}.png`;
      writeFileSync(join(shots, name), address.split(',')[1], 'base64');
    }
  }
  return rig.withPage(label, ({ page }) => page.evaluate((asked) => window.bench.compare(asked), contest));
}

export function timingCells(result: Result): Record<string, string> {
  const optional = (ms: number | null): string => (ms === null ? '-' : formatMs(ms));
  return {
    'frame ms': formatMs(result.medianMs),
    spread: formatSpread(result.spread),
    p95: formatMs(result.p95Ms),
    p99: formatMs(result.p99Ms),
    'main thread': optional(result.mainThreadMs),
    sim: formatMs(result.simulationMs),
    scene: formatMs(result.sceneMs),
    render: formatMs(result.renderMs),
    GPU: optional(result.gpuMs),
    calls: formatCount(result.drawCalls),
    triangles: formatCount(result.triangles),
  };
}
