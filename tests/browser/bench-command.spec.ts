import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, test } from './support';

const BRIEF_RUN = 'scripts/bench.ts swarm --counts 40 --size 640x480 --repeats 1 --turn-ms 1 --json';

test('the command times every peer, and each draws the picture that its rival does', async ({ page }, info) => {
  const args = ['--import', 'tsx', ...BRIEF_RUN.split(' '), '--shots', info.outputDir];
  const { tables } = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
  const contests = tables.map(({ results }) => results);
  expect(contests.map((results) => results.map(({ renderer }) => renderer))).toEqual([
    ['2d', 'canvas', 'pixi', 'phaser'],
    ['3d', 'three', 'babylon'],
  ]);

  const shot = (id: string) => readFile(info.outputPath(`swarm-40-640x480-${id}.png`), 'base64');
  for (const [own, ...peers] of contests) {
    expect(Math.max(...peers.map((peer) => peer.speedOverFastestPeer))).toBe(1);
    for (const peer of peers) {
      expect(peer).toMatchObject({ width: own.width, height: own.height, sceneMs: 0 });
      expect(peer.medianMs).toBeGreaterThan(0);
      const { lit, recoloured, misplaced } = await page.evaluate(
        async (pictures) => {
          const [ours, theirs] = await Promise.all(
            pictures.map(async (picture) => {
              const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
              await image.decode();
              const context = new OffscreenCanvas(640, 480).getContext('2d');
              context.drawImage(image, 0, 0);
              return new Uint32Array(context.getImageData(0, 0, 640, 480).data.buffer).map((pixel) => pixel << 8);
            }),
          );
          return {
            lit: ours.filter((pixel) => pixel).length,
            recoloured: ours.filter((pixel, at) => pixel !== theirs[at]).length,
            misplaced: ours.filter((pixel, at) => !pixel !== !theirs[at]).length,
          };
        },
        [await shot(own.renderer), await shot(peer.renderer)],
      );
      expect(lit).toBeGreaterThan(5000);
      // Each library lights a solid in its own way, so in 3D only the outlines must agree.
      if (own.renderer === '2d') expect(recoloured, peer.renderer).toBe(0);
      else expect(misplaced / lit, peer.renderer).toBeLessThan(0.02);
    }
  }
});
