import type { Look } from '../../core/look';
import type { Scene } from '../../core/scene';
import { drawRails, drawStars, type StarSheet } from '../../core/scenery';
import { defineWorld } from './planet';

export const LOOK: Look = {
  tiltDegrees: 32,
  accent: 0x4cc4ff,
  far: 0x0c0a2c,
  near: 0x03101f,
  haze: 0x14104a,
  sky: 0x040312,
  shadows: false,
};

const STARS: readonly StarSheet[] = [
  { count: 200, z: -140, size: 1, margin: 260, color: 0x6a78c8, speed: 6 },
  { count: 130, z: -70, size: 1, margin: 180, color: 0x8fb0e8, speed: 16 },
  { count: 50, z: -25, size: 1, margin: 120, color: 0xb8d8ff, speed: 38 },
];

const GIANT = defineWorld({ radius: 20, colors: [0x1c5c80, 0x243c88], ring: 0x3c3c80 });
const MOON = defineWorld({ radius: 7, colors: [0x483878, 0x3c3070] });

export function drawPlace(scene: Scene): void {
  for (const sheet of STARS) drawStars(scene, sheet);
  scene.sprites.add(GIANT, 268, 150).raise(-80).scale(2);
  scene.sprites.add(MOON, 30, 120).raise(-60).scale(2);
  drawRails(scene);
}
