import type { Art, Ink } from '../../core/art';
import type { Color } from '../../core/color';
import { cosine, length, sine } from '../../core/maths';
import { noise } from '../../core/random';
import { computeArt } from './computed-art';

/** In cells. */
const RADIUS = 44;
/** How nearly edge-on it is seen, and the slope of its disc. */
const FLATNESS = 2.6;
const SLOPE = -0.12;
/** How far its two arms turn between the core and the rim, in radians. */
const WINDING = 7;
/** From the rim to the core. */
const SHADES: readonly Color[] = [0x24287c, 0x4a38a8, 0x9050d0, 0xe080d8, 0xffc8d0, 0xfff4e0];
const GRAIN = 0.12;

function inkFor(column: number, row: number): Ink | undefined {
  const x = column / RADIUS;
  const y = (row / RADIUS - x * SLOPE) * FLATNESS;
  const distance = length(x, y);
  // 1 or -1 along the middle of an arm, and 0 between the two.
  const along = (x * cosine(distance * WINDING) + y * sine(distance * WINDING)) / distance;
  const core = Math.max(0, 1 - distance * 2.6);
  const light = (1 - distance) * (0.1 + 0.8 * along * along) + core + GRAIN * (noise(2 * column, 2 * row) - 0.5);
  const shade = Math.min(Math.floor(light * SHADES.length - 0.5), SHADES.length - 1);
  return shade < 0 ? undefined : { color: SHADES[shade], thickness: 1, glow: 0.5 };
}

/** The galaxy that the lane leads to. */
export const SPIRAL_ART: Art = computeArt(RADIUS, Math.ceil(RADIUS / FLATNESS), inkFor);
