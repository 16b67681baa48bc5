import type { Batch } from '../core/batch';
import { blue, type Color, green, red } from '../core/color';
import { HALO_STRENGTH, haloColor, haloHalfHeight, haloHalfWidth } from '../core/halo';
import { type Grid, nearest } from './grid';
import { memo } from './memo';
import { createLastingSurface } from './surface';

const FALLOFF_STOPS = 8;
/** The least opacity that is drawn. */
const FAINTEST = 0.01;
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
export function drawHalos(context: CanvasRenderingContext2D, batch: Batch, grid: Readonly<Grid>): number {
  const { pixelsPerUnit, shiftX, shiftY } = grid;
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
      nearest(batch.x[index] * pixelsPerUnit - bitmap.width / 2) + shiftX,
      nearest(batch.y[index] * pixelsPerUnit - bitmap.height / 2) + shiftY,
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
  const peak = Math.max(glow * HALO_STRENGTH, FAINTEST);
  // The rim, which is too faint to see, is much of the area, so the bitmap leaves it out.
  const seen = Math.sqrt(1 - Math.cbrt(FAINTEST / peak));
  const [across, down] = [halfWidth, halfHeight].map((radius) => Math.max(1, Math.round(radius * seen)));
  const surface = createLastingSurface(2 * across, 2 * down);
  const gradient = surface.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (let stop = 0; stop <= FALLOFF_STOPS; stop++) {
    const distance = stop / FALLOFF_STOPS;
    const opacity = peak * (1 - (distance * seen) ** 2) ** 3 - FAINTEST;
    gradient.addColorStop(distance, `rgb(${red(color)} ${green(color)} ${blue(color)} / ${opacity})`);
  }
  surface.setTransform(across, 0, 0, down, across, down);
  surface.fillStyle = gradient;
  surface.fillRect(-1, -1, 2, 2);
  return surface.canvas.transferToImageBitmap();
}
