import type { Notification } from './cue';
import type { Scene } from './scene';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The room that a renderer has, in CSS pixels. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  /** The part that the page leaves clear. The whole field must be seen inside it. */
  readonly clear: Rect;
}

export type Tier = 'low' | 'medium' | 'high';

export interface Quality {
  readonly tier: Tier;
  /** The share of the view's pixels, along each side, to draw. */
  readonly resolution: number;
}

/** What the player and the stage have chosen about one frame. */
export interface Presentation {
  /** From 0, flat and head-on, to 1, in full depth. The flip animates it. */
  lift: number;
  /** No shake, flash or camera sway. */
  calm: boolean;
  /** While a pointer steers, nothing may move the row that it steers along. */
  pointerSteering: boolean;
}

/** The work in the last frame. */
export interface FrameStats {
  readonly drawCalls: number;
  readonly triangles: number;
}

/** Draws Scenes on one canvas. It knows no game, and can draw any frame without having seen another. */
export interface Renderer {
  /** The qualities worth trying on this device, best first. */
  readonly qualities: readonly Quality[];
  readonly stats: FrameStats;
  /** Fits the canvas to the view. Any slow preparation happens here, never in `draw`. */
  configure(view: View, quality: Quality): void;
  draw(scene: Scene, presentation: Readonly<Presentation>): void;
  /** Answers a notification's cue with shake and flash. */
  observe(notification: Notification): void;
  /** The field x that appears at a view x, on the row of the last scene's focus. */
  fieldX(viewX: number): number;
  /** Returns when the last frame's pixels exist, so that finished work can be timed. */
  finish(): void;
}
