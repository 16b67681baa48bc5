import { effect, signal } from '@preact/signals';
import type { Notification } from '../../core/cue';
import { approach } from '../../core/maths';
import type { Presentation } from '../../core/renderer';
import type { Scene } from '../../core/scene';
import { dismiss, tell } from '../messages';
import { settings } from '../settings';
import { DisplayRate } from './display-rate';
import { shareOut } from './layout';
import { Pane } from './pane';
import { FALLBACK_RENDERER, RENDERERS, type RendererId, renderersOf, type StageMode } from './renderers';
import './stage.css';

const FLIP_MS = 500;
/** A stalled frame moves the flip on by no more than this, so that the flip is always seen. */
const MAX_FLIP_STEP_MS = 100;

/** Shows the renderers: it loads them when first wanted, and flips between them. The last request wins. */
export class Stage {
  /** What is on screen. */
  readonly shown = signal<StageMode>(FALLBACK_RENDERER);
  /** What was last asked for and not refused. It is ahead of `shown` during a load or a flip. */
  readonly wanted = signal<StageMode>(FALLBACK_RENDERER);
  visible: readonly Pane[] = [];
  /** In the last frame drawn. */
  entityCount = 0;
  /** Whether the picture is out of date even if the scene has not changed. */
  stale = true;
  readonly presentation: Presentation = { lift: 0, calm: false, pointerSteering: false };
  readonly firstFrame: Promise<void>;

  private noteFrame: (() => void) | undefined;
  private readonly lostDevices = new Set<RendererId>();
  private readonly panes = new Map<RendererId, Pane>();
  private readonly opening = new Map<RendererId, Promise<Pane>>();
  /** The wanted mode, from when its panes are ready until the flip ends. */
  private destination: { mode: StageMode; panes: Pane[] } | undefined;
  private endRequest: (() => void) | undefined;
  /** The mode to go back to when a lost device returns. */
  private interrupted: StageMode | undefined;
  private lastRefusal = '';
  private clearArea: Element;
  private readonly resizes = new ResizeObserver(() => this.layOut());
  private readonly display = new DisplayRate();
  private pixelRatio = devicePixelRatio;

  constructor(private readonly element: HTMLElement) {
    this.firstFrame = new Promise((resolve) => {
      this.noteFrame = resolve;
    });
    this.clearArea = element;
    this.resizes.observe(element);
    effect(() => {
      this.presentation.calm = settings.reducedMotion.value;
      this.stale = true;
    });
    settings.crt.subscribe((isOn) => element.classList.toggle('crt', isOn));
    settings.quality.subscribe(() => this.layOut());
  }

  /** Names the element that marks the part of the window in which the whole field must be seen. */
  keepClear(clearArea: Element): void {
    if (this.clearArea !== this.element) this.resizes.unobserve(this.clearArea);
    this.clearArea = clearArea;
    this.resizes.observe(clearArea);
  }

  /** Resolves when the flip is done, or has been superseded or refused. */
  request(mode: StageMode): Promise<void> {
    this.endRequest?.();
    this.interrupted = undefined;
    this.wanted.value = mode;
    return new Promise((resolve) => {
      this.endRequest = resolve;
      Promise.all(renderersOf(mode).map((id) => this.open(id))).then(
        (panes) => {
          if (this.endRequest !== resolve) return;
          if (mode !== FALLBACK_RENDERER) dismiss(this.lastRefusal);
          this.destination = { mode, panes };
          this.stale = true;
        },
        (error: Error) => {
          if (this.endRequest !== resolve) return;
          this.lastRefusal = error.message;
          tell(error.message);
          this.endRequest = undefined;
          this.request(FALLBACK_RENDERER).then(resolve);
        },
      );
    });
  }

  readonly observe = (notification: Notification): void => {
    for (const pane of this.visible) pane.renderer.observe(notification);
  };

