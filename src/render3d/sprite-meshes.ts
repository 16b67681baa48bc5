import {
  DynamicDrawUsage,
  Group,
  type InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';
import type { Art } from '../core/art';
import type { Batch } from '../core/batch';
import type { FieldCamera } from './camera';
import { type Materials, shadowCaster } from './materials';
import { RECORD_FLOATS, Records } from './records';
import {
  ASPECTS,
  createVoxelGeometry,
  SEEN_ALL_ROUND,
  SEEN_FROM_LEFT,
  SEEN_FROM_RIGHT,
  SEEN_HEAD_ON,
} from './voxel-geometry';

const FIRST_CAPACITY = 64;
/** A sprite that has left the field shrinks to nothing over this many units. */
const VANISHING_DISTANCE = 14;
/** Later sprites sit up to this much higher, so that overlapping faces never flicker through one another. */
const STACK_HEIGHT = 0.4;
/** In line with the eye, a body shows both sides. On one narrower than this, they are far less than a pixel. */
const WIDE_BODY = 16;

/** All the sprites of one art in one aspect, drawn as instances. */
class Flock {
  readonly records = new Records(FIRST_CAPACITY);
  private buffer: InstancedInterleavedBuffer | undefined;

  constructor(readonly mesh: Mesh<InstancedBufferGeometry>) {
    mesh.frustumCulled = false;
  }

  flush(): void {
    const { records, mesh } = this;
    mesh.visible = records.count > 0;
    if (!mesh.visible) return;
    const { geometry } = mesh;
    if (this.buffer?.array !== records.data) {
      // three sizes a geometry's instances when it is first drawn, and forgets only when it is disposed.
      geometry.dispose();
      this.buffer = new InstancedInterleavedBuffer(records.data, RECORD_FLOATS).setUsage(DynamicDrawUsage);
      for (const [part, name] of ['centreAndSpin', 'scaleAndBank', 'tintAndGlow'].entries()) {
        geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, part * 4));
      }
    }
    this.buffer.needsUpdate = true;
    geometry.instanceCount = records.count;
    records.count = 0;
  }
}

/** Draws sprites as lit voxel bodies, with at most four draw calls for each piece of art. */
export class SpriteMeshes {
  readonly group = new Group();
  private readonly flocks: Flock[] = [];
  private readonly flocksByKey: (Flock | undefined)[] = [];
  private readonly upright: Material;
  private readonly turning: Material;
  private readonly caster: Material;

  constructor(materials: Materials) {
    this.upright = materials.sprite(false);
    this.turning = materials.sprite(true);
    this.caster = shadowCaster(this.turning);
  }

  update(sprites: Batch, camera: FieldCamera): void {
    const { art, x, y, z, scaleX, scaleY, scaleZ, spin, bank, color, glow, count } = sprites;
    // Front to back, so that the depth test spares the pixels that are already covered.
    for (let index = count - 1; index >= 0; index--) {
      const size = presence(sprites, index);
      if (size <= 0 || (sprites.isScenery(index) && !camera.sees(sprites, index))) continue;
      this.flock(art[index], aspectOf(sprites, index, camera.eye.x))
        .records.add(x[index], y[index], z[index] + (index / count) * STACK_HEIGHT, spin[index])
        .scale(scaleX[index] * size, scaleY[index] * size, scaleZ[index] * size, bank[index])
        .paint(color[index], glow[index]);
    }
    for (const flock of this.flocks) flock.flush();
  }

  private flock(art: Art, aspect: number): Flock {
    const key = art.id * ASPECTS + aspect;
    let flock = this.flocksByKey[key];
    if (!flock) {
      const material = aspect === SEEN_ALL_ROUND ? this.turning : this.upright;
      flock = new Flock(new Mesh(createVoxelGeometry(art, aspect), material));
      flock.mesh.castShadow = true;
      flock.mesh.customDepthMaterial = this.caster;
      this.flocksByKey[key] = flock;
      this.flocks.push(flock);
      this.group.add(flock.mesh);
    }
    return flock;
  }
}

function aspectOf({ art, x, scaleX, spin, bank }: Batch, index: number, eyeX: number): number {
  if (spin[index] !== 0 || bank[index] !== 0) return SEEN_ALL_ROUND;
  const width = art[index].width * scaleX[index];
  if (width > WIDE_BODY && Math.abs(eyeX - x[index]) < width / 2) return SEEN_HEAD_ON;
  return eyeX < x[index] ? SEEN_FROM_LEFT : SEEN_FROM_RIGHT;
}

/** 1 for a body in the field, falling to 0 for one that is well outside, where 2D would not show it. */
export function presence(batch: Batch, index: number): number {
  return batch.isScenery(index) ? 1 : 1 - Math.max(0, batch.distanceOutside(index)) / VANISHING_DISTANCE;
}
