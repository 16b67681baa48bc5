import { HalfFloatType, type Material, Vector2, type WebGLRenderer, WebGLRenderTarget } from 'three';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';

const STRENGTH = 0.17;
const RADIUS = 0.35;
/** Only what is brighter than this blooms. */
const THRESHOLD = 0.62;
const SAMPLES = 4;

/** An antialiased picture to draw into, and the bloom that carries it to the canvas. */
export class Bloom {
  readonly target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, samples: SAMPLES, resolveDepthBuffer: false });
  private readonly pass = new UnrealBloomPass(new Vector2(1, 1), STRENGTH, RADIUS, THRESHOLD);

  constructor() {
    this.pass.renderToScreen = true;
  }

  get materials(): Material[] {
    const { materialHighPassFilter, separableBlurMaterials, compositeMaterial, blendMaterial } = this.pass;
    return [materialHighPassFilter, ...separableBlurMaterials, compositeMaterial, blendMaterial];
  }

  setSize(width: number, height: number): void {
    this.target.setSize(width, height);
    this.pass.setSize(width, height);
  }

  /** `lift` fades the bloom out as the picture flattens into 2D. */
  show(webgl: WebGLRenderer, lift: number): void {
    this.pass.strength = STRENGTH * lift;
    this.pass.render(webgl, this.target, this.target, 0, false);
  }
}
