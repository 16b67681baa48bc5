import type { Presentation, Quality, Rect, Renderer, View } from '../../core/renderer';
import type { Scene } from '../../core/scene';
import { fitField } from '../../core/view';
import type { QualityChoice } from '../settings';
import { Governor } from './governor';
import type { RendererEntry } from './renderers';

/** The glass fits only the flat picture, so it goes early in a flip. */
const GLASS_GONE_AT_LIFT = 0.4;

/** One renderer with its canvas, kept for the life of the page. */
export class Pane {
  readonly element = document.createElement('div');
  /** The CRT look, which lies over the flat picture and fades as that lifts. */
  private readonly glass = document.createElement('div');
  readonly label: string;
  readonly deep: boolean;
  quality: Quality;
  /** Where the pane stands in the stage. */
  private area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private view: View | undefined;
  private governor: Governor | undefined;
  private choice: QualityChoice | undefined;
  private configured = false;
  private glassLift = 0;

  private constructor(
    entry: RendererEntry,
    readonly canvas: HTMLCanvasElement,
    readonly renderer: Renderer,
  ) {
    this.label = entry.label;
    this.deep = entry.deep;
    canvas.role = 'img';
    canvas.ariaLabel = `The game, drawn in ${entry.label}`;
    this.element.className = entry.deep ? 'pane deep' : 'pane flat';
    this.element.hidden = true;
    this.glass.className = 'glass';
    this.element.append(canvas, this.glass);
    this.quality = renderer.qualities[0];
  }

  static async open(entry: RendererEntry, onAvailable: (available: boolean) => void): Promise<Pane> {
    const canvas = document.createElement('canvas');
    return new Pane(entry, canvas, await entry.create(canvas, onAvailable));
  }

  /** Gives the pane an area of the stage, of which `clear` is free of the page's furniture. */
  place(area: Rect, clear: Rect, choice: QualityChoice, displayMs: number): void {
    const view: View = {
      width: area.width,
      height: area.height,
      pixelRatio: devicePixelRatio,
      clear: { ...clear, x: clear.x - area.x, y: clear.y - area.y },
    };
    this.area = area;
    position(this.element, area);
    position(this.glass, fitField(view.clear));
    if (choice === this.choice && JSON.stringify(view) === JSON.stringify(this.view)) return;

    // What a device can manage depends on the pixels, not on where the field sits among them.
    if (choice !== this.choice || pixelsOf(view) !== (this.view && pixelsOf(this.view))) {
      const { qualities } = this.renderer;
      this.governor = choice === 'auto' ? new Governor(qualities.length, displayMs) : undefined;
      this.quality = choice === 'auto' ? qualities[0] : { tier: choice, resolution: 1 };
    }
    this.view = view;
    this.choice = choice;
    this.configured = false;
  }

  /** Tells automatic quality how long the last frame took. */
  pace(frameMs: number): void {
    if (!this.governor?.record(frameMs)) return;
    this.quality = this.renderer.qualities[this.governor.rung];
    this.configured = false;
  }

  reconsiderQuality(): void {
    this.governor?.reconsider();
  }

  draw(scene: Scene, presentation: Presentation): void {
    if (!this.view) return;
    // Resizing blanks a canvas, so it waits until the frame that fills it again.
    if (!this.configured) this.renderer.configure(this.view, this.quality);
    this.configured = true;
    this.renderer.draw(scene, presentation);
    if (!this.deep || presentation.lift === this.glassLift) return;
    this.glassLift = presentation.lift;
    this.glass.style.opacity = `${Math.max(0, 1 - presentation.lift / GLASS_GONE_AT_LIFT)}`;
  }

  contains(x: number, y: number): boolean {
    const { area } = this;
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
  }

  fieldX(stageX: number): number {
    return this.renderer.fieldX(stageX - this.area.x);
  }
}

function position({ style }: HTMLElement, { x, y, width, height }: Rect): void {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

function pixelsOf({ width, height, pixelRatio }: View): number {
  return width * height * pixelRatio;
}
