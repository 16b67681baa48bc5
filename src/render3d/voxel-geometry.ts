import { BufferAttribute, InstancedBufferGeometry, Plane, Vector3 } from 'three';
import type { Art } from '../core/art';
import { blue, green, red } from '../core/color';
import { quadIndex } from './quad-index';
import { capFaces, type Face, wallFaces } from './voxel-faces';

/** A body that does not turn shows its front, its near walls and a side or two. One that turns may show anything. */
export const SEEN_FROM_LEFT = 0;
export const SEEN_FROM_RIGHT = 1;
export const SEEN_HEAD_ON = 2;
export const SEEN_ALL_ROUND = 3;
export const ASPECTS = 4;
const SIDES_SEEN = [[-1], [1], [-1, 1]];

function facesOf(art: Art, aspect: number): Face[] {
  if (aspect !== SEEN_ALL_ROUND) {
    const sides = SIDES_SEEN[aspect].flatMap((side) => wallFaces(art, side, 0, false));
    return [...capFaces(art, 1), ...wallFaces(art, 0, 1, false), ...sides];
  }
  const walls = [1, -1].flatMap((way) => [...wallFaces(art, way, 0, true), ...wallFaces(art, 0, way, true)]);
  return [...capFaces(art, 1), ...walls, ...capFaces(art, -1)];
}

/** The order of a face's corners that shows its outside. The field's y runs down, which mirrors the winding. */
function outwardOrder({ corners, normal }: Face): readonly number[] {
  const [a, b, c] = corners.map((corner) => new Vector3(...corner));
  const isMirrored = new Plane().setFromCoplanarPoints(a, b, c).normal.dot(new Vector3(...normal)) > 0;
  return isMirrored ? [0, 2, 1, 3] : [0, 1, 2, 3];
}

/** The voxel body of a piece of art, with only the faces that can be seen in one aspect. */
export function createVoxelGeometry(art: Art, aspect: number): InstancedBufferGeometry {
  const faces = facesOf(art, aspect);
  const positions: number[] = [];
  const normals: number[] = [];
  const inks: number[] = [];
  for (const face of faces) {
    const { color, glow = 0 } = face.ink;
    for (const corner of outwardOrder(face)) {
      const light = (face.exposure[corner] + (1 - face.exposure[corner]) * glow) / 255;
      positions.push(...face.corners[corner]);
      normals.push(...face.normal);
      inks.push(red(color) * light, green(color) * light, blue(color) * light, glow);
    }
  }
  return new InstancedBufferGeometry()
    .setIndex(quadIndex(faces.length))
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute('normal', new BufferAttribute(new Float32Array(normals), 3))
    .setAttribute('ink', new BufferAttribute(new Float32Array(inks), 4));
}
