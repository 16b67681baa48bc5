import type { Batch } from '../../../src/core/batch';
import { type Color, toHex } from '../../../src/core/color';
import { paintSheet, pixelsPerUnit, snap } from './bitmaps';
import { bodiesOf, type Job, type Peer } from './peer';

/** One `drawImage` a sprite, from bitmaps that are scaled and tinted beforehand; one `fillRect` a particle. */
export async function createPeer(job: Job): Promise<Peer> {
  const { canvas, load, arts } = job;
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: false }) as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  const scale = pixelsPerUnit(job);
  const halfWidth = (arts[0].width * scale) / 2;
  const halfHeight = (arts[0].height * scale) / 2;
  const bitmaps = load === 'particles' ? [] : await paintBitmaps(job);
  const styles = new Map<Color, string>();

  function swarm({ x, y, count }: Batch): void {
    for (let index = 0; index < count; index++) {
      context.drawImage(bitmaps[index], snap(x[index] * scale - halfWidth), snap(y[index] * scale - halfHeight));
    }
  }

  function spinners({ x, y, spin, count }: Batch): void {
    for (let index = 0; index < count; index++) {
      const cos = Math.cos(spin[index]);
      const sin = Math.sin(spin[index]);
      context.setTransform(cos, sin, -sin, cos, snap(x[index] * scale), snap(y[index] * scale));
      context.drawImage(bitmaps[index], -halfWidth, -halfHeight);
    }
    context.resetTransform();
  }

  function particles({ x, y, scaleX, color, count }: Batch): void {
    for (let index = 0; index < count; index++) {
      let style = styles.get(color[index]);
      if (!style) {
        style = toHex(color[index]);
        styles.set(color[index], style);
      }
      const side = snap(scaleX[index] * scale);
      context.fillStyle = style;
      context.fillRect(snap(x[index] * scale - side / 2), snap(y[index] * scale - side / 2), side, side);
    }
  }

  const paint = { swarm, spinners, particles }[load];
  const stats = { drawCalls: 0, triangles: 0 };
  return {
    stats,
    draw(bodies) {
      context.fillStyle = '#000';
      context.fillRect(0, 0, canvas.width, canvas.height);
      paint(bodies);
      stats.drawCalls = bodies.count + 1;
    },
    finish: () => context.getImageData(0, 0, 1, 1),
  };
}

/** Each sprite's bitmap. Sprites of one art and tint share one. */
function paintBitmaps(job: Job): Promise<ImageBitmap[]> {
  const { art, color, count } = bodiesOf(job.sample, job.load);
  const painted = new Map<string, Promise<ImageBitmap>>();
  return Promise.all(
    Array.from({ length: count }, (_, index) => {
      const key = `${art[index].id} ${color[index]}`;
      const bitmap = painted.get(key) ?? createImageBitmap(paintSheet([art[index]], pixelsPerUnit(job), color[index]));
      painted.set(key, bitmap);
      return bitmap;
    }),
  );
}
