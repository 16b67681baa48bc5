import {
  CustomBlending,
  DoubleSide,
  GLSL3,
  type IUniform,
  type Material,
  Matrix4,
  MaxEquation,
  OneFactor,
  RawShaderMaterial,
  type ShaderMaterialParameters,
  Vector3,
} from 'three';
import { FIELD_HEIGHT } from '../core/field';
import { FLOOR_Z, GROUND_BOTTOM, HORIZON_Y, RIBBONS_BOTTOM } from '../core/look';
import { RECORDS_PER_ROW } from './quad-table';
import blobFragment from './shaders/blob.frag?raw';
import blobVertex from './shaders/blob.vert?raw';
import boxVertex from './shaders/box.vert?raw';
import common from './shaders/common.glsl?raw';
import mistyFragment from './shaders/misty.frag?raw';
import plainFragment from './shaders/plain.frag?raw';
import spriteVertex from './shaders/sprite.vert?raw';
import tableLookup from './shaders/table.glsl?raw';
import tubeFragment from './shaders/tube.frag?raw';
import tubeVertex from './shaders/tube.vert?raw';

/** Field units above and below the floor that the mist reaches. */
const MIST_HEIGHT = 70;

const DEFINES = {
  RECORDS_PER_ROW,
  FIELD_HEIGHT: FIELD_HEIGHT.toFixed(1),
  FLOOR_Z: `(${FLOOR_Z.toFixed(1)})`,
  HORIZON_Y: `(${HORIZON_Y.toFixed(1)})`,
  GROUND_BOTTOM: GROUND_BOTTOM.toFixed(1),
  RIBBONS_BOTTOM: RIBBONS_BOTTOM.toFixed(1),
  MIST_HEIGHT: MIST_HEIGHT.toFixed(1),
};

/** Makes the renderer's materials. They all work in field coordinates and in colours as they are shown. */
export class Materials {
  /** Shared by every material, and set once a frame. */
  readonly uniforms = {
    fieldToClip: { value: new Matrix4() },
    eye: { value: new Vector3() },
    lift: { value: 1 },
    flash: { value: new Vector3() },
    haze: { value: new Vector3() },
    ground: { value: new Vector3() },
  };

  sprite(turns: boolean): RawShaderMaterial {
    return this.create(spriteVertex, plainFragment, { defines: { TURNS: turns } });
  }

  box(table: IUniform, quadsPerBody: number): Material {
    return this.create(tableLookup + boxVertex, mistyFragment, {
      uniforms: { table },
      defines: { QUADS_PER_BODY: quadsPerBody },
      side: DoubleSide,
    });
  }

  blob(table: IUniform): Material {
    return this.create(tableLookup + blobVertex, blobFragment, {
      uniforms: { table },
      side: DoubleSide,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    });
  }

  tube(): Material {
    return this.create(tubeVertex, tubeFragment, { side: DoubleSide });
  }

  /** Keeps the brighter colour, so that an aura does not pile up where it overlaps itself. */
  aura(): Material {
    return this.create(tubeVertex, tubeFragment, {
      side: DoubleSide,
      transparent: true,
      depthWrite: false,
      blending: CustomBlending,
      blendEquation: MaxEquation,
      blendSrc: OneFactor,
      blendDst: OneFactor,
    });
  }

  private create(vertex: string, fragmentShader: string, options: ShaderMaterialParameters): RawShaderMaterial {
    return new RawShaderMaterial({
      ...options,
      glslVersion: GLSL3,
      vertexShader: common + vertex,
      fragmentShader,
      uniforms: { ...this.uniforms, ...options.uniforms },
      defines: { ...DEFINES, ...options.defines },
      shadowSide: DoubleSide,
    });
  }
}

/** The same vertices as a material's, seen from the light. */
export function shadowCaster(material: Material | Material[]): Material {
  const { vertexShader, uniforms, defines } = material as RawShaderMaterial;
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader,
    fragmentShader: plainFragment,
    uniforms,
    defines: { ...defines, CASTS_SHADOW: true },
  });
}
