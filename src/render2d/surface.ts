/** A canvas that is never shown, to be drawn onto the one that is. */
export function createSurface(width: number, height: number, inMemory = false): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height);
  // A new canvas always gives the first kind of context that is asked of it.
  return canvas.getContext('2d', { willReadFrequently: inMemory }) as OffscreenCanvasRenderingContext2D;
}

/** A surface for a bitmap that is kept. It stays off the GPU, whose reset would blank it. */
export function createLastingSurface(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return createSurface(width, height, true);
}
