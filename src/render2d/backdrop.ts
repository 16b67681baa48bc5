import type { Batch } from '../core/batch';
import { mix } from '../core/color';
import type { Look } from '../core/look';
import type { Scene } from '../core/scene';
import { type Grid, nearest } from './grid';
import { patchesOf } from './patches';
import type { PixelBuffer } from './pixel-buffer';
import { Stamps, tinted, toPixel } from './stamp';

/** Solid bands look like a gradient in these dark colours, and each is a single fill. */
const GROUND_BANDS = 24;

/** Paints the ground and the scenery over it, seen from straight above, from back to front. */
export class Backdrop {
  /** Scenery is large and coarse, so a pixel to each field unit is enough. */
  private readonly stamps = new Stamps(1);

  constructor(
    private readonly buffer: PixelBuffer,
    private readonly grid: Readonly<Grid>,
  ) {}

  paint({ look, scenery, sprites }: Scene): void {
    this.paintGround(look);
    for (let index = 0; index < scenery.count; index++) {
      if (scenery.distanceOutside(index) >= 0) continue;
      const width = scenery.scaleX[index];
      const height = scenery.scaleY[index];
      const pixel = toPixel(scenery.color[index]);
      this.cover(scenery.x[index] - width / 2, scenery.y[index] - height / 2, width, height, pixel);
    }
    for (let index = 0; index < sprites.count; index++) {
      if (sprites.isScenery(index) && sprites.distanceOutside(index) <= 0) this.paintSprite(sprites, index);
    }
  }

  private paintGround({ far, near }: Look): void {
    const { pixels } = this.buffer;
    const bandLength = pixels.length / GROUND_BANDS;
    for (let band = 0; band < GROUND_BANDS; band++) {
      pixels.fill(toPixel(mix(far, near, (band + 0.5) / GROUND_BANDS)), band * bandLength, (band + 1) * bandLength);
    }
  }

  private paintSprite({ art, x, y, scaleX, scaleY, spin, color }: Batch, index: number): void {
    const stamp = this.stamps.get(art[index], scaleX[index], scaleY[index], spin[index]);
    const left = x[index] - stamp.width / 2;
    const top = y[index] - stamp.height / 2;
    for (const patch of patchesOf(stamp)) {
      this.cover(left + patch.x, top + patch.y, patch.width, patch.height, tinted(patch.pixel, color[index]));
    }
  }

  /** Rounding the size, not each edge, keeps a moving line at one thickness. */
  private cover(left: number, top: number, width: number, height: number, pixel: number): void {
    const { pixelsPerUnit, shiftX, shiftY } = this.grid;
    this.buffer.cover(
      nearest(left * pixelsPerUnit) + shiftX,
      nearest(top * pixelsPerUnit) + shiftY,
      nearest(width * pixelsPerUnit),
      nearest(height * pixelsPerUnit),
      pixel,
    );
  }
}
