import { BufferGeometry, DataTexture, FloatType, type IUniform, type Material, Mesh, RGBAFormat } from 'three';
import { INDICES_PER_QUAD, quadIndex } from './quad-index';
import { RECORD_FLOATS, Records } from './records';

/** The shaders find a record by this width too. */
export const RECORDS_PER_ROW = 256;

/**
 * Many small bodies in one draw call. Their records sit in a texture, and each vertex looks up its own.
 * Instancing would be simpler, but without a GPU each instance costs as much as twenty-five triangles.
 */
export class QuadTable {
  readonly records = new Records(RECORDS_PER_ROW);
  readonly mesh: Mesh;
  private readonly texture: IUniform<DataTexture | null> = { value: null };

  constructor(
    private readonly quadsPerBody: number,
    createMaterial: (table: IUniform) => Material,
  ) {
    this.mesh = new Mesh(new BufferGeometry(), createMaterial(this.texture));
    this.mesh.frustumCulled = false;
  }

  /** Hands this frame's records to the GPU, and starts on the next frame's. */
  flush(): void {
    const { records, mesh } = this;
    let texture = this.texture.value;
    if (texture?.image.data !== records.data) {
      texture?.dispose();
      const rows = records.capacity / RECORDS_PER_ROW;
      texture = new DataTexture(records.data, (RECORDS_PER_ROW * RECORD_FLOATS) / 4, rows, RGBAFormat, FloatType);
      this.texture.value = texture;
      mesh.geometry.dispose();
      mesh.geometry = new BufferGeometry().setIndex(quadIndex(records.capacity * this.quadsPerBody));
    }
    texture.needsUpdate = true;
    mesh.geometry.setDrawRange(0, records.count * this.quadsPerBody * INDICES_PER_QUAD);
    mesh.visible = records.count > 0;
    records.count = 0;
  }
}
