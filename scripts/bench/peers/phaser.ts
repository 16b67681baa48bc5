import * as Phaser from 'phaser';
import type { Batch } from '../../../src/core/batch';
import { paintSheet, pixelsPerUnit, snap } from './bitmaps';
import { bodiesOf, type Job, type Peer, readPixel } from './peer';

const SHEET = 'sheet';
const TICK_MS = 1000 / 60;
/** Phaser's default `batchSize`, which is as many as its 16-bit indices reach. */
const QUADS_PER_BATCH = 16_384;

type Place = (bodies: Batch) => void;

/** A Blitter for the swarm and for particles. A Blitter cannot turn things, so rotating sprites are Images. */
export async function createPeer(job: Job): Promise<Peer> {
  const { canvas, load, arts, count } = job;
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      canvas,
      width: canvas.width,
      height: canvas.height,
      banner: false,
      input: false,
      audio: { noAudio: true },
      // With one texture, the shader need not choose among sixteen.
      render: {
        antialias: false,
        antialiasGL: false,
        stencil: false,
        maxTextures: 1,
        powerPreference: 'high-performance',
      },
      scene: {
        create(this: Phaser.Scene) {
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  game.loop.stop();
  canvas.remove();

  const sheet = paintSheet(arts, pixelsPerUnit(job));
  const texture = scene.textures.addCanvas(SHEET, sheet) as Phaser.Textures.Texture;
  texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
  const frameWidth = sheet.width / arts.length;
  for (const place of arts.keys()) texture.add(`art${place}`, 0, place * frameWidth, 0, frameWidth, sheet.height);
  const place = { swarm, spinners, particles }[load](scene, job);

  let time = 0;
  return {
    stats: { drawCalls: Math.ceil(count / QUADS_PER_BATCH), triangles: 2 * count },
    draw(bodies) {
      place(bodies);
      time += TICK_MS;
      game.step(time, TICK_MS);
    },
    finish: () => readPixel((game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).gl),
  };
}

function createBobs(scene: Phaser.Scene, { count, arts }: Job): Phaser.GameObjects.Bob[] {
  const blitter = scene.add.blitter(0, 0, SHEET);
  return Array.from({ length: count }, (_, index) => blitter.create(0, 0, `art${index % arts.length}`));
}

function swarm(scene: Phaser.Scene, job: Job): Place {
  const scale = pixelsPerUnit(job);
  const bobs = createBobs(scene, job);
  const { halfWidth, halfHeight } = scene.textures.getFrame(SHEET, 'art0');
  return ({ x, y, count }) => {
    for (let index = 0; index < count; index++) {
      bobs[index].x = snap(x[index] * scale - halfWidth);
      bobs[index].y = snap(y[index] * scale - halfHeight);
    }
  };
}

function spinners(scene: Phaser.Scene, job: Job): Place {
  const scale = pixelsPerUnit(job);
  const { color } = bodiesOf(job.sample, job.load);
  const images = Array.from({ length: job.count }, (_, index) =>
    scene.add.image(0, 0, SHEET, `art${index % job.arts.length}`).setTint(color[index]),
  );
  return ({ x, y, spin, count }) => {
    for (let index = 0; index < count; index++) {
      images[index].x = snap(x[index] * scale);
      images[index].y = snap(y[index] * scale);
      images[index].rotation = spin[index];
    }
  };
}

/** A Blitter cannot scale either, but a particle is a square of a few whole pixels, so each size is a frame. */
function particles(scene: Phaser.Scene, job: Job): Place {
  const scale = pixelsPerUnit(job);
  const texture = scene.textures.get(SHEET);
  const frames = Array.from(
    { length: scale + 1 },
    (_, side) => texture.add(`side${side}`, 0, 0, 0, side, side) as Phaser.Textures.Frame,
  );
  const bobs = createBobs(scene, job);
  return ({ x, y, scaleX, color, count }) => {
    for (let index = 0; index < bobs.length; index++) {
      const side = index < count ? snap(scaleX[index] * scale) : 0;
      const bob = bobs[index].setFrame(frames[side]);
      if (side === 0) continue;
      bob.x = snap(x[index] * scale - side / 2);
      bob.y = snap(y[index] * scale - side / 2);
      bob.tint = color[index];
    }
  };
}
