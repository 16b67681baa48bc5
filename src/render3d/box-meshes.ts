import { Group } from 'three';
import type { Batch } from '../core/batch';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../core/field';
import type { Scene } from '../core/scene';
import { type Materials, shadowCaster } from './materials';
import { QuadTable } from './quad-table';

/** Scenery no deeper than this, such as a star or a line on the floor, needs only its top. */
const FLAT_SCENERY_DEPTH = 1.4;

/** Draws every box in two calls: one for those with sides to see, and one for those without. */
export class BoxMeshes {
  readonly group = new Group();
  private readonly solids: QuadTable;
  private readonly flats: QuadTable;

  constructor(materials: Materials) {
    this.solids = new QuadTable(3, (table) => materials.box(table, 3));
    this.flats = new QuadTable(1, (table) => materials.box(table, 1));
    this.solids.mesh.castShadow = true;
    this.solids.mesh.customDepthMaterial = shadowCaster(this.solids.mesh.material);
    this.group.add(this.solids.mesh, this.flats.mesh);
  }

  update({ scenery, boxes }: Scene): void {
    for (let index = 0; index < scenery.count; index++) this.addWhole(scenery, index, FLAT_SCENERY_DEPTH);
    for (let index = 0; index < boxes.count; index++) {
      if (boxes.spin[index] === 0) this.addClipped(boxes, index);
      else this.addWhole(boxes, index, 0);
    }
    this.solids.flush();
    this.flats.flush();
  }

  private addWhole(boxes: Batch, index: number, flatDepth: number): void {
    const isFlat = boxes.scaleZ[index] <= flatDepth || boxes.scaleY[index] === 0;
    (isFlat ? this.flats : this.solids).records
      .add(boxes.x[index], boxes.y[index], boxes.z[index], boxes.spin[index])
      .scale(boxes.scaleX[index], boxes.scaleY[index], boxes.scaleZ[index], boxes.bank[index])
      .paint(boxes.color[index], boxes.glow[index]);
  }

  /** Adds the part of a box that is over the field, so that neither view shows more of the play than the other. */
  private addClipped(boxes: Batch, index: number): void {
    const left = Math.max(0, boxes.x[index] - boxes.scaleX[index] / 2);
    const right = Math.min(FIELD_WIDTH, boxes.x[index] + boxes.scaleX[index] / 2);
    const top = Math.max(0, boxes.y[index] - boxes.scaleY[index] / 2);
    const bottom = Math.min(FIELD_HEIGHT, boxes.y[index] + boxes.scaleY[index] / 2);
    if (left >= right || top >= bottom) return;
    (boxes.scaleZ[index] > 0 ? this.solids : this.flats).records
      .add((left + right) / 2, (top + bottom) / 2, boxes.z[index], 0)
      .scale(right - left, bottom - top, boxes.scaleZ[index], boxes.bank[index])
      .paint(boxes.color[index], boxes.glow[index]);
  }
}
