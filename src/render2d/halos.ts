import type { Batch } from '../core/batch';
import { blue, type Color, green, red } from '../core/color';
import { HALO_STRENGTH, haloColor, haloHalfHeight, haloHalfWidth } from '../core/halo';
import { memo } from './memo';
import { createLastingSurface } from './surface';

const FALLOFF_STOPS = 8;
/** Halos of nearly one colour, size and strength share a bitmap, which bounds how many there can be. */
const COLOR_BITS_KEPT = 0xe0e0e0;
const RADII_PER_DOUBLING = 4;
const STRENGTH_STEPS = 20;
/** A key holds the colour, and then strength, height and width as one digit each in this base. */
const KEY_BASE = 64;
const MAX_BITMAPS = 512;

/** Where there is no GPU, a bitmap is laid down twice as fast if it need not be stretched or faded. */
const bitmapOf = memo(MAX_BITMAPS, (key: number): ImageBitmap => {
  const [across, down, strength] = [0, 1, 2].map((place) => Math.floor(key / KEY_BASE ** place) % KEY_BASE);
  const color = Math.floor(key / KEY_BASE ** 3);
  return createHalo(color, strength / STRENGTH_STEPS, radiusOf(across), radiusOf(down));
});

/** Adds soft light around glowing bodies. Returns how many canvas calls it took. */
export function drawHalos(context: CanvasRenderingContext2D, batch: Batch, pixelsPerUnit: number): number {
  let calls = 0;
  context.globalCompositeOperation = 'lighter';
  for (let index = 0; index < batch.count; index++) {
    if (batch.glow[index] === 0 || batch.isScenery(index)) continue;
    let key = haloColor(batch, index) & COLOR_BITS_KEPT;
    key = key * KEY_BASE + Math.round(batch.glow[index] * STRENGTH_STEPS);
    key = key * KEY_BASE + stepOf(haloHalfHeight(batch, index) * pixelsPerUnit);
    key = key * KEY_BASE + stepOf(haloHalfWidth(batch, index) * pixelsPerUnit);
    const bitmap = bitmapOf(key);
    context.drawImage(
      bitmap,
      Math.round(batch.x[index] * pixelsPerUnit - bitmap.width / 2),
      Math.round(batch.y[index] * pixelsPerUnit - bitmap.height / 2),
    );
    calls++;
  }
  context.globalCompositeOperation = 'source-over';
  return calls;
}

function stepOf(radius: number): number {
  return Math.round(Math.log2(Math.max(1, radius)) * RADII_PER_DOUBLING);
}

function radiusOf(step: number): number {
  return Math.round(2 ** (step / RADII_PER_DOUBLING));
}

function createHalo(color: Color, glow: number, halfWidth: number, halfHeight: number): ImageBitmap {
  const surface = createLastingSurface(2 * halfWidth, 2 * halfHeight);
  const gradient = surface.createRadialGradient(1, 1, 0, 1, 1, 1);
  for (let stop = 0; stop <= FALLOFF_STOPS; stop++) {
    const distance = stop / FALLOFF_STOPS;
    const opacity = glow * HALO_STRENGTH * (1 - distance ** 2) ** 3;
    gradient.addColorStop(distance, `rgb(${red(color)} ${green(color)} ${blue(color)} / ${opacity})`);
  }
  surface.scale(halfWidth, halfHeight);
  surface.fillStyle = gradient;
  surface.fillRect(0, 0, 2, 2);
  return surface.canvas.transferToImageBitmap();
}
