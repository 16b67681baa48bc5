import { type Color, mix, multiply, WHITE } from '../../core/color';
import { seconds } from '../../core/field';
import { immunityTint } from '../../core/immunity';
import { clamp, sine, smooth } from '../../core/maths';
import type { Scene } from '../../core/scene';
import { CEILING_Y, LEFT_X, MIDDLE_X, RIGHT_X } from './arena';
import {
  BALL_ART,
  BOLT_ART,
  CAPSULE_ART,
  CAPSULE_COLORS,
  CLAW_ART,
  GUN_ART,
  MODE_PADDLE_ART,
  NIGHT,
  PADDLE_COLOR,
  PLAIN_PADDLE_ART,
} from './art';
import { TRAIL_TICKS } from './ball';
import { artOf } from './brick-art';
import { FEW_BRICKS } from './bricks';
import { BLAST, CATCH, GOLD, LASER, PLAIN } from './kinds';
import { GUN_OFFSET } from './laser';
import { speedUps } from './pace';
import { MODE_TICKS, PADDLE_HEIGHT } from './paddle';
import { drawPlace } from './place';
import { BUILD_TICKS } from './rules';
import type { Ball, BreakoutState, Paddle } from './state';

/** The trail heats up with each rise in speed. */
const TRAIL_COLORS: readonly Color[] = [PADDLE_COLOR, 0x9dffd0, 0xffe27a, 0xff9a5a];
const TRAIL_WIDTH = 4;
/** The trail tapers in pieces of this many ticks. */
const TRAIL_PIECE = 3;
const AIM_DOTS = 5;
const AIM_DOT_PITCH = 8;
const RECOIL_TICKS = seconds(0.2);
const BRICK_RECOIL = 0.25;
const PADDLE_RECOIL = 2;
/** A new level drops in from this height, in a wave that takes this many ticks for each unit down the field. */
const DROP_HEIGHT = 50;
const DROP_TICKS = seconds(0.35);
const WAVE_TICKS_PER_UNIT = 0.16;
const TREMBLE_RADIANS = 0.05;
const TREMBLE_RADIANS_PER_SECOND = 15;
/** Capsules pass over the bricks, and rock as they fall. */
const CAPSULE_Z = 4;
const ROCK_RADIANS = 0.35;
const ROCK_RADIANS_PER_TICK = 0.08;

export function draw(state: BreakoutState, scene: Scene): void {
  const { sprites } = scene;
  const { paddle } = state;
  drawPlace(scene, state.level);
  scene.focus(paddle.x, paddle.y);

  drawBricks(state, scene);
  if (state.phase !== 'wrecked') drawPaddle(paddle, recoil(state.tick - paddle.hitTick), scene);
  for (const bolt of state.bolts) if (bolt.alive) sprites.addAt(BOLT_ART, bolt).shine(0.6);
  for (const capsule of state.capsules) {
    if (!capsule.alive) continue;
    const bank = ROCK_RADIANS * sine(capsule.age * ROCK_RADIANS_PER_TICK);
    sprites.addAt(CAPSULE_ART[capsule.kind], capsule).raise(CAPSULE_Z).turn(0, bank).shine(0.3);
  }
  for (const ball of state.balls) {
    if (!ball.alive) continue;
    if (ball.restTicks > 0) drawAim(ball, scene);
    else drawTrail(ball, TRAIL_COLORS[state.pace.slowTicks > 0 ? 0 : speedUps(state.pace)], scene);
    sprites.addAt(BALL_ART, ball).shine(1);
  }
}

/** 1 at a hit, falling to 0. */
function recoil(ticksSince: number): number {
  return 1 - smooth(ticksSince / RECOIL_TICKS);
}

