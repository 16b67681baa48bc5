import { UNIT_CUBE } from '../core/art';
import type { Batch } from '../core/batch';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../core/field';
import type { Scene } from '../core/scene';
import { PixelBuffer } from './pixel-buffer';
import { Stamps } from './stamp';
import { createSurface } from './surface';

/** A box no bigger than this, in field units, stays square as it tumbles, which suits pixel art. */
const SPECK_SIZE = 2.5;

/** Draws all the sprites and boxes in play as crisp pixels, with one call to the canvas. */
export class BodyLayer {
  readonly width: number;
  readonly height: number;
  private readonly image: ImageData;
  private readonly buffer: PixelBuffer;
  private readonly stamps: Stamps;
  private readonly surface: OffscreenCanvasRenderingContext2D;

  constructor(readonly pixelsPerUnit: number) {
    this.width = FIELD_WIDTH * pixelsPerUnit;
    this.height = FIELD_HEIGHT * pixelsPerUnit;
    this.image = new ImageData(this.width, this.height);
    this.buffer = new PixelBuffer(this.width, this.height, this.image.data.buffer);
    this.stamps = new Stamps(pixelsPerUnit);
    this.surface = createSurface(this.width, this.height);
  }

  /** Returns how many canvas calls it took. */
  draw(context: CanvasRenderingContext2D, { sprites, boxes }: Scene): number {
    const { buffer } = this;
    buffer.clear();
    this.paint(sprites);
    this.paint(boxes);

    const { top, width } = buffer;
    const height = buffer.bottom - top;
    if (height <= 0) return 0;
    this.surface.putImageData(this.image, 0, 0, 0, top, width, height);
    context.drawImage(this.surface.canvas, 0, top, width, height, 0, top, width, height);
    return 1;
  }

  private paint(batch: Batch): void {
    const { buffer, stamps, pixelsPerUnit } = this;
    const { art, x, y, scaleX, scaleY, spin, color } = batch;
    for (let index = batch.count - 1; index >= 0; index--) {
      if (batch.isScenery(index)) continue;
      const centreX = x[index] * pixelsPerUnit;
      const centreY = y[index] * pixelsPerUnit;
      const isUpright = spin[index] === 0 || Math.max(scaleX[index], scaleY[index]) <= SPECK_SIZE;
      if (art[index] === UNIT_CUBE && isUpright) {
        // Rounding each edge, not the size, leaves no seam between boxes that touch.
        const halfWidth = (scaleX[index] * pixelsPerUnit) / 2;
        const halfHeight = (scaleY[index] * pixelsPerUnit) / 2;
        const left = nearest(centreX - halfWidth);
        const top = nearest(centreY - halfHeight);
        buffer.paint(left, top, nearest(centreX + halfWidth) - left, nearest(centreY + halfHeight) - top, color[index]);
      } else {
        const stamp = stamps.get(art[index], scaleX[index], scaleY[index], spin[index]);
        const { width, height } = stamp;
        buffer.paint(nearest(centreX - width / 2), nearest(centreY - height / 2), width, height, color[index], stamp);
      }
    }
  }
}

function nearest(value: number): number {
  return Math.floor(value + 0.5) | 0;
}
