import { type Art, inkAt } from './art';
import type { Boxes } from './batch';
import { type Color, mix, WHITE } from './color';
import type { Notification } from './cue';
import { perSecond, seconds } from './field';
import { FLOOR_Z } from './look';
import { cosine, sine, TAU } from './maths';
import { Popups } from './popups';
import { createRandom, randomBetween } from './random';
import type { Scene } from './scene';

const DEFAULT_CAPACITY = 900;
/** Art with more cells than this breaks into chunks of several. */
const MAX_SHARDS = 70;
const SHARD_TICKS = seconds(0.9);
const SPARK_TICKS = seconds(0.45);
const SHRINK_TICKS = seconds(0.35);
/** Outward speed for each unit that a voxel lay from the centre, and the random speed on top. */
const BURST_SPEED = perSecond(7);
const SCATTER_SPEED = perSecond(22);
const TOSS_SPEED = perSecond(70);
const GRAVITY = perSecond(perSecond(220));
const SPEED_KEPT = 0.965;
const BOUNCE = 0.45;
const TUMBLE_RADIANS = 0.22;
const BANK_PER_SPIN = 0.7;

/** Where each number stands in a particle's record. Objects would box every number, and scatter them in memory. */
const X = 0;
const Y = 1;
const Z = 2;
const DX = 3;
const DY = 4;
const DZ = 5;
const SIZE = 6;
const TUMBLE = 7;
const COLOR = 8;
const AGE = 9;
const LIFE = 10;
const RECORD_LENGTH = 11;

/** Debris, sparks and score pop-ups. They live outside game state, with their own random stream. */
export class Particles {
  /** The records before `end` are alive. */
  private readonly pool: Float32Array;
  private end = 0;
  private readonly random = createRandom(1);
  private readonly popups = new Popups();

  constructor(capacity: number = DEFAULT_CAPACITY) {
    this.pool = new Float32Array(capacity * RECORD_LENGTH);
  }

  readonly observe = ({ cue, x, y, value, variant }: Notification): void => {
    const { shatter, sparks, popup } = cue;
    if (shatter) this.shatter(shatter[variant % shatter.length], x, y);
    if (sparks) this.spray(sparks.count, perSecond(sparks.speed), sparks.colors[variant % sparks.colors.length], x, y);
    if (popup !== undefined && value > 0) this.popups.add(value, x, y, popup);
  };

  step(): void {
    const { pool } = this;
    for (let at = this.end - RECORD_LENGTH; at >= 0; at -= RECORD_LENGTH) {
      if (++pool[at + AGE] < pool[at + LIFE]) {
        fly(pool, at);
      } else {
        this.end -= RECORD_LENGTH;
        pool.copyWithin(at, this.end, this.end + RECORD_LENGTH);
      }
    }
    this.popups.step();
  }

  draw(scene: Scene): void {
    for (let at = 0; at < this.end; at += RECORD_LENGTH) drawParticle(scene.boxes, this.pool, at);
    this.popups.draw(scene.sprites);
  }

  clear(): void {
    this.end = 0;
    this.popups.clear();
  }

  private shatter(art: Art, x: number, y: number): void {
    const chunk = Math.ceil(Math.sqrt((art.width * art.height) / (2 * MAX_SHARDS)));
    for (let row = 0; row < art.height; row += chunk) {
      for (let column = 0; column < art.width; column += chunk) {
        const ink = inkAt(art, column, row);
        if (!ink) continue;
        const offsetX = column + (chunk - art.width) / 2;
        const offsetY = row + (chunk - art.height) / 2;
        const dx = offsetX * BURST_SPEED + this.within(SCATTER_SPEED);
        const dy = offsetY * BURST_SPEED + this.within(SCATTER_SPEED);
        this.launch(x + offsetX, y + offsetY, dx, dy, chunk * 1.2, ink.color, SHARD_TICKS);
      }
    }
  }

  private spray(count: number, topSpeed: number, color: Color, x: number, y: number): void {
    for (let spark = 0; spark < count; spark++) {
      const angle = randomBetween(this.random, 0, TAU);
      const speed = topSpeed * randomBetween(this.random, 0.25, 1);
      const heated = mix(color, WHITE, randomBetween(this.random, 0, 0.6));
      this.launch(x, y, cosine(angle) * speed, sine(angle) * speed, 1, heated, SPARK_TICKS);
    }
  }

  private launch(x: number, y: number, dx: number, dy: number, size: number, color: Color, life: number): void {
    const { pool, end: at } = this;
    if (at === pool.length) return;
    this.end += RECORD_LENGTH;
    pool[at + X] = x;
    pool[at + Y] = y;
    pool[at + Z] = 0;
    pool[at + DX] = dx;
    pool[at + DY] = dy;
    pool[at + DZ] = TOSS_SPEED * randomBetween(this.random, -0.2, 1);
    pool[at + SIZE] = size;
    pool[at + TUMBLE] = this.within(TUMBLE_RADIANS);
    pool[at + COLOR] = color;
    pool[at + AGE] = 0;
    pool[at + LIFE] = Math.round(life * randomBetween(this.random, 0.6, 1));
  }

  private within(limit: number): number {
    return randomBetween(this.random, -limit, limit);
  }
}

function fly(pool: Float32Array, at: number): void {
  pool[at + DX] *= SPEED_KEPT;
  pool[at + DY] *= SPEED_KEPT;
  pool[at + DZ] -= GRAVITY;
  if (pool[at + Z] + pool[at + DZ] < FLOOR_Z + pool[at + SIZE]) pool[at + DZ] *= -BOUNCE;
  pool[at + X] += pool[at + DX];
  pool[at + Y] += pool[at + DY];
  pool[at + Z] += pool[at + DZ];
}

function drawParticle(boxes: Boxes, pool: Float32Array, at: number): void {
  const side = pool[at + SIZE] * Math.min(1, (pool[at + LIFE] - pool[at + AGE]) / SHRINK_TICKS);
  const spin = pool[at + TUMBLE] * pool[at + AGE];
  boxes
    .box(pool[at + X], pool[at + Y], side, side, side)
    .moved(pool[at + DX], pool[at + DY])
    .raise(pool[at + Z])
    .turn(spin, spin * BANK_PER_SPIN)
    .tint(pool[at + COLOR]);
}
