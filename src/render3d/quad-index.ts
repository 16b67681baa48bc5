import { BufferAttribute } from 'three';

export const INDICES_PER_QUAD = 6;
const QUAD = [0, 1, 2, 2, 1, 3];

/** Two triangles for each run of four vertices. */
export function quadIndex(quads: number): BufferAttribute {
  const indices = new Uint32Array(quads * INDICES_PER_QUAD);
  for (let at = 0; at < indices.length; at++) {
    indices[at] = Math.floor(at / INDICES_PER_QUAD) * 4 + QUAD[at % INDICES_PER_QUAD];
  }
  return new BufferAttribute(indices, 1);
}
