import type { Mesh } from 'three';
import type { Batch } from '../core/batch';
import { BLACK } from '../core/color';
import { HALO_STRENGTH, haloColor, haloHalfHeight, haloHalfWidth } from '../core/halo';
import { SHADOW_Z } from '../core/look';
import type { Scene } from '../core/scene';
import type { Materials } from './materials';
import { QuadTable } from './quad-table';
import { presence } from './sprite-meshes';

const SHADOW_OPACITY = 0.5;
/** A shadow's radius, for each unit of its body's width or height. */
const SHADOW_SPREAD = 0.62;
const HALO_FADE_DISTANCE = 6;

/** Soft ovals, all in one draw call: halos around what glows, and simple shadows under what flies. */
export class Blobs {
  private readonly table: QuadTable;

  constructor(materials: Materials) {
    this.table = new QuadTable(1, (table) => materials.blob(table));
  }

  get mesh(): Mesh {
    return this.table.mesh;
  }

  /** `shadowStrength` runs from 0, for none, to 1. */
  update({ sprites, boxes }: Scene, shadowStrength: number): void {
    if (shadowStrength > 0) this.addShadows(sprites, shadowStrength * SHADOW_OPACITY);
    this.addHalos(boxes);
    this.addHalos(sprites);
    this.table.flush();
  }

  private addShadows(sprites: Batch, opacity: number): void {
    for (let index = 0; index < sprites.count; index++) {
      const spread = presence(sprites, index) * SHADOW_SPREAD;
      if (spread <= 0 || sprites.z[index] !== 0) continue;
      const { width, height } = sprites.art[index];
      this.table.records
        .add(sprites.x[index], sprites.y[index], SHADOW_Z, 0)
        .scale(width * sprites.scaleX[index] * spread, height * sprites.scaleY[index] * spread, 0, opacity)
        .paint(BLACK, 0);
    }
  }

  private addHalos(batch: Batch): void {
    for (let index = 0; index < batch.count; index++) {
      if (batch.glow[index] === 0 || batch.isScenery(index)) continue;
      // A halo waits for its body to enter, or it would be a smudge on the ground.
      const entered = Math.min(1, -batch.distanceOutside(index) / HALO_FADE_DISTANCE);
      if (entered <= 0) continue;
      this.table.records
        .add(batch.x[index], batch.y[index], batch.z[index], 0)
        .scale(haloHalfWidth(batch, index), haloHalfHeight(batch, index), 0, 0)
        .paint(haloColor(batch, index), batch.glow[index] * entered * HALO_STRENGTH);
    }
  }
}
