import type { Renderer, Tier } from '../core/renderer';
import type { QualityChoice } from '../shell/settings';

export const SIZES = ['640x480', '960x720', '1280x960', '1920x1440'] as const;
export type Size = (typeof SIZES)[number];
export const DEFAULT_SIZE: Size = '960x720';

/** What a contender really draws when asked for a size and a quality. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly tier: Tier | null;
}

/** Times the GPU's own work. Its answers arrive some frames late. */
export interface GpuTimer {
  begin(): void;
  end(): void;
  /** Milliseconds for each timed stretch that has been answered since the last call. */
  collect(): number[];
}

/** Something whose frames are timed. */
export interface Contender {
  readonly id: string;
  readonly renderer: Pick<Renderer, 'draw' | 'finish' | 'observe' | 'stats'>;
  readonly canvas?: HTMLCanvasElement;
  readonly gpuTimer?: GpuTimer;
  /** Another library would read the game's state itself, so it is not charged for building our Scene. */
  readonly isPeer?: boolean;
  prepare(size: Size, quality: QualityChoice): Picture;
}

/** Draws nothing, and so shows what a frame costs before any renderer sees it. */
export const NULL_CONTENDER: Contender = {
  id: 'null',
  renderer: { draw() {}, finish() {}, observe() {}, stats: { drawCalls: 0, triangles: 0 } },
  prepare: () => ({ width: 0, height: 0, tier: null }),
};
