import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { EMPTY_LOOK } from '../../../src/core/look';
import { Scene } from '../../../src/core/scene';
import { fitField } from '../../../src/core/view';
import { FieldCamera } from '../../../src/render3d/camera';
import { GAMES } from '../../support/games';

const STEADY = { shakeX: 0, shakeY: 0 };
const CORNERS = [0, 1, 3, 2].map((corner) => [(corner & 1) * 320, (corner >> 1) * 240]);
const anyView = fc
  .tuple(fc.integer({ min: 200, max: 4000 }), fc.integer({ min: 200, max: 4000 }))
  .map(([width, height]) => ({
    width,
    height,
    pixelRatio: 1,
    clear: { x: 10, y: 40, width: width - 30, height: height - 60 },
  }));
const anyLook = fc.constantFrom(...GAMES.map(({ look }) => look));

function aimed(view, look, lift, accents = STEADY, pointerSteering = false) {
  const camera = new FieldCamera();
  const scene = new Scene();
  scene.begin(look, 10, 0);
  scene.focus(300, 222);
  camera.resize(view);
  camera.aim(scene, lift, { calm: false, pointerSteering }, accents);
  const onScreen = (x, y, z = 0) => {
    const point = new Vector3(x, y, z).applyMatrix4(camera.fieldToClip);
    return [((point.x + 1) / 2) * view.width, ((1 - point.y) / 2) * view.height];
  };
  return { camera, onScreen };
}

test('with no lift, everything at any height is where 2D draws it', () => {
  fc.assert(
    fc.property(anyView, anyLook, fc.integer({ min: -200, max: 50 }), (view, look, z) => {
      const flat = fitField(view.clear);
      const [x, y] = aimed(view, look, 0).onScreen(80, 180, z);
      expect(x).toBeCloseTo(flat.x + flat.width * 0.25, 3);
      expect(y).toBeCloseTo(flat.y + flat.height * 0.75, 3);
    }),
  );
});

test('the whole field is inside the clear area in any window, all through the flip', () => {
  fc.assert(
    fc.property(anyView, anyLook, fc.integer({ min: 0, max: 10 }), (view, look, tenths) => {
      const { clear } = view;
      for (const [x, y] of CORNERS.map((corner) => aimed(view, look, tenths / 10).onScreen(...corner))) {
        expect(Math.abs(x - clear.x - clear.width / 2)).toBeLessThan(clear.width / 2 + 0.01);
        expect(Math.abs(y - clear.y - clear.height / 2)).toBeLessThan(clear.height / 2 + 0.01);
      }
    }),
  );
});

test('the pointer finds the field x that is seen under it, even during a kick', () => {
  fc.assert(
    fc.property(anyView, anyLook, fc.integer({ min: 0, max: 320 }), (view, look, x) => {
      const kicked = aimed(view, look, 1, { shakeX: 1, shakeY: -1 }, true);
      const [screenX, screenY] = kicked.onScreen(x, 222);
      expect(kicked.camera.fieldX(screenX)).toBeCloseTo(x, 3);
      expect(screenY).toBeCloseTo(aimed(view, look, 1).onScreen(x, 222)[1], 3);
    }),
  );
});

test('it leans with the player unless a pointer steers', () => {
  const view = { width: 960, height: 720, clear: { x: 0, y: 0, width: 960, height: 720 } };
  expect(aimed(view, EMPTY_LOOK, 1).camera.eye.x).toBeGreaterThan(180);
  expect(aimed(view, EMPTY_LOOK, 1, STEADY, true).camera.eye.x).toBe(160);
});

test("the swarm's field covers at least 60% of a 960 by 720 window", () => {
  const { onScreen } = aimed(
    { width: 960, height: 720, clear: { x: 0, y: 0, width: 960, height: 720 } },
    EMPTY_LOOK,
    1,
  );
  const [farLeft, farRight, nearRight, nearLeft] = CORNERS.map((corner) => onScreen(...corner));
  const area = ((farRight[0] - farLeft[0] + nearRight[0] - nearLeft[0]) / 2) * (nearLeft[1] - farLeft[1]);
  expect(area / (960 * 720)).toBeGreaterThan(0.6);
});
