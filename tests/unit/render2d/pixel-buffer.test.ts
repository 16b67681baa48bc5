import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineArt } from '../../../src/core/art';
import { multiply } from '../../../src/core/color';
import { PixelBuffer } from '../../../src/render2d/pixel-buffer';
import { Stamps, toPixel } from '../../../src/render2d/stamp';

const WIDTH = 96;
const HEIGHT = 70;
const RED = 0xff2010;
const BLUE = 0x1020ff;
const ART = defineArt({ r: { color: RED, thickness: 1 }, b: { color: BLUE, thickness: 1 } }, ['rr.b', 'r..b']);

const body = fc.record({
  left: fc.integer({ min: -50, max: WIDTH }),
  top: fc.integer({ min: -50, max: HEIGHT }),
  scale: fc.integer({ min: 1, max: 20 }),
  spin: fc.constantFrom(0, 0, 1, 4),
  tint: fc.constantFrom(0xffffff, 0x80ff40),
  isBox: fc.boolean(),
});

test('painting front to back with the coverage bits gives the picture that plain overpainting gives', () => {
  const buffer = new PixelBuffer(WIDTH, HEIGHT, new ArrayBuffer(WIDTH * HEIGHT * 4));
  const stamps = new Stamps(1);
  fc.assert(
    fc.property(fc.array(body, { maxLength: 60, size: 'max' }), (bodies) => {
      const expected = new Int32Array(WIDTH * HEIGHT);
      const stampOf = ({ scale, spin }) => stamps.get(ART, scale, scale, spin);
      for (const { left, top, tint, isBox, ...shape } of bodies) {
        const { width, height, inks, palette } = stampOf(shape);
        for (let y = Math.max(0, top); y < Math.min(HEIGHT, top + height); y++) {
          for (let x = Math.max(0, left); x < Math.min(WIDTH, left + width); x++) {
            const source = palette[inks[(y - top) * width + x - left]];
            const color = isBox ? tint : multiply(source === toPixel(RED) ? RED : BLUE, tint);
            if (isBox || source) expected[y * WIDTH + x] = toPixel(color);
          }
        }
      }
      buffer.pixels.fill(0);
      buffer.release();
      for (const { left, top, tint, isBox, ...shape } of bodies.toReversed()) {
        const stamp = stampOf(shape);
        buffer.paint(left, top, stamp.width, stamp.height, tint, isBox ? undefined : stamp);
      }
      expect(buffer.pixels.findIndex((pixel, at) => pixel !== expected[at])).toBe(-1);
    }),
  );
});

test('a stamp turns clockwise', () => {
  const { inks, palette, width, height } = new Stamps(1).get(ART, 1, 1, Math.PI / 2);
  const symbols = [...inks].map((ink) => (ink === 0 ? '.' : palette[ink] === toPixel(RED) ? 'r' : 'b')).join('');
  expect([width, height, symbols]).toEqual([2, 4, 'rr' + '.r' + '..' + 'bb']);
});
