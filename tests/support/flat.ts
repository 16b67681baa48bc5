import { Scene } from '../../src/core/scene';
import { CanvasRenderer } from '../../src/render2d';

/** Draws a hand-made scene in 2D, and returns the colour at each of some points of the field. */
export function colorsAt(fill, points) {
  const canvas = document.createElement('canvas');
  const renderer = new CanvasRenderer(canvas);
  const size = { width: 640, height: 480 };
  renderer.configure({ ...size, pixelRatio: 1, clear: { x: 0, y: 0, ...size } }, { tier: 'low', resolution: 1 });
  const scene = new Scene();
  fill(scene);
  renderer.draw(scene, { calm: true });
  const { data } = canvas.getContext('2d').getImageData(0, 0, 640, 480);
  return points.map(([x, y]) => new DataView(data.buffer).getUint32(8 * (y * 640 + x)) >>> 8);
}
