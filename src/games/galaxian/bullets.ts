import type { Size } from '../../core/collision';
import { FIELD_HEIGHT, FIELD_WIDTH, TICKS_PER_SECOND } from '../../core/field';
import { angleOf, clamp, cosine, sine } from '../../core/maths';
import { place } from '../../core/mover';
import { createPool, spawn } from '../../core/pool';
import { chance, randomBetween } from '../../core/random';
import type { Bullet, GalaxianPost, GalaxianState } from './state';
import { bulletSpeed, formationShotsPerSecond } from './waves';

export const BULLET_SIZE: Size = { width: 3, height: 3 };

const MAX_BULLETS = 50;
/** Holds the formation to ten shots in any second. */
const FORMATION_RELOAD_TICKS = TICKS_PER_SECOND / 10;
/** With fewer moored kites than this, the formation's fire thins out. */
const FULL_FIRE_KITES = 8;
/** Radians from straight down. */
const MAX_AIM = 0.85;
const FORMATION_SCATTER = 0.16;
const OUT_OF_SIGHT = 6;

export function createBullets(): Bullet[] {
  return createPool(MAX_BULLETS, () => ({ alive: false, age: 0, x: 0, y: 0, dx: 0, dy: 0 }));
}

export function mayFire({ ceasefireTicks, ship }: GalaxianState): boolean {
  return ceasefireTicks === 0 && ship.explodingTicks === 0;
}

/** Fires `slant` radians to the right of straight down. Returns false if the air is already full. */
function fireBullet(state: GalaxianState, x: number, y: number, slant: number): boolean {
  const bullet = spawn(state.bullets);
  if (!bullet) return false;
  const speed = bulletSpeed(state);
  place(bullet, x, y);
  bullet.dx = sine(slant) * speed;
  bullet.dy = cosine(slant) * speed;
  bullet.age = 0;
  return true;
}

/** Fires `offset` radians to one side of the ship. */
export function fireAtShip(state: GalaxianState, x: number, y: number, offset: number): boolean {
  const aim = angleOf(state.ship.y - y, state.ship.x - x);
  return fireBullet(state, x, y, clamp(aim, -MAX_AIM, MAX_AIM) + offset);
}

export function fireFromFormation(state: GalaxianState, post: GalaxianPost): void {
  if (state.formationReloadTicks > 0) state.formationReloadTicks--;
  if (state.formationReloadTicks > 0 || !mayFire(state)) return;
  // The reload is part of the mean gap between shots, so chance makes up only the rest.
  const meanWait = Math.max(1, TICKS_PER_SECOND / formationShotsPerSecond(state) - FORMATION_RELOAD_TICKS + 1);
  const odds = 1 / (meanWait * Math.max(FULL_FIRE_KITES, state.kiteCount - state.diverCount));
  for (const kite of state.kites) {
    if (!kite.alive || kite.flight !== 'moored' || kite.y < 0 || !chance(state.random, odds)) continue;
    state.formationReloadTicks = FORMATION_RELOAD_TICKS;
    const slant = randomBetween(state.random, -FORMATION_SCATTER, FORMATION_SCATTER);
    if (fireBullet(state, kite.x, kite.y, slant)) post('EnemyDidFire', kite.x, kite.y, 0, kite.kind);
    return;
  }
}

export function flyBullets({ bullets }: GalaxianState): void {
  for (const bullet of bullets) {
    if (!bullet.alive) continue;
    bullet.x += bullet.dx;
    bullet.y += bullet.dy;
    bullet.age++;
    const { x, y } = bullet;
    bullet.alive = y < FIELD_HEIGHT + OUT_OF_SIGHT && x > -OUT_OF_SIGHT && x < FIELD_WIDTH + OUT_OF_SIGHT;
  }
}
