import type { Boxes } from '../../core/batch';
import { type Color, mix, WHITE } from '../../core/color';
import { immunityTint } from '../../core/immunity';
import { cosine, sine, TAU } from '../../core/maths';
import { noise } from '../../core/random';
import type { Scene } from '../../core/scene';
import {
  BLOCK_COLOR,
  BONUS_COLOR,
  EFFECT_ORB_ART,
  HEAD_ART,
  LINE_COLORS,
  NIGHT,
  REVIVAL_ORB_ART,
  TIMES_ART,
} from './art';
import { handlingOf, NORMAL } from './effects';
import { leftmostX, middleX, rightmostX } from './lines';
import { drawNumber, type Lettering } from './numerals';
import { ORB_RADIUS } from './orb';
import { HEAD_Y } from './pace';
import { drawPlace } from './place';
import { BONUS_GAP, multiplierOf } from './score';
import type { AvabranchState, Block } from './state';
import { drawLineTrail } from './trails';

const BLOCK_DEPTH = 9;
const BLOCK_RIM = 1.25;
const BLOCK_FACE = 0x35105e;
/** The tint that some blocks lean toward, so that two which overlap stay distinct. */
const BLOCK_BLUSH = 0xff4db8;
const BLOCK_CORE_INSET = 5;
/** A smaller lid lies higher, by this much for each unit of inset. */
const LID_RISE = 0.15;
const BANK_PER_SPEED = 0.3;
const SATELLITES = 6;
const ORBIT_RADIUS = ORB_RADIUS + 4;
const ORBIT_RADIANS_PER_SECOND = 2.5;
const ARC_JOINTS = 16;
const ARC_SWING = 1.6;
const ARC_RADIANS_PER_SECOND = 11;
const GAUGE_COLOR = 0x7a86b8;
/** The multiplier hangs behind the heads, on a plate that the trails pass under. */
const LABEL_Y = HEAD_Y + 20;
const LABEL_LETTERING: Lettering = { scale: 2, z: 6, color: BONUS_COLOR, prefix: TIMES_ART };

export function draw(state: AvabranchState, scene: Scene): void {
  drawPlace(scene, state);
  scene.focus(middleX(state), HEAD_Y);
  for (const block of state.blocks) if (block.alive) drawBlock(scene, block);
  if (state.orb.alive) drawOrb(scene, state);
  if (state.bonus) drawBonus(scene, state);
  else if (state.branched && state.lives > 1) drawBonusGauge(scene, state);

  const size = handlingOf(state).radius / NORMAL.radius;
  for (const line of state.lines) {
    drawLineTrail(scene.ribbons, state, line);
    if (!line.alive) continue;
    scene.sprites
      .addAt(HEAD_ART[line.hue], line)
      .scale(size)
      .turn(0, line.dx * BANK_PER_SPEED)
      .tint(immunityTint(line.immuneTicks))
      .shine(0.3);
  }
}

/** A bright slab under a dark lid, which leaves a neon rim exactly where the danger ends. */
function drawBlock({ boxes, pulse }: Scene, block: Block): void {
  const color = mix(BLOCK_COLOR, BLOCK_BLUSH, noise(block.bornTick, 0));
  boxes.box(block.x, block.y, block.width, block.height, BLOCK_DEPTH).moved(0, block.dy).tint(color).shine(0.45);
  drawLid(boxes, block, BLOCK_RIM, BLOCK_FACE);
  drawLid(boxes, block, BLOCK_CORE_INSET, mix(BLOCK_FACE, color, 0.35 + 0.15 * pulse));
}

function drawLid(boxes: Boxes, block: Block, inset: number, color: Color): void {
  const width = block.width - 2 * inset;
  const height = block.height - 2 * inset;
  if (width <= 0 || height <= 0) return;
  boxes
    .box(block.x, block.y, width, height, 0)
    .moved(0, block.dy)
    .raise(BLOCK_DEPTH / 2 + inset * LID_RISE)
    .tint(color);
}

/** An orb shows what catching it would do just now. */
function drawOrb({ sprites, boxes, time }: Scene, { orb, lines }: AvabranchState): void {
  const art = lines[orb.hue].alive ? EFFECT_ORB_ART : REVIVAL_ORB_ART;
  const turn = time * ORBIT_RADIANS_PER_SECOND;
  sprites
    .addAt(art[orb.hue], orb)
    .turn(0, sine(turn) / 2)
    .shine(0.45);
  for (let satellite = 0; satellite < SATELLITES; satellite++) {
    const angle = turn + (TAU * satellite) / SATELLITES;
    boxes
      .box(orb.x + cosine(angle) * ORBIT_RADIUS, orb.y + sine(angle) * ORBIT_RADIUS, 1.5, 1.5, 1.5)
      .moved(0, orb.dy)
      .turn(angle)
      .tint(mix(LINE_COLORS[orb.hue], WHITE, 0.4));
  }
}

/** An arc of current plays between the outermost heads, over the multiplier that it earns. */
function drawBonus({ ribbons, sprites, boxes, time }: Scene, state: AvabranchState): void {
  const left = leftmostX(state);
  const span = rightmostX(state) - left;
  const phase = time * ARC_RADIANS_PER_SECOND;
  ribbons.begin(0.8, BONUS_COLOR, 1);
  for (let joint = 0; joint <= ARC_JOINTS; joint++) {
    const along = joint / ARC_JOINTS;
    const swing = ARC_SWING * sine((along * TAU) / 2) * (sine(joint * 2.3 + phase) + sine(joint * 0.9 - phase) / 2);
    ribbons.point(left + span * along, HEAD_Y + swing);
  }
  boxes
    .box(left + span / 2, LABEL_Y, 27, 14, 0)
    .raise(LABEL_LETTERING.z - 1)
    .tint(NIGHT);
  drawNumber(sprites, multiplierOf(state), left + span / 2, LABEL_Y, LABEL_LETTERING);
}

/** Two pips show how far the lines must part. */
function drawBonusGauge({ boxes }: Scene, state: AvabranchState): void {
  for (let side = -1; side <= 1; side += 2) {
    boxes.box(middleX(state) + (side * BONUS_GAP) / 2, HEAD_Y, 1, 7, 1).tint(GAUGE_COLOR);
  }
}
