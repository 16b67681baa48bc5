import { FIELD_HEIGHT, FIELD_WIDTH } from '../core/field';
import { AURA_WIDTH } from '../core/halo';
import type { Ribbons } from '../core/ribbons';
import type { Scene } from '../core/scene';
import { Backdrop } from './backdrop';
import { Bodies } from './bodies';
import { Bounds } from './bounds';
import type { Grid } from './grid';
import { PixelBuffer } from './pixel-buffer';
import { createSurface } from './surface';

/** All of a Scene that has hard edges, painted in memory and handed to the canvas whole. */
export class PixelPicture {
  readonly width: number;
  readonly height: number;
  readonly grid: Grid;
  private readonly image: ImageData;
  private readonly buffer: PixelBuffer;
  private readonly backdrop: Backdrop;
  private readonly bodies: Bodies;
  private readonly surface: OffscreenCanvasRenderingContext2D;

  constructor(pixelsPerUnit: number) {
    this.width = FIELD_WIDTH * pixelsPerUnit;
    this.height = FIELD_HEIGHT * pixelsPerUnit;
    this.grid = { pixelsPerUnit, shiftX: 0, shiftY: 0 };
    this.image = new ImageData(this.width, this.height);
    this.buffer = new PixelBuffer(this.width, this.height, this.image.data.buffer);
    this.backdrop = new Backdrop(this.buffer, this.grid);
    this.bodies = new Bodies(this.buffer, this.grid);
    this.surface = createSurface(this.width, this.height);
  }

  /** Replaces everything on the canvas. Returns how many canvas calls it took. */
  draw(context: CanvasRenderingContext2D, scene: Scene): number {
    this.backdrop.paint(scene);
    this.bodies.paint(scene);
    context.putImageData(this.image, 0, 0);
    return 1;
  }

  /** Draws again the bodies that ribbons have been stroked over. Returns how many canvas calls it took. */
  raiseBodiesOver(context: CanvasRenderingContext2D, ribbons: Ribbons): number {
    const bounds = this.boundsOfBodiesNear(ribbons);
    if (bounds.isEmpty) return 0;
    const { left, top } = bounds;
    const [width, height] = [bounds.right - left, bounds.bottom - top];
    this.buffer.eraseFree(bounds);
    this.surface.putImageData(this.image, 0, 0, left, top, width, height);
    context.drawImage(this.surface.canvas, left, top, width, height, left, top, width, height);
    return 1;
  }

  private boundsOfBodiesNear({ count, start, end, width, x, y }: Ribbons): Bounds {
    const { pixelsPerUnit, shiftX, shiftY } = this.grid;
    const bounds = new Bounds();
    for (let ribbon = 0; ribbon < count; ribbon++) {
      const radius = (width[ribbon] + AURA_WIDTH) / 2;
      for (let to = start[ribbon] + 1; to < end[ribbon]; to++) {
        this.buffer.findTaken(
          Math.floor((Math.min(x[to - 1], x[to]) - radius) * pixelsPerUnit) + shiftX,
          Math.floor((Math.min(y[to - 1], y[to]) - radius) * pixelsPerUnit) + shiftY,
          Math.ceil((Math.max(x[to - 1], x[to]) + radius) * pixelsPerUnit) + shiftX,
          Math.ceil((Math.max(y[to - 1], y[to]) + radius) * pixelsPerUnit) + shiftY,
          bounds,
        );
      }
    }
    return bounds;
  }
}
