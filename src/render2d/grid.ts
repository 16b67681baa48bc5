/** How field units map to the canvas's pixels in one frame. */
export interface Grid {
  readonly pixelsPerUnit: number;
  /** Whole pixels by which a shake moves everything. */
  shiftX: number;
  shiftY: number;
}

/** Rounds to a whole pixel, faster than `Math.round`. */
export function nearest(value: number): number {
  return Math.floor(value + 0.5) | 0;
}
