import { mix, WHITE } from '../core/color';
import { AURA_OPACITY, AURA_WIDTH } from '../core/halo';
import type { Ribbons } from '../core/ribbons';
import { cssColor } from './css-colors';
import type { Grid } from './grid';

/** A glowing ribbon of at least this many field units is hot down the middle, as its tube is in 3D. */
const NARROWEST_WITH_CORE = 4;
const CORE_SHARE = 0.36;
const CORE_HEAT = 0.75;

/** Strokes every ribbon. Returns how many canvas calls it took. */
export function drawRibbons(context: CanvasRenderingContext2D, ribbons: Ribbons, grid: Readonly<Grid>): number {
  const { pixelsPerUnit, shiftX, shiftY } = grid;
  let calls = 0;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (let ribbon = 0; ribbon < ribbons.count; ribbon++) {
    context.beginPath();
    for (let point = ribbons.start[ribbon]; point < ribbons.end[ribbon]; point++) {
      context.lineTo(ribbons.x[point] * pixelsPerUnit + shiftX, ribbons.y[point] * pixelsPerUnit + shiftY);
    }
    context.strokeStyle = cssColor(ribbons.color[ribbon]);
    if (ribbons.glow[ribbon] > 0) {
      context.globalAlpha = AURA_OPACITY * ribbons.glow[ribbon];
      context.lineWidth = (ribbons.width[ribbon] + AURA_WIDTH) * pixelsPerUnit;
      context.stroke();
      context.globalAlpha = 1;
      calls++;
    }
    context.lineWidth = ribbons.width[ribbon] * pixelsPerUnit;
    context.stroke();
    calls++;
    if (ribbons.glow[ribbon] > 0 && ribbons.width[ribbon] >= NARROWEST_WITH_CORE) {
      context.strokeStyle = cssColor(mix(ribbons.color[ribbon], WHITE, CORE_HEAT * ribbons.glow[ribbon]));
      context.lineWidth *= CORE_SHARE;
      context.stroke();
      calls++;
    }
  }
  return calls;
}
