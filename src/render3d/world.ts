import { type Material, Scene as ThreeScene, type Vector3 } from 'three';
import type { Accents } from '../core/accents';
import { blue, type Color, green, red } from '../core/color';
import type { Scene } from '../core/scene';
import { Blobs } from './blobs';
import { BoxMeshes } from './box-meshes';
import type { FieldCamera } from './camera';
import { Materials } from './materials';
import { ShadowFloor } from './shadow-floor';
import { SpriteMeshes } from './sprite-meshes';
import { AURA, NEON } from './tube-profiles';
import { Tubes } from './tubes';

/** How much of a flash's colour is added to every body. */
const FLASH_LIGHT = 0.22;

/** The three.js objects that stand for a Scene. They are made once, and refilled for each frame. */
export class World {
  readonly root = new ThreeScene();
  readonly shadowFloor = new ShadowFloor();
  private readonly materials = new Materials();
  private readonly sprites = new SpriteMeshes(this.materials);
  private readonly boxes = new BoxMeshes(this.materials);
  private readonly tubes = new Tubes(NEON, this.materials.tube());
  private readonly auras = new Tubes(AURA, this.materials.aura());
  private readonly blobs = new Blobs(this.materials);

  constructor() {
    const { sprites, boxes, tubes, shadowFloor, auras, blobs } = this;
    this.root.add(sprites.group, tubes.mesh, boxes.group, shadowFloor.group, auras.mesh, blobs.mesh);
    // Nothing in the tree ever moves: the shaders place every body.
    this.root.updateMatrixWorld();
    this.root.matrixWorldAutoUpdate = false;
  }

  /** The materials that bodies are drawn with when they are seen from the light. */
  shadowCasters(): Material[] {
    const casters: Material[] = [];
    this.root.traverse(({ customDepthMaterial }) => customDepthMaterial && casters.push(customDepthMaterial));
    return casters;
  }

  update(scene: Scene, camera: FieldCamera, accents: Accents, lift: number, trueShadows: boolean): void {
    const { uniforms } = this.materials;
    uniforms.fieldToClip.value = camera.fieldToClip;
    uniforms.eye.value = camera.eye;
    uniforms.lift.value = lift;
    setColor(uniforms.flash.value, accents.flashColor, accents.flash * FLASH_LIGHT);
    setColor(uniforms.haze.value, scene.look.haze, 1);
    setColor(uniforms.ground.value, scene.look.near, 1);

    const shadowStrength = scene.look.shadows ? lift : 0;
    this.shadowFloor.setStrength(trueShadows ? shadowStrength : 0);
    this.sprites.update(scene.sprites, camera);
    this.boxes.update(scene);
    this.tubes.update(scene.ribbons);
    this.auras.update(scene.ribbons);
    this.blobs.update(scene, trueShadows ? 0 : shadowStrength);
  }
}

function setColor(target: Vector3, color: Color, strength: number): void {
  target.set(red(color), green(color), blue(color)).multiplyScalar(strength / 255);
}
