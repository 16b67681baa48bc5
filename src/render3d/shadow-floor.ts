import { BackSide, DirectionalLight, Group, Mesh, PlaneGeometry, ShadowMaterial } from 'three';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../core/field';
import { SHADOW_Z } from '../core/look';

/** Shadows are cast this far past the field. */
const MARGIN = 40;
const OPACITY = 0.55;
const SOFTNESS_TEXELS = 2;
const LIGHT_HEIGHT = 200;
/** Shadows fall this far to the right, and toward the viewer, for each unit of height. */
const SLANT_X = 0.25;
const SLANT_Y = 0.15;

/** A floor that shows nothing but the true shadows of the bodies over it. It works in field coordinates. */
export class ShadowFloor {
  readonly group = new Group();
  private readonly light = new DirectionalLight();
  private readonly material = new ShadowMaterial({ depthWrite: false, side: BackSide });

  constructor() {
    const width = FIELD_WIDTH + 2 * MARGIN;
    const height = FIELD_HEIGHT + 2 * MARGIN;
    const floor = new Mesh(new PlaneGeometry(width, height), this.material);
    floor.position.z = SHADOW_Z;
    floor.receiveShadow = true;

    const { light } = this;
    light.castShadow = true;
    light.position.set(-SLANT_X, -SLANT_Y, 1).multiplyScalar(LIGHT_HEIGHT);
    light.shadow.radius = SOFTNESS_TEXELS;
    Object.assign(light.shadow.camera, {
      left: -width / 2,
      right: width / 2,
      top: height / 2,
      bottom: -height / 2,
      far: 2 * LIGHT_HEIGHT,
    });
    this.group.position.set(FIELD_WIDTH / 2, FIELD_HEIGHT / 2, 0);
    this.group.add(floor, light, light.target);
  }

  setMapSize(texels: number): void {
    this.light.shadow.mapSize.setScalar(texels);
  }

  /** From 0, for no shadows and no work, to 1. */
  setStrength(strength: number): void {
    this.group.visible = strength > 0;
    this.material.opacity = strength * OPACITY;
  }
}
