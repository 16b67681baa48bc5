import type { Art } from '../core/art';
import { mix, multiply, toHex } from '../core/color';
import type { Scene } from '../core/scene';
import { cssColor } from './css-colors';
import { memo } from './memo';
import { createLastingSurface } from './surface';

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
    if (scenery.distanceOutside(index) >= 0) continue;
    const width = scenery.scaleX[index];
    const height = scenery.scaleY[index];
    const left = scenery.x[index] - width / 2;
    const top = scenery.y[index] - height / 2;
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

const COLORS = 0x1000000;
const MAX_BITMAPS = 64;

/** A pixel for each cell of the art. The key is its id and tint. */
const bitmapOf = memo(MAX_BITMAPS, (key: number, art: Art): ImageBitmap => {
  const surface = createLastingSurface(art.width, art.height);
  art.cells.forEach((ink, cell) => {
    if (!ink) return;
    surface.fillStyle = toHex(multiply(ink.color, key % COLORS));
    surface.fillRect(cell % art.width, Math.floor(cell / art.width), 1, 1);
  });
  return surface.canvas.transferToImageBitmap();
});

/** Sprites that are scenery are few and large, which the canvas does well. Returns how many calls it took. */
export function drawScenerySprites(
  context: CanvasRenderingContext2D,
  { sprites }: Scene,
  pixelsPerUnit: number,
): number {
  let calls = 0;
  for (let index = 0; index < sprites.count; index++) {
    if (!sprites.isScenery(index) || sprites.distanceOutside(index) > 0) continue;
    const art = sprites.art[index];
    context.save();
    context.translate(sprites.x[index] * pixelsPerUnit, sprites.y[index] * pixelsPerUnit);
    context.rotate(sprites.spin[index]);
    context.scale(sprites.scaleX[index] * pixelsPerUnit, sprites.scaleY[index] * pixelsPerUnit);
    context.drawImage(bitmapOf(art.id * COLORS + sprites.color[index], art), -art.width / 2, -art.height / 2);
    context.restore();
    calls++;
  }
  return calls;
}
