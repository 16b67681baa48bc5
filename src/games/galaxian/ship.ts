import { boxesOverlap, type Point, type Size } from '../../core/collision';
import { FIRE, LEFT, RIGHT } from '../../core/controls';
import { FIELD_HEIGHT, FIELD_WIDTH, perSecond } from '../../core/field';
import { axis, type Input } from '../../core/input';
import { clamp, lerp } from '../../core/maths';
import { moveTo, place } from '../../core/mover';
import { createPool, spawn } from '../../core/pool';
import { BULLET_SIZE } from './bullets';
import { DOWN, UP } from './controls';
import { hitKites, killKite } from './hits';
import { KITE_SIZE } from './kinds';
import { hitLoom } from './loom';
import type { GalaxianPost, GalaxianState, Shot } from './state';

/** Much smaller than its picture, so that a graze is a miss. */
export const SHIP_SIZE: Size = { width: 8, height: 8 };
export const SHIP_SPEED = perSecond(110);
/** The limits of its centre, which keep all of it in the bottom quarter. */
export const SHIP_RANGE = { left: 9, right: FIELD_WIDTH - 9, top: FIELD_HEIGHT * 0.75 + 7, bottom: FIELD_HEIGHT - 9 };
export const SHIP_HOME: Point = { x: FIELD_WIDTH / 2, y: 220 };
export const SHOT_SPEED = perSecond(270);

const RELOAD_TICKS = 15;
/** Four pairs can be in the air at once. */
const MAX_SHOTS = 8;
const MUZZLE_X = 4;
const MUZZLE_Y = -6;
const LEAN_EASING = 0.2;

export function createShots(): Shot[] {
  return createPool(MAX_SHOTS, () => ({ alive: false, x: 0, y: 0, dx: 0, dy: 0 }));
}

export function steerShip({ ship }: GalaxianState, input: Input): void {
  const across = axis(input, LEFT, RIGHT);
  const down = axis(input, UP, DOWN);
  const speed = across !== 0 && down !== 0 ? SHIP_SPEED * Math.SQRT1_2 : SHIP_SPEED;
  moveTo(
    ship,
    clamp(ship.x + across * speed, SHIP_RANGE.left, SHIP_RANGE.right),
    clamp(ship.y + down * speed, SHIP_RANGE.top, SHIP_RANGE.bottom),
  );
  ship.lean = lerp(ship.lean, across, LEAN_EASING);
  if (ship.immuneTicks > 0) ship.immuneTicks--;
}

export function fire({ ship, shots }: GalaxianState, input: Input, post: GalaxianPost): void {
  if (ship.reloadTicks > 0) ship.reloadTicks--;
  if (ship.reloadTicks > 0 || !(input.held & FIRE)) return;
  ship.reloadTicks = RELOAD_TICKS;
  for (let side = -1; side <= 1; side += 2) {
    const shot = spawn(shots);
    if (shot) place(shot, ship.x + side * MUZZLE_X, ship.y + MUZZLE_Y);
  }
  post('PlayerDidFire', ship.x, ship.y + MUZZLE_Y);
}

export function flyShots(state: GalaxianState, post: GalaxianPost): void {
  for (const shot of state.shots) {
    if (!shot.alive) continue;
    shot.dy = -SHOT_SPEED;
    shot.y += shot.dy;
    shot.alive = shot.y > 0 && !hitKites(state, shot, post) && !hitLoom(state, shot, post);
  }
}

/** Whether a bullet or a diver struck the ship. Whichever did is destroyed too. */
export function strikeShip(state: GalaxianState, post: GalaxianPost): boolean {
  const { ship } = state;
  if (ship.immuneTicks > 0 || ship.explodingTicks > 0) return false;
  for (const bullet of state.bullets) {
    if (!bullet.alive || !boxesOverlap(bullet, BULLET_SIZE, ship, SHIP_SIZE)) continue;
    bullet.alive = false;
    return true;
  }
  if (state.diverCount === 0) return false;
  for (const kite of state.kites) {
    if (!kite.alive || !boxesOverlap(kite, KITE_SIZE, ship, SHIP_SIZE)) continue;
    killKite(state, kite, post);
    return true;
  }
  return false;
}
