import type { RendererId } from '../../../src/shell/stage/renderers';
import type { Job, Peer } from './peer';

interface PeerEntry {
  readonly label: string;
  /** The renderer that it is compared with. */
  readonly rival: RendererId;
  load(): Promise<{ createPeer(job: Job): Promise<Peer> }>;
}

export const PEERS: Readonly<Record<string, PeerEntry>> = {
  canvas: { label: 'Canvas2D, a call a body', rival: '2d', load: () => import('./canvas') },
  pixi: { label: 'PixiJS ParticleContainer', rival: '2d', load: () => import('./pixi') },
  phaser: { label: 'Phaser', rival: '2d', load: () => import('./phaser') },
  three: { label: 'three InstancedMesh', rival: '3d', load: () => import('./three') },
  babylon: { label: 'Babylon thin instances', rival: '3d', load: () => import('./babylon') },
};
