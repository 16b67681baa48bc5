import type { Renderer } from '../../core/renderer';
import { CanvasRenderer } from '../../render2d';

export interface RendererEntry {
  readonly label: string;
  /** Whether it shows depth, and so rises out of the flat picture in a flip. */
  readonly deep: boolean;
  /** Rejects, with a sentence for the player, if it cannot run. `onAvailable` tells of a lost or restored device. */
  create(canvas: HTMLCanvasElement, onAvailable: (available: boolean) => void): Promise<Renderer>;
}

/** three is downloaded only now, when it is first wanted. */
const createThreeRenderer: RendererEntry['create'] = async (canvas, onAvailable) => {
  const three = await import('../../render3d').catch(() => {
    throw new Error('Its code could not be downloaded.');
  });
  return three.createThreeRenderer(canvas, onAvailable);
};

/** Every renderer in the arcade. The first runs anywhere, and stands in when another cannot. */
export const RENDERERS = {
  '2d': { label: '2D', deep: false, create: async (canvas) => new CanvasRenderer(canvas) },
  '3d': { label: '3D', deep: true, create: createThreeRenderer },
} as const satisfies Record<string, RendererEntry>;

export type RendererId = keyof typeof RENDERERS;
export const RENDERER_IDS = Object.keys(RENDERERS) as RendererId[];
export const FALLBACK_RENDERER = RENDERER_IDS[0];

/** One renderer, or 2D and 3D side by side. */
export type StageMode = RendererId | 'split';
export const STAGE_MODES: readonly StageMode[] = [...RENDERER_IDS, 'split'];

export function renderersOf(mode: StageMode): readonly RendererId[] {
  return mode === 'split' ? ['2d', '3d'] : [mode];
}

/** Where the flip key leads from a mode. */
export function nextMode(mode: StageMode): StageMode {
  return RENDERER_IDS[(STAGE_MODES.indexOf(mode) + 1) % RENDERER_IDS.length];
}
