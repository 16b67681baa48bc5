import { UNIT_CUBE } from '../core/art';
import { WHITE } from '../core/color';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../core/field';
import { EMPTY_LOOK } from '../core/look';
import { Scene } from '../core/scene';

/** A scene with one of everything. Drawing it compiles every shader, so that none is compiled in play. */
export function createSampler(): Scene {
  const scene = new Scene();
  const x = FIELD_WIDTH / 2;
  const y = FIELD_HEIGHT / 2;
  scene.begin({ ...EMPTY_LOOK, shadows: true }, 0, 0);
  scene.sprites.add(UNIT_CUBE, x, y).shine(1);
  scene.sprites.add(UNIT_CUBE, x, y).turn(1);
  scene.boxes.box(x, y, 1, 1, 1).box(x, y, 1, 1, 0);
  scene.ribbons
    .begin(1, WHITE, 1)
    .point(x, y)
    .point(x + 1, y);
  return scene;
}
