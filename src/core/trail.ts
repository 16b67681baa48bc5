import type { Boxes } from './batch';
import { BLACK, type Color, mix } from './color';
import type { Mover } from './mover';

const TRAIL_BEADS = 5;

/** Dwindling beads along the way that a mover came in the last `ticks`. */
export function drawTrail(boxes: Boxes, mover: Mover, color: Color, width: number, ticks: number): void {
  if (mover.dx === 0 && mover.dy === 0) return;
  for (let bead = TRAIL_BEADS; bead >= 1; bead--) {
    const back = (bead / TRAIL_BEADS) * ticks;
    const faded = bead / (TRAIL_BEADS + 1);
    const size = width * (1 - faded / 2);
    boxes
      .box(mover.x - mover.dx * back, mover.y - mover.dy * back, size, size, 0)
      .moved(mover.dx, mover.dy)
      .tint(mix(color, BLACK, faded * 0.7));
  }
}
