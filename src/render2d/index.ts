import { Accents } from '../core/accents';
import type { Notification } from '../core/cue';
import { FIELD_WIDTH } from '../core/field';
import { clamp } from '../core/maths';
import type { Presentation, Quality, Rect, Renderer, Tier, View } from '../core/renderer';
import type { Scene } from '../core/scene';
import { bufferDensity, fitField } from '../core/view';
import { drawGround, drawScenery, drawScenerySprites } from './backdrop';
import { BodyLayer } from './body-layer';
import { createCrtGlass } from './crt';
import { cssColor } from './css-colors';
import { drawHalos } from './halos';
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
  private bodies = new BodyLayer(1);
  private crtGlass: ImageBitmap | undefined;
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
    if (multiple !== this.bodies.pixelsPerUnit) {
      this.bodies = new BodyLayer(multiple);
      this.crtGlass = undefined;
      this.canvas.width = this.bodies.width;
      this.canvas.height = this.bodies.height;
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

  draw(scene: Scene, { calm, crt, pointerSteering }: Readonly<Presentation>): void {
    const { context, accents, bodies } = this;
    const { pixelsPerUnit } = bodies;
    // A resize or a restored context turns this back on.
    context.imageSmoothingEnabled = false;
    accents.update(scene.time, calm);
    let calls = drawGround(context, scene);

    const shake = SHAKE_UNITS * pixelsPerUnit;
    context.translate(pointerSteering ? 0 : Math.round(accents.shakeX * shake), Math.round(accents.shakeY * shake));
    calls += drawScenery(context, scene, pixelsPerUnit);
    calls += drawScenerySprites(context, scene, pixelsPerUnit);
    calls += drawRibbons(context, scene.ribbons, pixelsPerUnit);
    calls += bodies.draw(context, scene);
    calls += drawHalos(context, scene.boxes, pixelsPerUnit) + drawHalos(context, scene.sprites, pixelsPerUnit);
    context.resetTransform();

    if (accents.flash > 0) {
      context.globalAlpha = accents.flash * FLASH_OPACITY;
      context.fillStyle = cssColor(accents.flashColor);
      context.fillRect(0, 0, bodies.width, bodies.height);
      context.globalAlpha = 1;
      calls++;
    }
    if (crt) {
      this.crtGlass ??= createCrtGlass(bodies.width, bodies.height, pixelsPerUnit);
      context.drawImage(this.crtGlass, 0, 0);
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
