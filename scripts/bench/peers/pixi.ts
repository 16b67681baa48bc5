import { Particle, ParticleContainer, Rectangle, Texture, Ticker, WebGLRenderer } from 'pixi.js';
import type { Batch } from '../../../src/core/batch';
import { paintSheet, pixelsPerUnit, snap } from './bitmaps';
import { bodiesOf, type Job, type Peer, readPixel } from './peer';

/** One ParticleContainer on one texture, which uploads only the properties that the load changes. */
export async function createPeer(job: Job): Promise<Peer> {
  const { canvas, load, arts, count } = job;
  const renderer = new WebGLRenderer();
  const { width, height } = canvas;
  await renderer.init({ canvas, width, height, antialias: false, powerPreference: 'high-performance' });
  // Its housekeeping would otherwise run in other contenders' turns.
  Ticker.system.stop();

  const scale = pixelsPerUnit(job);
  const { source } = Texture.from(paintSheet(arts, scale));
  source.scaleMode = 'nearest';
  const frameWidth = source.width / arts.length;
  const textures = arts.map(
    (_, place) => new Texture({ source, frame: new Rectangle(place * frameWidth, 0, frameWidth, source.height) }),
  );
  const { color } = bodiesOf(job.sample, load);
  const anchor = load === 'particles' ? 0 : 0.5;
  const pool = Array.from(
    { length: count },
    (_, index) =>
      new Particle({ texture: textures[index % arts.length], tint: color[index], anchorX: anchor, anchorY: anchor }),
  );
  const container = new ParticleContainer({
    particles: [...pool],
    dynamicProperties: {
      position: true,
      rotation: load === 'spinners',
      vertex: load === 'particles',
      color: load === 'particles',
    },
    blendMode: load === 'particles' ? 'none' : 'normal',
  });
  // The static properties of the whole pool are uploaded here, once.
  container.update();
  renderer.render(container);

  function sprites({ x, y, spin }: Batch): void {
    const turns = load === 'spinners';
    for (let index = 0; index < count; index++) {
      const particle = pool[index];
      particle.x = snap(x[index] * scale);
      particle.y = snap(y[index] * scale);
      if (turns) particle.rotation = spin[index];
    }
  }

  function particles(bodies: Batch): void {
    const shown = container.particleChildren;
    while (shown.length < bodies.count) shown.push(pool[shown.length]);
    shown.length = bodies.count;
    for (let index = 0; index < bodies.count; index++) {
      const particle = pool[index];
      const side = snap(bodies.scaleX[index] * scale);
      particle.x = snap(bodies.x[index] * scale - side / 2);
      particle.y = snap(bodies.y[index] * scale - side / 2);
      particle.scaleX = particle.scaleY = side / scale;
      particle.tint = bodies.color[index];
    }
  }

  const place = load === 'particles' ? particles : sprites;
  return {
    stats: { drawCalls: 1, triangles: 2 * count },
    draw(bodies) {
      place(bodies);
      renderer.render(container);
    },
    finish: () => readPixel(renderer.gl),
  };
}
