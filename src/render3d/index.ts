import { Camera, LinearSRGBColorSpace, WebGLRenderer } from 'three';
import { Accents } from '../core/accents';
import type { Notification } from '../core/cue';
import { smooth } from '../core/maths';
import type { Presentation, Quality, Renderer, Tier, View } from '../core/renderer';
import type { Scene } from '../core/scene';
import { bufferDensity, fitField } from '../core/view';
import { Bloom } from './bloom';
import { FieldCamera } from './camera';
import { compileAside, whenIdle } from './compile';
import { gpuName, isSoftware } from './gpu';
import { createSampler } from './sampler';
import { paintSky } from './sky';
import { World } from './world';

const LOW_QUALITIES = [1, 0.85, 0.6, 0].map((resolution): Quality => ({ tier: 'low', resolution }));
const GPU_QUALITIES: readonly Quality[] = [
  { tier: 'high', resolution: 1 },
  { tier: 'medium', resolution: 1 },
  ...LOW_QUALITIES,
];
/** The most pixels that each tier draws, however large or dense the screen. */
const MOST_PIXELS: Readonly<Record<Tier, number>> = { low: 2560 * 1440, medium: 2560 * 1440, high: 3840 * 2160 };
const SHADOW_MAP_TEXELS: Readonly<Record<Tier, number>> = { low: 0, medium: 1024, high: 2048 };
const FLOAT_TARGET_EXTENSIONS = ['EXT_color_buffer_float', 'EXT_color_buffer_half_float'];
const STILL: Presentation = { lift: 1, calm: true, pointerSteering: false };

/** Draws Scenes as lit voxel bodies in perspective. */
class ThreeRenderer implements Renderer {
  readonly qualities: readonly Quality[];
  readonly stats = { drawCalls: 0, triangles: 0 };
  private readonly webgl: WebGLRenderer;
  private readonly canBloom: boolean;
  private readonly world = new World();
  private readonly camera = new FieldCamera();
  /** The world is in field coordinates, so three's own materials see it through `fieldToClip` alone. */
  private readonly lens = new Camera();
  private readonly accents = new Accents();
  private readonly bloom = new Bloom();
  private readonly warmedTiers = new Set<Tier>();
  private tier: Tier = 'low';
  private view: View | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly context: WebGL2RenderingContext,
  ) {
    this.webgl = new WebGLRenderer({ canvas, context });
    this.canBloom = FLOAT_TARGET_EXTENSIONS.some((name) => this.webgl.extensions.has(name));
    this.qualities = this.canBloom && !isSoftware(gpuName(context)) ? GPU_QUALITIES : LOW_QUALITIES;
    // Colours are mixed as they are shown, as in 2D, so they pass to the screen unconverted.
    this.webgl.outputColorSpace = LinearSRGBColorSpace;
    this.webgl.autoClear = false;
    this.webgl.sortObjects = false;
    this.webgl.info.autoReset = false;
    this.webgl.shadowMap.enabled = true;
    this.lens.projectionMatrix = this.camera.fieldToClip;
    canvas.addEventListener('webglcontextrestored', () => {
      this.warmedTiers.clear();
      this.warmUp();
    });
  }

  /** Gets the best tier that play may start at ready to draw, while the page goes on with other things. */
  async prepare(): Promise<void> {
    const { webgl, world } = this;
    this.tier = this.qualities[0].tier;
    const isPolished = this.tier !== 'low';
    world.update(createSampler(), this.camera, this.accents, 1, isPolished);
    const extras = isPolished ? [...world.shadowCasters(), ...this.bloom.materials] : [];
    await compileAside(webgl, world.root, extras, this.lens);
    // A driver finishes a shader only when it is first drawn with.
    this.warmUp();
    await whenIdle(this.context);
  }

  configure(view: View, quality: Quality): void {
    const density = Math.min(
      bufferDensity(view, quality),
      Math.sqrt(MOST_PIXELS[quality.tier] / (view.width * view.height)),
    );
    const width = Math.max(1, Math.round(view.width * density));
    const height = Math.max(1, Math.round(view.height * density));
    this.view = view;
    this.tier = this.canBloom ? quality.tier : 'low';
    this.camera.resize(view);
    if (width !== this.canvas.width || height !== this.canvas.height) this.webgl.setSize(width, height, false);
    Object.assign(this.canvas.style, { width: `${view.width}px`, height: `${view.height}px` });
    if (this.tier === 'low') {
      this.bloom.setSize(1, 1);
    } else {
      this.bloom.setSize(width, height);
      this.world.shadowFloor.setMapSize(SHADOW_MAP_TEXELS[this.tier]);
    }
    this.warmUp();
  }

  draw(scene: Scene, presentation: Readonly<Presentation>): void {
    const lift = smooth(presentation.lift);
    this.accents.update(scene.time, presentation.calm);
    this.camera.aim(scene, lift, presentation, this.accents);
    this.render(scene, lift);
    this.openIris(lift);
  }

  observe(notification: Notification): void {
    this.accents.observe(notification);
  }

  fieldX(viewX: number): number {
    return this.camera.fieldX(viewX);
  }

  finish(): void {
    const { context: gl } = this;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  private render(scene: Scene, lift: number): void {
    const { webgl, world, camera, accents } = this;
    const isPolished = this.tier !== 'low';
    world.update(scene, camera, accents, lift, isPolished);
    webgl.info.reset();
    webgl.setRenderTarget(isPolished ? this.bloom.target : null);
    paintSky(webgl, this.canvas.height, scene.look, camera, accents);
    webgl.render(world.root, this.lens);
    if (isPolished) this.bloom.show(webgl, lift);
    this.stats.drawCalls = webgl.info.render.calls;
    this.stats.triangles = webgl.info.render.triangles;
  }

  private warmUp(): void {
    if (this.warmedTiers.has(this.tier)) return;
    this.warmedTiers.add(this.tier);
    const sampler = createSampler();
    this.camera.aim(sampler, 1, STILL, this.accents);
    this.render(sampler, 1);
  }

  /** In a flip, the picture opens out from the 2D frame to the whole view. */
  private openIris(lift: number): void {
    const { view, canvas } = this;
    if (!view || (lift === 1 && !canvas.style.clipPath)) return;
    const { x, y, width, height } = fitField(view.clear);
    const insets = [y, view.width - x - width, view.height - y - height, x];
    canvas.style.clipPath =
      lift === 1 ? '' : `inset(${insets.map((inset) => `${inset * (1 - lift) ** 2}px`).join(' ')})`;
  }
}

export async function createThreeRenderer(
  canvas: HTMLCanvasElement,
  onAvailable: (available: boolean) => void,
): Promise<Renderer> {
  // Antialiasing belongs to the tier, so it is done in a render target, not by the context.
  // Every pixel is opaque, but a context without alpha masks that channel, which makes each clear a slow draw.
  const context = canvas.getContext('webgl2', { alpha: true, antialias: false, powerPreference: 'high-performance' });
  if (!context) throw new Error('This browser has no WebGL 2, or it is switched off.');
  const renderer = new ThreeRenderer(canvas, context);
  canvas.addEventListener('webglcontextlost', () => onAvailable(false));
  canvas.addEventListener('webglcontextrestored', () => onAvailable(true));
  await renderer.prepare();
  return renderer;
}
