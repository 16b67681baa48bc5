import { RENDERER_IDS } from '../../shell/stage/renderers';

/** The two halves of the logo first: flat is cyan and solid is orange. */
const RENDERER_COLORS = ['#3df0ff', '#ffb03a', '#7dff8a'];

export const DIM = '#b3abdc';
export const GRID = '#453a8c66';
export const BUDGET = '#ff5cb0';

export function colorOf(renderer: string): string {
  return RENDERER_COLORS[(RENDERER_IDS as string[]).indexOf(renderer)] ?? DIM;
}
