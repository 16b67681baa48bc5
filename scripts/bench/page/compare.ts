import { type Contender, NULL_CONTENDER } from '../../../src/bench/contender';
import { afterPaint } from '../../../src/bench/display';
import { createGpuTimer } from '../../../src/bench/gpu-timer';
import type { OwnContender } from '../../../src/bench/own-renderers';
import { Playback, PRESENTATION } from '../../../src/bench/playback';
import type { Result } from '../../../src/bench/result';
import { runTrial, type Trial } from '../../../src/bench/trial';
import type { Host } from '../../../src/bench/turn';
import type { RendererId } from '../../../src/shell/stage/renderers';
import { PEERS } from '../peers';
import { bodiesOf, type LoadId } from '../peers/peer';
import { open, sceneOf } from './open';

export interface Contest extends Omit<Trial, 'scene'> {
  readonly scene: string;
  readonly renderers: readonly RendererId[];
  /** Compared with the first of the renderers. */
  readonly peers: readonly string[];
  readonly withNull: boolean;
}

/** The canvases are never put on the page, so no compositing of one frame can run on into another. */
const host: Host = {
  now: () => performance.now(),
  rest: afterPaint,
  beginTurn({ id }) {
    window.reportTurn(id);
    gc?.();
  },
  threadMs: () => window.threadMs(),
};

async function openPeer(id: string, rival: OwnContender, contest: Contest): Promise<Contender> {
  const load = contest.scene as LoadId;
  // A peer draws as many pixels as its rival does, even where that is fewer than the window has.
  const { width, height } = rival.prepare(contest.size, contest.quality);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const sample = new Playback(await sceneOf(load), contest.count).compose();
  const arts = [...new Set(bodiesOf(sample, load).art)];
  const peer = await (await PEERS[id].load()).createPeer({ load, count: contest.count, arts, sample, canvas });
  return {
    id,
    canvas,
    isPeer: true,
    gpuTimer: createGpuTimer(canvas),
    renderer: { ...peer, draw: (scene) => peer.draw(bodiesOf(scene, load)), observe() {} },
    prepare: () => ({ width: canvas.width, height: canvas.height, tier: null }),
  };
}

async function openAll(contest: Contest): Promise<Contender[]> {
  const own = await Promise.all(contest.renderers.map(open));
  const peers = await Promise.all(contest.peers.map((id) => openPeer(id, own[0], contest)));
  return [...own, ...peers, ...(contest.withNull ? [NULL_CONTENDER] : [])];
}

export async function compare(contest: Contest): Promise<Result[]> {
  return runTrial({ ...contest, scene: await sceneOf(contest.scene) }, await openAll(contest), host);
}

/** Each contender's picture of the same frame, as a PNG data address. */
export async function photograph(contest: Contest): Promise<Record<string, string>> {
  const pictures: Record<string, string> = {};
  for (const { id, canvas, renderer, prepare } of await openAll(contest)) {
    if (!canvas) continue;
    prepare(contest.size, contest.quality);
    const playback = new Playback(await sceneOf(contest.scene), contest.count);
    // Drawing an earlier frame first shows up a contender that fails to clear or to update.
    renderer.draw(playback.compose(), PRESENTATION);
    playback.advance(30);
    renderer.draw(playback.compose(), PRESENTATION);
    pictures[id] = canvas.toDataURL();
  }
  return pictures;
}