function drawBricks(state: BreakoutState, { sprites, time, pulse }: Scene): void {
  const builtTicks = state.phase === 'building' ? BUILD_TICKS - state.phaseTicks - sprites.lag : BUILD_TICKS;
  for (const brick of state.bricks) {
    if (!brick.alive) continue;
    const delay = (brick.y - CEILING_Y + Math.abs(brick.x - MIDDLE_X) / 2) * WAVE_TICKS_PER_UNIT;
    const landed = smooth((builtTicks - delay) / DROP_TICKS);
    if (landed === 0) continue;
    sprites
      .add(artOf(brick), brick.x, brick.y)
      .raise(DROP_HEIGHT * (1 - landed))
      .scale(landed * (1 - BRICK_RECOIL * recoil(state.tick - brick.struckTick)));
    if (state.bricksLeft <= FEW_BRICKS && brick.kind !== GOLD) {
      sprites.turn(TREMBLE_RADIANS * sine(time * TREMBLE_RADIANS_PER_SECOND + brick.x)).shine(0.5);
    } else if (brick.kind === BLAST) {
      sprites.shine(0.2 + 0.15 * pulse);
    }
  }
}

function drawPaddle(paddle: Paddle, hit: number, { sprites, boxes }: Scene): void {
  const { x, dx, width, mode } = paddle;
  const { leftTip, beam, rightTip } = mode === PLAIN ? PLAIN_PADDLE_ART : MODE_PADDLE_ART[mode];
  const y = paddle.y + PADDLE_RECOIL * hit;
  const top = y - PADDLE_HEIGHT / 2;
  sprites
    .add(beam, x, y)
    .moved(dx, 0)
    .scale(width - 2 * leftTip.width + 1, 1, 1);
  for (let side = -1; side <= 1; side += 2) {
    sprites
      .add(side < 0 ? leftTip : rightTip, x + (side * (width - leftTip.width)) / 2, y)
      .moved(dx, 0)
      .shine(0.4 + 0.3 * hit);
    if (mode !== LASER && mode !== CATCH) continue;
    const fitting = mode === LASER ? GUN_ART : CLAW_ART;
    sprites.add(fitting, x + side * GUN_OFFSET, top - fitting.height / 2).moved(dx, 0);
  }
  if (mode !== PLAIN) {
    // A fuse under the paddle shows how long its mode has left.
    boxes
      .box(x, paddle.y + PADDLE_HEIGHT + 1, (width * paddle.modeTicks) / MODE_TICKS[mode], 1.5, 1)
      .moved(dx, 0)
      .tint(CAPSULE_COLORS[mode])
      .shine(0.5);
  }
  if (paddle.netTicks > 0) {
    boxes
      .box(MIDDLE_X, paddle.y - PADDLE_HEIGHT / 2 + 1, RIGHT_X - LEFT_X, 1.5, 1.5)
      .tint(multiply(PADDLE_COLOR, immunityTint(paddle.netTicks)))
      .shine(0.6);
  }
}

/** Dots that show which way a resting ball will leave. */
function drawAim({ x, y, dx, headingX, headingY }: Ball, { boxes }: Scene): void {
  for (let dot = 1; dot <= AIM_DOTS; dot++) {
    const unturned = x + headingX * dot * AIM_DOT_PITCH;
    boxes
      .box(2 * clamp(unturned, LEFT_X, RIGHT_X) - unturned, y + headingY * dot * AIM_DOT_PITCH, 1.5, 1.5, 1.5)
      .moved(dx, 0)
      .tint(mix(WHITE, NIGHT, dot / (AIM_DOTS + 2)));
  }
}

/** Follows where the ball really went, round its bounces. */
function drawTrail({ x, y, dx, dy, trailX, trailY }: Ball, color: Color, { ribbons }: Scene): void {
  for (let first = TRAIL_TICKS - 1 - TRAIL_PIECE; first >= 0; first -= TRAIL_PIECE) {
    const faded = first / TRAIL_TICKS;
    ribbons.begin(TRAIL_WIDTH * (1 - faded), mix(color, NIGHT, 0.1 + 0.8 * faded), 0.6 * (1 - faded));
    if (first === 0) ribbons.point(x, y, dx, dy);
    for (let age = Math.max(0, first - 1); age < first + TRAIL_PIECE; age++) {
      ribbons.point(trailX[age], trailY[age], trailX[age] - trailX[age + 1], trailY[age] - trailY[age + 1]);
    }
  }
}
