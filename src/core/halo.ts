import type { Batch } from './batch';
import { type Color, multiply } from './color';

// The soft light around a glowing body, defined once so that it does not change in a flip.

/** Field units that a halo reaches past its body at full glow. */
const HALO_REACH = 7;
const HALO_SPREAD = 0.8;
/** How much of its colour a halo adds at its centre, at full glow. */
export const HALO_STRENGTH = 0.75;
/** A glowing ribbon lies on a faint band that is this many field units wider. */
export const AURA_WIDTH = 5;
export const AURA_OPACITY = 0.22;

export function haloHalfWidth(batch: Batch, index: number): number {
  return reach(batch.art[index].width * batch.scaleX[index], batch.glow[index]);
}

export function haloHalfHeight(batch: Batch, index: number): number {
  return reach(batch.art[index].height * batch.scaleY[index], batch.glow[index]);
}

export function haloColor(batch: Batch, index: number): Color {
  return multiply(batch.art[index].color, batch.color[index]);
}

function reach(extent: number, glow: number): number {
  return Math.min(extent * HALO_SPREAD, extent / 2 + HALO_REACH) + HALO_REACH * glow;
}
