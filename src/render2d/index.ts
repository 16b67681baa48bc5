import { Accents } from '../core/accents';
import type { Notification } from '../core/cue';
import { FIELD_WIDTH } from '../core/field';
import { clamp } from '../core/maths';
import type { Presentation, Quality, Rect, Renderer, Tier, View } from '../core/renderer';
import type { Scene } from '../core/scene';
import { bufferDensity, fitField } from '../core/view';
import { cssColor } from './css-colors';
import { nearest } from './grid';
import { drawHalos } from './halos';
import { PixelPicture } from './pixel-picture';
import { drawRibbons } from './strokes';

/** The canvas is a small whole multiple of the field, and the browser scales it to the window. */
const LEAST_MULTIPLE = 2;
const GREATEST_MULTIPLE: Readonly<Record<Tier, number>> = { low: 3, medium: 4, high: 4 };
const SHAKE_UNITS = 3.5;
const FLASH_OPACITY = 0.22;

/** Draws Scenes as flat pixel art. */
export class CanvasRenderer implements Renderer {
  readonly qualities: readonly Quality[] = [
    { tier: 'high', resolution: 1 },
    { tier: 'low', resolution: 1 },
    { tier: 'low', resolution: 0 },
  ];
  readonly stats = { drawCalls: 0, triangles: 0 };
  private readonly context: CanvasRenderingContext2D;
  private readonly accents = new Accents();
  private picture = new PixelPicture(1);
  private field: Rect = { x: 0, y: 0, width: 1, height: 1 };

  constructor(private readonly canvas: HTMLCanvasElement) {
    // Unless told that reads are rare, Chromium takes a canvas off the GPU after a few calls of `finish`.
    this.context = canvas.getContext('2d', { alpha: false, willReadFrequently: false }) as CanvasRenderingContext2D;
  }

  configure(view: View, quality: Quality): void {
    this.field = fitField(view.clear);
    const { x, y, width, height } = this.field;
    const wanted = Math.round(width * bufferDensity(view, quality)) / FIELD_WIDTH;
    const multiple = clamp(Math.ceil(wanted), LEAST_MULTIPLE, GREATEST_MULTIPLE[quality.tier]);
    if (multiple !== this.picture.grid.pixelsPerUnit) {
      this.picture = new PixelPicture(multiple);
      this.canvas.width = this.picture.width;
      this.canvas.height = this.picture.height;
    }
    Object.assign(this.canvas.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
      // Blending keeps pixels even when shrinking, but would blur them when stretching.
      imageRendering: width * view.pixelRatio > this.canvas.width ? 'pixelated' : 'auto',
    });
  }

  draw(scene: Scene, { calm, pointerSteering }: Readonly<Presentation>): void {
    const { context, accents, picture } = this;
    const { grid } = picture;
    const { pixelsPerUnit } = grid;
    accents.update(scene.time, calm);
    const shake = SHAKE_UNITS * pixelsPerUnit;
    grid.shiftX = pointerSteering ? 0 : nearest(accents.shakeX * shake);
    grid.shiftY = nearest(accents.shakeY * shake);

    let calls = picture.draw(context, scene);
    calls += drawRibbons(context, scene.ribbons, grid);
    calls += picture.raiseBodiesOver(context, scene.ribbons);
    calls += drawHalos(context, scene.boxes, grid) + drawHalos(context, scene.sprites, grid);

    if (accents.flash > 0) {
      context.globalAlpha = accents.flash * FLASH_OPACITY;
      context.fillStyle = cssColor(accents.flashColor);
      context.fillRect(0, 0, picture.width, picture.height);
      context.globalAlpha = 1;
      calls++;
    }
    this.stats.drawCalls = calls;
  }

  observe(notification: Notification): void {
    this.accents.observe(notification);
  }

  fieldX(viewX: number): number {
    return ((viewX - this.field.x) / this.field.width) * FIELD_WIDTH;
  }

  finish(): void {
    this.context.getImageData(0, 0, 1, 1);
  }
}
