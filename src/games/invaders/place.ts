import type { Look } from '../../core/look';
import type { Scene } from '../../core/scene';
import { drawGrid, drawRails, drawStars, type StarSheet } from '../../core/scenery';

export const LOOK: Look = {
  tiltDegrees: 36,
  accent: 0x45ffc8,
  far: 0x120a33,
  near: 0x0a1436,
  haze: 0x6a1f7a,
  sky: 0x07041a,
  shadows: true,
};

const STARS: readonly StarSheet[] = [
  { count: 50, z: -90, size: 0.7, margin: 20, color: 0x6a70c0, speed: 1.5 },
  { count: 24, z: -40, size: 1, margin: 20, color: 0xa8b8ff, speed: 4 },
];

export function drawPlace(scene: Scene): void {
  for (const sheet of STARS) drawStars(scene, sheet);
  drawGrid(scene, 0x241c5c, 32);
  drawRails(scene);
}
