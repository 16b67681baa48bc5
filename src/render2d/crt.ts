import { createLastingSurface } from './surface';

const SCANLINE_COLOR = '#00000059';
const CORNER_COLOR = '#00000099';
/** The corners begin to darken this far out, as a share of the half diagonal. */
const CLEAR_RADIUS = 0.55;

/** The glass of an old monitor, to lay over the picture: a scanline to each field unit, and dark corners. */
export function createCrtGlass(width: number, height: number, pixelsPerUnit: number): ImageBitmap {
  const surface = createLastingSurface(width, height);
  surface.fillStyle = SCANLINE_COLOR;
  for (let y = pixelsPerUnit - 1; y < height; y += pixelsPerUnit) surface.fillRect(0, y, width, 1);

  const radius = Math.hypot(width, height) / 2;
  const corners = surface.createRadialGradient(
    width / 2,
    height / 2,
    radius * CLEAR_RADIUS,
    width / 2,
    height / 2,
    radius,
  );
  corners.addColorStop(0, 'transparent');
  corners.addColorStop(1, CORNER_COLOR);
  surface.fillStyle = corners;
  surface.fillRect(0, 0, width, height);
  return surface.canvas.transferToImageBitmap();
}
