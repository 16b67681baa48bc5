import { Box2, Frustum, MathUtils, Matrix4, PerspectiveCamera, Sphere, Vector2, Vector3 } from 'three';
import type { Accents } from '../core/accents';
import type { Batch } from '../core/batch';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../core/field';
import { lerp } from '../core/maths';
import type { Presentation, View } from '../core/renderer';
import type { Scene } from '../core/scene';
import { fitField } from '../core/view';

/** Field units from the camera to the middle of the field. Nearer is more dramatic, but shrinks the far end. */
const DISTANCE = 430;
const NEAR = 60;
const FAR = 3000;
/** In full depth, the most of the clear area's width that the field may take. */
const WIDTH_SHARE = 0.965;
/** The more the camera tilts, the more sky there is to see, so this share of the height is kept for each degree. */
const SPARE_HEIGHT_PER_DEGREE = 0.0058;
/** How much of the spare height goes above the field. */
const SKY_SHARE = 0.89;
/** Sideways shift of everything one unit above the field, with the player at an edge. */
const LEAN = 0.11;
const LEAN_FOLLOW_PER_SECOND = 3;
/** At full shake: the rise of the field for each unit from the player's row, and the sideways jolt. */
const KICK_SLOPE = 0.04;
const KICK_UNITS = 2;
/** Depth-buffer distance kept for each unit of height when the picture is flat, so that layers keep their order. */
const FLAT_DEPTH_STEP = 0.0002;

/** three's y runs up, and its origin is the middle of the field. */
const FIELD_TO_WORLD = new Matrix4().makeScale(1, -1, 1).setPosition(-FIELD_WIDTH / 2, FIELD_HEIGHT / 2, 0);
const CORNERS = [0, 1, 2, 3].map((corner) => new Vector3((corner & 1) * FIELD_WIDTH, (corner >> 1) * FIELD_HEIGHT, 0));

/**
 * Frames the whole field at any tilt. At no lift it gives exactly the 2D picture. Leaning shears the world
 * about the plane of play and kicking rocks it about the player's row, so neither moves what is aimed at.
 */
export class FieldCamera {
  private readonly camera = new PerspectiveCamera();
  /** Takes field coordinates all the way to the screen. */
  readonly fieldToClip = new Matrix4();
  /** In field coordinates. */
  readonly eye = new Vector3();
  private view: View = { width: 1, height: 1, pixelRatio: 1, clear: { x: 0, y: 0, width: 1, height: 1 } };
  private lean = 0;
  private time = 0;
  private focusY = 0;
  private readonly fieldToCamera = new Matrix4();
  private readonly sway = new Matrix4();
  private readonly bounds = new Box2();
  private readonly frustum = new Frustum();
  private readonly sphere = new Sphere();
  private readonly point = new Vector3();
  private readonly slope = new Vector2();

  resize(view: View): void {
    this.view = view;
  }

  aim(scene: Scene, lift: number, { calm, pointerSteering }: Readonly<Presentation>, accents: Accents): void {
    const { camera, fieldToClip } = this;
    const tilt = MathUtils.degToRad(scene.look.tiltDegrees) * lift;
    camera.position.set(0, -DISTANCE * Math.sin(tilt), DISTANCE * Math.cos(tilt));
    camera.rotation.x = tilt;
    camera.updateMatrixWorld();
    this.fieldToCamera.multiplyMatrices(camera.matrixWorldInverse, FIELD_TO_WORLD);
    this.frameField(lift, scene.look.tiltDegrees);

    const wantedLean = calm || pointerSteering ? 0 : LEAN * ((2 * scene.focusX) / FIELD_WIDTH - 1);
    this.lean = MathUtils.damp(this.lean, wantedLean, LEAN_FOLLOW_PER_SECOND, Math.max(0, scene.time - this.time));
    this.time = scene.time;
    this.focusY = scene.focusY;
    const rock = accents.shakeY * KICK_SLOPE;
    const jolt = pointerSteering ? 0 : accents.shakeX * KICK_UNITS;
    // biome-ignore format: a matrix reads best in rows
    this.sway.set(
      1, 0,    -this.lean * lift, jolt,
      0, 1,    0,                 0,
      0, rock, lift,              -rock * scene.focusY,
      0, 0,    0,                 1,
    );
    fieldToClip.multiplyMatrices(camera.projectionMatrix, this.fieldToCamera).multiply(this.sway);
    fieldToClip.elements[10] -= (1 - lift) * FLAT_DEPTH_STEP * DISTANCE;
    this.frustum.setFromProjectionMatrix(fieldToClip);
    const { y, z } = camera.position;
    this.eye.set(FIELD_WIDTH / 2 + this.lean * z, FIELD_HEIGHT / 2 - y, z);
  }

  /** Whether any of a sprite may be in view, however it is turned. No art is thicker than it is long. */
  sees({ art, x, y, z, scaleX, scaleY }: Batch, index: number): boolean {
    this.sphere.center.set(x[index], y[index], z[index]);
    this.sphere.radius = Math.max(art[index].width * scaleX[index], art[index].height * scaleY[index]);
    return this.frustum.intersectsSphere(this.sphere);
  }

  /** How far down the view, from 0 to 1, a row of the field's plane or of the floor appears. */
  rowOnScreen(y: number, z: number): number {
    return (1 - this.point.set(FIELD_WIDTH / 2, y, z).applyMatrix4(this.fieldToClip).y) / 2;
  }

  /** The camera never rolls or turns aside, so a row of the field is evenly spread across the screen. */
  fieldX(viewX: number): number {
    const left = this.steadyViewX(0);
    return ((viewX - left) / (this.steadyViewX(FIELD_WIDTH) - left)) * FIELD_WIDTH;
  }

  private steadyViewX(x: number): number {
    const { point, camera } = this;
    point.set(x, this.focusY, 0).applyMatrix4(this.fieldToCamera).applyMatrix4(camera.projectionMatrix);
    return ((point.x + 1) / 2) * this.view.width;
  }

  /** Chooses the off-centre lens that fits the field's corners into the clear part of the view. */
  private frameField(lift: number, tiltDegrees: number): void {
    const { bounds, point, view } = this;
    bounds.makeEmpty();
    for (const corner of CORNERS) {
      point.copy(corner).applyMatrix4(this.fieldToCamera);
      bounds.expandByPoint(this.slope.set(point.x, point.y).divideScalar(-point.z));
    }
    const size = bounds.getSize(this.slope);
    const { clear } = view;
    const flat = fitField(clear);
    const zoom = Math.min(
      (clear.width * lerp(1, WIDTH_SHARE, lift)) / size.x,
      (clear.height * (1 - SPARE_HEIGHT_PER_DEGREE * tiltDegrees * lift)) / size.y,
    );
    const fieldTop = flat.y + (flat.height - size.y * zoom) * lerp(0.5, SKY_SHARE, lift);
    const left = -(clear.x + clear.width / 2) / zoom;
    const top = bounds.max.y + fieldTop / zoom;
    const right = left + view.width / zoom;
    const bottom = top - view.height / zoom;
    this.camera.projectionMatrix.makePerspective(left * NEAR, right * NEAR, top * NEAR, bottom * NEAR, NEAR, FAR);
  }
}
