import { FIELD_WIDTH } from '../../core/field';
import { drawHull } from '../../core/hull';
import { immunityTint } from '../../core/immunity';
import type { Scene } from '../../core/scene';
import { drawTrail } from '../../core/trail';
import { BOMB_ART, BOMB_COLOR, CANNON_ART, CANNON_COLOR, INVADER_ART, SAUCER_ART, SHOT_ART, SHOT_COLOR } from './art';
import { GROUND_Y } from './bombs';
import { kindOf, slotX, slotY } from './formation';
import { drawPlace } from './place';
import { SHIELD_SHAPE } from './shields';
import type { Formation, InvadersState } from './state';

/** Field units marched between the two frames of the legs. */
const STRIDE = 7;
const BOMB_FRAME_TICKS = 7;
const TRAIL_TICKS = 7;
const INVADER_GLOW = 0.2;

export function draw(state: InvadersState, scene: Scene): void {
  const { sprites, boxes } = scene;
  const { cannon, shot, saucer } = state;
  drawPlace(scene);
  scene.focus(cannon.x, cannon.y);

  boxes
    .box(FIELD_WIDTH / 2, GROUND_Y, FIELD_WIDTH, 1, 1.5)
    .tint(CANNON_COLOR)
    .shine(0.6);
  for (const shield of state.shields) drawHull(boxes, shield, SHIELD_SHAPE);
  drawFormation(state.formation, scene);
  if (saucer.alive) sprites.addAt(SAUCER_ART, saucer).shine(0.5);
  if (cannon.explodingTicks === 0 && state.lives > 0) {
    sprites.addAt(CANNON_ART, cannon).tint(immunityTint(cannon.immuneTicks)).shine(0.3);
  }
  if (shot.alive) {
    drawTrail(boxes, shot, SHOT_COLOR, 1, TRAIL_TICKS);
    sprites.addAt(SHOT_ART, shot).shine(0.8);
  }
  for (const bomb of state.bombs) {
    if (!bomb.alive) continue;
    drawTrail(boxes, bomb, BOMB_COLOR, 1.4, Math.min(bomb.age, 2 * TRAIL_TICKS));
    sprites.addAt(BOMB_ART[bomb.kind][Math.floor(bomb.age / BOMB_FRAME_TICKS) % 2], bomb).shine(1);
  }
}

function drawFormation(formation: Formation, { sprites }: Scene): void {
  const frame = Math.floor(formation.marched / STRIDE) % 2;
  for (let slot = 0; slot < formation.alive.length; slot++) {
    if (!formation.alive[slot]) continue;
    sprites
      .add(INVADER_ART[kindOf(slot)][frame], slotX(formation, slot), slotY(formation, slot))
      .moved(formation.dx, formation.dy)
      .shine(INVADER_GLOW);
  }
}
