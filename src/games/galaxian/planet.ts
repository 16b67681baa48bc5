import type { Art, Ink } from '../../core/art';
import { type Color, mix } from '../../core/color';
import { clamp, length, sine } from '../../core/maths';
import { computeArt } from './computed-art';

// Worlds are worked out cell by cell, since a shaded ball is easier to compute than to type.

export interface World {
  /** In cells. */
  readonly radius: number;
  /** Its two bands of cloud, in full light. */
  readonly colors: readonly [Color, Color];
  readonly ring?: Color;
}

const NIGHT: Color = 0x080a24;
const SHADES = 5;
/** Toward the sun, which is up and to the left. */
const SUN = { x: -0.62, y: -0.5, z: 0.6 };
/** The slope of its equator, and how nearly edge-on its ring is seen. */
const SLOPE = 0.3;
const RING_FLATNESS = 3.6;
/** The inner edge of the ring, the start of its dimmer part and its outer edge, in radii. */
const RING = { inner: 1.3, dim: 1.68, outer: 1.95 };
/** Thickness goes up in steps of this many cells, which keeps the body to few faces. */
const TERRACE = 3;

/** The ink at a point, in radii from the world's centre. */
function inkFor({ radius, colors, ring }: World, x: number, y: number): Ink | undefined {
  const latitude = y + x * SLOPE;
  const distance = length(x, y);
  const orbit = length(x, latitude * RING_FLATNESS);
  const onRing = ring !== undefined && orbit > RING.inner && orbit < RING.outer;
  const ringLight = orbit < RING.dim ? 0.85 : 0.45;
  if (distance >= 1) return onRing ? { color: shade(ring, ringLight), thickness: 1, glow: 1 } : undefined;

  const z = Math.sqrt(1 - distance * distance);
  const thickness = TERRACE * Math.ceil((z * radius) / TERRACE);
  if (onRing && latitude > 0) return { color: shade(ring, ringLight), thickness, glow: 1 };
  const band = sine(latitude * 11 + z * 3 + sine(latitude * 23)) > 0 ? 0 : 1;
  return { color: shade(colors[band], x * SUN.x + y * SUN.y + z * SUN.z), thickness, glow: 1 };
}

function shade(color: Color, light: number): Color {
  return mix(NIGHT, color, clamp(Math.ceil(light * SHADES + 0.5), 1, SHADES + 1) / (SHADES + 1));
}

export function defineWorld(world: World): Art {
  const { radius, ring } = world;
  const reach = ring === undefined ? radius : Math.ceil(radius * RING.outer);
  return computeArt(reach, radius, (x, y) => inkFor(world, x / radius, y / radius));
}
