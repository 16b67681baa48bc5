import type { Batch } from '../core/batch';
import { type Color, toHex } from '../core/color';
import { HALO_STRENGTH, haloColor, haloHalfHeight, haloHalfWidth } from '../core/halo';
import { memo } from './memo';
import { createSurface } from './surface';

const TEXTURE_SIZE = 64;
const FALLOFF_STOPS = 8;
/** Halos of nearly one colour share a texture, which bounds how many there can be. */
const COLOR_BITS_KEPT = 0xe0e0e0;
const textureOf = memo(512, createTexture);

/** Adds soft light around glowing bodies. Returns how many canvas calls it took. */
export function drawHalos(context: CanvasRenderingContext2D, batch: Batch, pixelsPerUnit: number): number {
  let calls = 0;
  context.globalCompositeOperation = 'lighter';
  for (let index = 0; index < batch.count; index++) {
    if (batch.glow[index] === 0 || batch.isScenery(index)) continue;
    const halfWidth = haloHalfWidth(batch, index);
    const halfHeight = haloHalfHeight(batch, index);
    context.globalAlpha = batch.glow[index] * HALO_STRENGTH;
    context.drawImage(
      textureOf(haloColor(batch, index) & COLOR_BITS_KEPT),
      Math.round((batch.x[index] - halfWidth) * pixelsPerUnit),
      Math.round((batch.y[index] - halfHeight) * pixelsPerUnit),
      Math.round(2 * halfWidth * pixelsPerUnit),
      Math.round(2 * halfHeight * pixelsPerUnit),
    );
    calls++;
  }
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'source-over';
  return calls;
}

function createTexture(color: Color): ImageBitmap {
  const surface = createSurface(TEXTURE_SIZE, TEXTURE_SIZE);
  const radius = TEXTURE_SIZE / 2;
  const gradient = surface.createRadialGradient(radius, radius, 0, radius, radius, radius);
  for (let stop = 0; stop <= FALLOFF_STOPS; stop++) {
    const distance = stop / FALLOFF_STOPS;
    gradient.addColorStop(distance, withAlpha(color, (1 - distance ** 2) ** 3));
  }
  surface.fillStyle = gradient;
  surface.fillRect(0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
  return surface.canvas.transferToImageBitmap();
}

function withAlpha(color: Color, alpha: number): string {
  return (
    toHex(color) +
    Math.round(alpha * 255)
      .toString(16)
      .padStart(2, '0')
  );
}
