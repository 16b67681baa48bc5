import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineArt } from '../../../src/core/art';
import { EMPTY_LOOK } from '../../../src/core/look';
import { Scene } from '../../../src/core/scene';
import { Backdrop } from '../../../src/render2d/backdrop';
import { Bodies } from '../../../src/render2d/bodies';
import { PixelBuffer } from '../../../src/render2d/pixel-buffer';
import { toPixel } from '../../../src/render2d/stamp';

const COLORS = { '.': 0x000010, r: 0xff2010, b: 0x1020ff };
const ART = defineArt({ r: { color: COLORS.r, thickness: 1 }, b: { color: COLORS.b, thickness: 1 } }, [
  'rr.b',
  'rb.b',
  'rr..',
]);

function paint(Painter, fill, shiftX = 0, shiftY = 0) {
  const buffer = new PixelBuffer(64, 48, new ArrayBuffer(64 * 48 * 4));
  buffer.pixels.fill(toPixel(COLORS['.']));
  const scene = new Scene();
  scene.begin({ ...EMPTY_LOOK, far: COLORS['.'], near: COLORS['.'] }, 0, 0);
  fill(scene);
  new Painter(buffer, { pixelsPerUnit: 1, shiftX, shiftY }).paint(scene);
  return buffer.pixels;
}

test('later scenery covers earlier, a shake moves it, and none wraps round an edge', () => {
  const pixels = paint(
    Backdrop,
    ({ scenery }) => {
      scenery.box(0, 0, 6, 4, 0).tint(COLORS.r);
      scenery.box(3, 2, 2, 2, 0).tint(COLORS.b);
      scenery.box(64, 0, 60, 2, 0).tint(COLORS.b);
    },
    1,
    1,
  );
  const symbolAt = (at) => Object.keys(COLORS).find((symbol) => toPixel(COLORS[symbol]) === pixels[at]);
  const rows = [0, 1, 2, 3, 4].map((y) => [0, 1, 2, 3, 4, 5, 63].map((x) => symbolAt(y * 64 + x)).join(''));
  expect(rows).toEqual(['rrrr..b', 'rrrr..b', 'rrrbb..', '...bb..', '.......']);
});

test('a sprite looks the same as scenery as it does in play', () => {
  const sprite = fc.record({
    x: fc.integer({ min: 0, max: 70 }),
    y: fc.integer({ min: 0, max: 50 }),
    scale: fc.integer({ min: 1, max: 12 }),
    spin: fc.constantFrom(0, 1, 4),
    tint: fc.constantFrom(0xffffff, 0x80ff40),
  });
  fc.assert(
    fc.property(sprite, ({ x, y, scale, spin, tint }) => {
      const at = (z) => (scene) => scene.sprites.add(ART, x, y).raise(z).scale(scale).turn(spin).tint(tint);
      const inPlay = paint(Bodies, at(0));
      expect(paint(Backdrop, at(-5)).findIndex((pixel, index) => pixel !== inPlay[index])).toBe(-1);
    }),
  );
});
