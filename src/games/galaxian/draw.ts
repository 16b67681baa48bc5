import { BLACK, mix } from '../../core/color';
import { FIELD_WIDTH, seconds } from '../../core/field';
import { cellX, cellY, drawHull } from '../../core/hull';
import { immunityTint } from '../../core/immunity';
import { cosine, sine } from '../../core/maths';
import type { Scene } from '../../core/scene';
import { drawTrail } from '../../core/trail';
import { ARMOUR_ART, BULLET_ART, BULLET_COLOR, KITE_ART, KITE_COLORS, SHIP_ART, SHIP_COLOR, SHOT_ART } from './art';
import { RECOIL_TICKS } from './hits';
import { FLAGSHIP } from './kinds';
import { fullCore, LOOM_SHAPE, TURRET_CELLS } from './loom';
import { CORE_ART, CORE_COLOR, TURRET_ART } from './loom-art';
import { drawPlace } from './place';
import type { GalaxianState, Kite, Ship } from './state';

const FLUTTER_TICKS = seconds(0.6);
/** The breeze crosses the formation as a ripple: a kite flutters this much later for each field unit. */
const RIPPLE_TICKS_PER_UNIT = 0.3;
const WHIRL_PER_TICK = 0.03;
const DIVER_BANK = 0.9;
const SHIP_BANK = 0.6;
const ARMOUR_Y = 6.5;
const RECOIL = 2.5;
const TAIL_JOINTS = 7;
const TAIL_LINK = 3.5;
const TAIL_WAG_PER_TICK = 0.3;
/** Field units that each joint swings further than the last, in its wag and to the inside of a turn. */
const TAIL_WAG = 0.4;
const TAIL_CURL = 0.25;
const BULLET_TRAIL_TICKS = 7;
const EXHAUST_LENGTH = 5;
const CORE_SPIN_PER_TICK = 0.02;
const GAUGE_WIDTH = 200;
const GAUGE_Y = 8;
const GAUGE_TRACK = 0x3c3496;

export function draw(state: GalaxianState, scene: Scene): void {
  const { sprites, boxes } = scene;
  const { ship } = state;
  drawPlace(scene);
  scene.focus(ship.x, ship.y);

  if (state.loom.alive) drawLoom(state, scene);
  for (const kite of state.kites) if (kite.alive && kite.flight === 'moored') drawMoored(kite, state.tick, scene);
  for (const kite of state.kites) if (kite.alive && kite.flight !== 'moored') drawDiver(kite, scene);
  for (const shot of state.shots) if (shot.alive) sprites.addAt(SHOT_ART, shot).shine(0.5);
  if (ship.explodingTicks === 0 && state.lives > 0) drawShip(ship, scene);
  // Enemy fire comes last, so that nothing covers it.
  for (const bullet of state.bullets) {
    if (!bullet.alive) continue;
    drawTrail(boxes, bullet, BULLET_COLOR, 2.2, Math.min(bullet.age, BULLET_TRAIL_TICKS));
    sprites.addAt(BULLET_ART, bullet).shine(1);
  }
}

function drawMoored(kite: Kite, tick: number, { sprites }: Scene): void {
  const whirls = kite.kind === FLAGSHIP;
  const frame = whirls ? 0 : Math.floor((tick - kite.slotX * RIPPLE_TICKS_PER_UNIT) / FLUTTER_TICKS) & 1;
  const recoil = (RECOIL * kite.recoilTicks) / RECOIL_TICKS;
  sprites
    .add(KITE_ART[kite.kind][frame], kite.x, kite.y - recoil)
    .moved(kite.dx, kite.dy)
    .turn(whirls ? tick * WHIRL_PER_TICK : 0)
    .shine(0.2);
  if (kite.armour > 0) sprites.add(ARMOUR_ART[kite.armour - 1], kite.x, kite.y + ARMOUR_Y).moved(kite.dx, kite.dy);
}

/** A diver has stowed its armour and streams a tail. */
function drawDiver(kite: Kite, { sprites, ribbons }: Scene): void {
  const aheadX = sine(kite.heading);
  const aheadY = -cosine(kite.heading);
  ribbons.begin(0.9, mix(KITE_COLORS[kite.kind], BLACK, 0.25), 0.4);
  for (let joint = 1; joint <= TAIL_JOINTS; joint++) {
    const back = joint * TAIL_LINK;
    const swing =
      joint * (TAIL_WAG * sine(kite.flightTicks * TAIL_WAG_PER_TICK - joint) + TAIL_CURL * kite.lean * joint);
    ribbons.point(kite.x - aheadX * back - aheadY * swing, kite.y - aheadY * back + aheadX * swing, kite.dx, kite.dy);
  }
  sprites
    .addAt(KITE_ART[kite.kind][0], kite)
    .turn(kite.heading, kite.lean * DIVER_BANK)
    .shine(0.45);
}

function drawShip(ship: Ship, { sprites, boxes, pulse }: Scene): void {
  const flame = EXHAUST_LENGTH - ship.dy * 1.5 + pulse * 2;
  for (let side = -1; side <= 1; side += 2) {
    boxes
      .box(ship.x + side * 1.5, ship.y + (SHIP_ART.height + flame) / 2, 1.2, flame, 1.2)
      .moved(ship.dx, ship.dy)
      .tint(SHIP_COLOR)
      .shine(0.8);
  }
  sprites
    .addAt(SHIP_ART, ship)
    .turn(0, ship.lean * SHIP_BANK)
    .tint(immunityTint(ship.immuneTicks))
    .shine(0.3);
}

function drawLoom({ loom, level, tick }: GalaxianState, { sprites, boxes }: Scene): void {
  drawHull(boxes, loom, LOOM_SHAPE);
  for (const cell of TURRET_CELLS) {
    if (!loom.cells[cell]) continue;
    sprites.add(TURRET_ART, cellX(loom, LOOM_SHAPE, cell), cellY(loom, LOOM_SHAPE, cell)).moved(loom.dx, loom.dy);
  }
  sprites
    .addAt(CORE_ART, loom)
    .turn(tick * CORE_SPIN_PER_TICK)
    .scale(1.2 - (0.25 * loom.recoilTicks) / RECOIL_TICKS)
    .shine(0.7);

  if (loom.core === 0) return;
  const left = (GAUGE_WIDTH * loom.core) / fullCore(level);
  boxes.box(FIELD_WIDTH / 2, GAUGE_Y, GAUGE_WIDTH + 2, 4, 1).tint(GAUGE_TRACK);
  boxes.box((FIELD_WIDTH - GAUGE_WIDTH + left) / 2, GAUGE_Y, left, 2, 2).tint(CORE_COLOR);
}
