import { expect, test } from 'vitest';
import { defineArt } from '../../../src/core/art';
import { EMPTY_LOOK } from '../../../src/core/look';
import { createMover, moveBy, place } from '../../../src/core/mover';
import { Scene } from '../../../src/core/scene';

const PALETTE = { '#': { color: 0xff0000, thickness: 1 } };
const DOT = defineArt(PALETTE, ['#']);

test('a mover is drawn part of the way through its move, and a spawn where it is', () => {
  const scene = new Scene();
  const mover = createMover(10, 10);
  scene.interpolate(0.25);
  moveBy(mover, 4, -8);
  scene.sprites.addAt(DOT, mover);
  scene.ribbons.begin(1, 0).point(mover.x, mover.y, mover.dx, mover.dy);
  place(mover, 100, 50);
  scene.sprites.addAt(DOT, mover);
  expect([...scene.sprites.x.slice(0, 2), ...scene.sprites.y.slice(0, 2)]).toEqual([11, 100, 8, 50]);
  expect([scene.ribbons.x[0], scene.ribbons.y[0]]).toEqual([11, 8]);
});

test('batches grow without losing anything, and a reused slot starts plain', () => {
  const scene = new Scene();
  for (let index = 0; index < 1000; index++) {
    scene.sprites.add(DOT, index, 0).tint(index).turn(1).shine(1);
    scene.ribbons.begin(index, index).point(index, 0).point(index, 1);
  }
  expect([scene.sprites.x[3], scene.sprites.color[3], scene.sprites.color[999]]).toEqual([3, 3, 999]);
  expect([scene.ribbons.width[3], scene.ribbons.start[999], scene.ribbons.x[1999]]).toEqual([3, 1998, 999]);
  scene.begin(EMPTY_LOOK, 0, 0);
  scene.sprites.add(DOT, 0, 0);
  expect([scene.entityCount, scene.sprites.color[0], scene.sprites.spin[0]]).toEqual([1, 0xffffff, 0]);
});

test('art with a ragged row or an unknown ink is refused', () => {
  expect(() => defineArt(PALETTE, ['##', '#'])).toThrow('not 2 cells wide');
  expect(() => defineArt(PALETTE, ['#?'])).toThrow('no ink for "?"');
});
