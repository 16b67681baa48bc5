import { mix } from '../core/color';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../core/field';
import type { Scene } from '../core/scene';
import { cssColor } from './css-colors';

/** Solid bands look like a gradient in these dark colours, and fill many times faster without a GPU. */
const GROUND_BANDS = 24;

/** Fills the canvas with the ground. Returns how many canvas calls it took. */
export function drawGround(context: CanvasRenderingContext2D, { look }: Scene): number {
  const { width, height } = context.canvas;
  const bands = look.far === look.near ? 1 : GROUND_BANDS;
  for (let band = 0; band < bands; band++) {
    context.fillStyle = cssColor(mix(look.far, look.near, (band + 0.5) / bands));
    context.fillRect(0, (band * height) / bands, width, height / bands);
  }
  return bands;
}

/** Draws the scenery that lies over the field, seen from straight above. Returns how many canvas calls it took. */
export function drawScenery(context: CanvasRenderingContext2D, { scenery }: Scene, pixelsPerUnit: number): number {
  let calls = 0;
  for (let index = 0; index < scenery.count; index++) {
    const width = scenery.scaleX[index];
    const height = scenery.scaleY[index];
    const left = scenery.x[index] - width / 2;
    const top = scenery.y[index] - height / 2;
    if (left >= FIELD_WIDTH || top >= FIELD_HEIGHT || left + width <= 0 || top + height <= 0) continue;
    context.fillStyle = cssColor(scenery.color[index]);
    context.fillRect(
      Math.round(left * pixelsPerUnit),
      Math.round(top * pixelsPerUnit),
      Math.round(width * pixelsPerUnit),
      Math.round(height * pixelsPerUnit),
    );
    calls++;
  }
  return calls;
}