  /** Draws a frame if one is needed. `compose` builds the scene, and `moving` says whether it changes by itself. */
  frame(elapsedMs: number, moving: boolean, compose: () => Scene): void {
    // Moving to another monitor can change the pixel ratio without resizing anything.
    if (this.pixelRatio !== devicePixelRatio) this.layOut();
    this.display.record(elapsedMs);
    const flipping = this.destination !== undefined;
    this.flip(elapsedMs);
    if (!moving && !flipping && !this.stale) return;
    this.stale = false;
    const scene = compose();
    this.entityCount = scene.entityCount;
    for (const pane of this.visible) {
      if (moving && !flipping) pane.pace(elapsedMs);
      pane.draw(scene, this.presentation);
    }
    if (this.visible.length === 0) return;
    this.noteFrame?.();
    this.noteFrame = undefined;
  }

  /** The field x that the player sees under a point of the window. */
  fieldX(clientX: number, clientY: number): number | undefined {
    return (this.visible.find((pane) => pane.contains(clientX, clientY)) ?? this.visible.at(0))?.fieldX(clientX);
  }

  /** A deep pane lies flat before it leaves, and rises after it arrives. */
  private flip(elapsedMs: number): void {
    const { destination, presentation } = this;
    if (!destination) return;
    const { mode, panes } = destination;
    const atOnce = presentation.calm || this.visible.length === 0;
    const step = atOnce ? 1 : Math.min(elapsedMs, MAX_FLIP_STEP_MS) / FLIP_MS;
    const canBeSeen = !renderersOf(this.shown.value).some((id) => this.lostDevices.has(id));
    const leaving = canBeSeen && this.visible.some((pane) => pane.deep && !panes.includes(pane));
    const rising = !leaving && panes.some((pane) => pane.deep);
    presentation.lift = leaving || rising ? approach(presentation.lift, rising ? 1 : 0, step) : 0;
    if (leaving && presentation.lift > 0) return;

    if (mode !== this.shown.value || this.visible.length === 0) this.show(mode, panes);
    if (presentation.lift < 1 && panes.some((pane) => pane.deep)) return;
    this.destination = undefined;
    if (mode === this.wanted.value) this.endRequest?.();
  }

  /** The frame that calls this also draws the new panes, so they are never seen empty. */
  private show(mode: StageMode, panes: Pane[]): void {
    this.visible = panes;
    for (const pane of this.panes.values()) pane.element.hidden = !panes.includes(pane);
    this.layOut();
    this.shown.value = mode;
  }

  private layOut(): void {
    this.pixelRatio = devicePixelRatio;
    this.stale = true;
    const area = this.element.getBoundingClientRect().toJSON();
    const clear = this.clearArea.getBoundingClientRect().toJSON();
    if (this.visible.length === 0 || clear.width < 1 || clear.height < 1) return;
    shareOut(area, clear, this.visible.length).forEach((share, index) => {
      this.visible[index].place(share.area, share.clear, settings.quality.peek(), this.display.frameMs);
    });
  }

  private async open(id: RendererId): Promise<Pane> {
    const opening = this.opening.get(id) ?? Pane.open(RENDERERS[id], (available) => this.deviceChanged(id, available));
    this.opening.set(id, opening);
    const pane = await opening.catch((error: Error) => {
      // Forgetting the failure lets the next request try again.
      this.opening.delete(id);
      throw new Error(refusal(id, error.message));
    });
    if (!this.panes.has(id)) this.element.append(pane.element);
    this.panes.set(id, pane);
    // The device may have gone while the renderer was still being made.
    if (this.lostDevices.has(id)) throw new Error(refusal(id, DEVICE_LOST));
    return pane;
  }

  private deviceChanged(id: RendererId, available: boolean): void {
    if (available) this.lostDevices.delete(id);
    else this.lostDevices.add(id);
    if (!this.panes.has(id)) return;
    const wanted = this.wanted.value;
    if (available) {
      dismiss(refusal(id, DEVICE_LOST));
      if (this.interrupted) this.request(this.interrupted);
    } else if (renderersOf(wanted).includes(id)) {
      tell(refusal(id, DEVICE_LOST));
      this.request(FALLBACK_RENDERER);
      this.interrupted = wanted;
    }
  }
}

const DEVICE_LOST = 'The browser has lost its graphics context.';

function refusal(id: RendererId, reason: string): string {
  return `${RENDERERS[id].label} is not available, so the game is in ${RENDERERS[FALLBACK_RENDERER].label}. ${reason}`;
}
