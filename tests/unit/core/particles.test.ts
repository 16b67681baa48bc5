import { expect, test } from 'vitest';
import { defineArt } from '../../../src/core/art';
import { DIGITS } from '../../../src/core/glyphs';
import { Particles } from '../../../src/core/particles';
import { Scene } from '../../../src/core/scene';

const ART = defineArt({ r: { color: 0xff0000, thickness: 1 }, b: { color: 0x0000ff, thickness: 1 } }, ['r.', 'rb']);

function drawn(particles) {
  const scene = new Scene();
  scene.interpolate(1);
  particles.draw(scene);
  return scene;
}

test('a body shatters into its own voxels, shows its points, and both fade', () => {
  const particles = new Particles();
  particles.observe({ cue: { shatter: [ART], popup: 0xffffff }, x: 100, y: 50, value: 305, variant: 0 });
  const { boxes, sprites } = drawn(particles);
  expect([0, 1, 2].map((index) => [boxes.x[index], boxes.y[index], boxes.color[index]])).toEqual([
    [99.5, 49.5, 0xff0000],
    [99.5, 50.5, 0xff0000],
    [100.5, 50.5, 0x0000ff],
  ]);
  expect(sprites.art.map((art) => DIGITS.indexOf(art))).toEqual([3, 0, 5]);
  for (let tick = 0; tick < 120; tick++) particles.step();
  expect(drawn(particles).entityCount).toBe(0);
});

test('sparks beyond the capacity are dropped', () => {
  const particles = new Particles(50);
  particles.observe({ cue: { sparks: { count: 80, speed: 10, colors: [1] } }, x: 0, y: 0, value: 0, variant: 0 });
  expect(drawn(particles).boxes.count).toBe(50);
});
