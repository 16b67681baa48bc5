import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineArt, inkAt } from '../../../src/core/art';
import { capFaces, wallFaces } from '../../../src/render3d/voxel-faces';

const PALETTE = { a: { color: 1, thickness: 2 }, b: { color: 2, thickness: 4 }, c: { color: 3, thickness: 4 } };
const anyArt = fc
  .array(fc.stringMatching(/^[.abc]{6}$/), { minLength: 5, maxLength: 5 })
  .map((rows) => defineArt(PALETTE, rows));
const NORMALS = [0, 1, 2].flatMap((axis) => [1, -1].map((way) => [0, 0, 0].with(axis, way)));

function inkInside(art, [x, y, z]) {
  const ink = inkAt(art, Math.floor(x + art.width / 2), Math.floor(y + art.height / 2));
  return ink && Math.abs(z) < ink.thickness / 2 ? ink : undefined;
}

const holds = ({ corners }, point) =>
  point.every((value, axis) => (value - corners[0][axis]) * (value - corners[3][axis]) <= 0);

test('merged faces cover every open side of every voxel in its own ink, and show nowhere else', () => {
  fc.assert(
    fc.property(anyArt, (art) => {
      for (const normal of NORMALS) {
        const faces = normal[2] ? capFaces(art, normal[2]) : wallFaces(art, normal[0], normal[1], true);
        for (let voxel = 0; voxel < 6 * 5 * 4; voxel++) {
          const centre = [(voxel % 6) - 2.5, (Math.floor(voxel / 6) % 5) - 2, Math.floor(voxel / 30) - 1.5];
          const along = (distance) => centre.map((value, axis) => value + normal[axis] * distance);
          if (inkInside(art, along(1))) continue;
          const shown = new Set(faces.filter((face) => holds(face, along(0.5))).map(({ ink }) => ink));
          const ink = inkInside(art, centre);
          expect([...shown]).toEqual(ink ? [ink] : []);
        }
      }
    }),
    { numRuns: 40 },
  );
});

test('a cross is two overlapping rectangles', () => {
  expect(capFaces(defineArt(PALETTE, ['.a.', 'aaa', '.a.']), 1)).toHaveLength(2);
});
