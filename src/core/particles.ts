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

class Particle {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  dx = 0.5;
  dy = 0.5;
  dz = 0.5;
  size = 0.5;
  tumble = 0.5;
  color: Color = WHITE;
  age = 0;
  life = 0;
}

/** Debris, sparks and score pop-ups. They live outside game state, with their own random stream. */
export class Particles {
  /** The first `count` are alive. */
  private readonly pool: Particle[];
  private count = 0;
  private readonly random = createRandom(1);
  private readonly popups = new Popups();

  constructor(capacity: number = DEFAULT_CAPACITY) {
    this.pool = Array.from({ length: capacity }, () => new Particle());
  }

  readonly observe = ({ cue, x, y, value, variant }: Notification): void => {
    const { shatter, sparks, popup } = cue;
    if (shatter) this.shatter(shatter[variant % shatter.length], x, y);
    if (sparks) this.spray(sparks.count, perSecond(sparks.speed), sparks.colors[variant % sparks.colors.length], x, y);
    if (popup !== undefined && value > 0) this.popups.add(value, x, y, popup);
  };

  step(): void {
    for (let index = this.count - 1; index >= 0; index--) {
      const particle = this.pool[index];
      if (++particle.age < particle.life) {
        fly(particle);
      } else {
        this.pool[index] = this.pool[--this.count];
        this.pool[this.count] = particle;
      }
    }
    this.popups.step();
  }

  draw(scene: Scene): void {
    for (let index = 0; index < this.count; index++) drawParticle(scene.boxes, this.pool[index]);
    this.popups.draw(scene.sprites);
  }

  clear(): void {
    this.count = 0;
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
    if (this.count === this.pool.length) return;
    const particle = this.pool[this.count++];
    particle.x = x;
    particle.y = y;
    particle.z = 0;
    particle.dx = dx;
    particle.dy = dy;
    particle.dz = TOSS_SPEED * randomBetween(this.random, -0.2, 1);
    particle.size = size;
    particle.tumble = this.within(TUMBLE_RADIANS);
    particle.color = color;
    particle.age = 0;
    particle.life = Math.round(life * randomBetween(this.random, 0.6, 1));
  }

  private within(limit: number): number {
    return randomBetween(this.random, -limit, limit);
  }
}

function fly(particle: Particle): void {
  particle.dx *= SPEED_KEPT;
  particle.dy *= SPEED_KEPT;
  particle.dz -= GRAVITY;
  if (particle.z + particle.dz < FLOOR_Z + particle.size) particle.dz *= -BOUNCE;
  particle.x += particle.dx;
  particle.y += particle.dy;
  particle.z += particle.dz;
}

function drawParticle(boxes: Boxes, { x, y, z, dx, dy, size, tumble, color, age, life }: Particle): void {
  const side = size * Math.min(1, (life - age) / SHRINK_TICKS);
  boxes
    .box(x, y, side, side, side)
    .moved(dx, dy)
    .raise(z)
    .turn(tumble * age, tumble * age * 0.7)
    .tint(color);
}
