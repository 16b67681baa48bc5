import { UNIT_CUBE } from '../core/art';
import type { Batch } from '../core/batch';
import type { Scene } from '../core/scene';
import { type Grid, nearest } from './grid';
import type { PixelBuffer } from './pixel-buffer';
import { Stamps } from './stamp';

/** A box no bigger than this, in field units, stays square as it tumbles, which suits pixel art. */
const SPECK_SIZE = 2.5;

/** Paints all the sprites and boxes in play as crisp pixels, from front to back. */
export class Bodies {
  private readonly stamps: Stamps;

  constructor(
    private readonly buffer: PixelBuffer,
    private readonly grid: Readonly<Grid>,
  ) {
    this.stamps = new Stamps(grid.pixelsPerUnit);
  }

  paint({ sprites, boxes }: Scene): void {
    this.buffer.release();
    this.paintBatch(sprites);
    this.paintBatch(boxes);
  }

  private paintBatch(batch: Batch): void {
    const { buffer, stamps } = this;
    const { pixelsPerUnit, shiftX, shiftY } = this.grid;
    const { art, x, y, scaleX, scaleY, spin, color } = batch;
    for (let index = batch.count - 1; index >= 0; index--) {
      if (batch.isScenery(index)) continue;
      const centreX = x[index] * pixelsPerUnit + shiftX;
      const centreY = y[index] * pixelsPerUnit + shiftY;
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
