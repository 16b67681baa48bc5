/** A canvas that is never shown, to be drawn onto the one that is. */
export function createSurface(width: number, height: number): OffscreenCanvasRenderingContext2D {
  // A new canvas always gives the first kind of context that is asked of it.
  return new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
}
