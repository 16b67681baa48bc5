import type { Size } from '../../../src/bench/contender';
import { formatCount } from '../../../src/bench/format';
import { RENDERERS } from '../../../src/shell/stage/renderers';
import { PEERS } from '../peers';
import type { LoadId } from '../peers/peer';
import { type Kind, kindOf, loadQuality, runContest, timingCells } from './contest';
import type { Measure } from './suite';

/** Times a load in each renderer beside that renderer's peers. */
export function againstPeers(scene: LoadId, counts: Record<Kind, number[]>, fixedSize?: Size): Measure {
  return async function* (rig, options) {
    const { repeats, turnMs } = options;
    const size = fixedSize ?? options.size;
    for (const renderer of options.renderers) {
      const { label } = RENDERERS[renderer];
      const peers = options.peers.filter((id) => PEERS[id].rival === kindOf(renderer));
      const quality = loadQuality(renderer, options);
      for (const count of options.counts ?? counts[kindOf(renderer)]) {
        const name = `${label} ${scene}, ${formatCount(count)} at ${size}`;
        const contest = { scene, count, size, quality, repeats, turnMs, renderers: [renderer], peers, withNull: false };
        const results = await runContest(rig, name, contest, options);
        const [own, ...others] = results;
        const fastestPeerMs = Math.min(...others.map(({ medianMs }) => medianMs));
        const speedUp = (ms: number): number | null => (others.length > 0 ? fastestPeerMs / ms : null);
        yield {
          title: `${name} (${own.tier}, buffer ${own.width}x${own.height})`,
          rows: results.map((result) => ({
            contender: result === own ? `Flipside ${label}` : PEERS[result.renderer].label,
            'speed ÷ fastest peer': speedUp(result.medianMs)?.toFixed(2) ?? '-',
            ...timingCells(result),
          })),
          data: results.map((result) => ({ ...result, speedOverFastestPeer: speedUp(result.medianMs) })),
        };
      }
    }
  };
}
