import { download } from './download';
import { feel } from './feel';
import { games, ticks } from './games';
import { againstPeers } from './peers';
import { play } from './play';
import { scaling } from './scaling';
import { soak } from './soak';
import type { Suite } from './suite';

const SWARM_COUNTS = { '2d': [60_000], '3d': [2000] };

export const SUITES: Readonly<Record<string, Suite>> = {
  swarm: {
    about: 'the swarm beside the peers: 60,000 sprites in 2D and 2,000 in 3D',
    measure: againstPeers('swarm', SWARM_COUNTS),
  },
  games: { about: 'each game in each renderer, and in the null renderer', measure: games },
  ticks: { about: "each game's ticks a second with no renderer", measure: ticks },
  counts: {
    about: 'the swarm beside the peers at other counts',
    measure: againstPeers('swarm', { '2d': [1000, 5000, 20_000, 150_000], '3d': [100, 500, 5000] }),
  },
  spinners: {
    about: 'rotating many-coloured sprites beside the peers',
    measure: againstPeers('spinners', { '2d': [2000, 20_000], '3d': [200, 2000] }),
  },
  particles: {
    about: 'particles beside the peers',
    measure: againstPeers('particles', { '2d': [10_000, 100_000], '3d': [2000, 20_000] }),
  },
  large: {
    about: 'the swarm beside the peers at 1920x1440',
    measure: againstPeers('swarm', SWARM_COUNTS, '1920x1440'),
  },
  scaling: { about: 'time and memory for ten times the entities', measure: scaling },
  download: { about: 'gzipped script fetched for the first frame', measure: download },
  play: { about: 'frames a second on the built site, with automatic quality and sound', measure: play },
  feel: { about: 'start-up, the flip, the menu, a seek and a large import on the built site', measure: feel },
  soak: { about: 'heap growth and the longest garbage-collection pause in an hour of ticks', measure: soak },
};

export const DEFAULT_SUITES = ['swarm', 'games', 'ticks'];
