import { expect, test } from 'vitest';
import { Engine } from '../../../src/core/engine';
import { createInput } from '../../../src/core/input';
import { createSwarm, SWARM_ART } from '../../../src/games/swarm';

test('the swarm draws every sprite, three kinds in turn, bouncing in the field at up to a unit a tick', () => {
  const engine = new Engine(createSwarm(100), 1);
  const positions = () => {
    const { sprites } = engine.compose(1);
    return [sprites.x.slice(0, sprites.count), sprites.y.slice(0, sprites.count)];
  };
  let before = positions();
  for (let tick = 0; tick < 600; tick++) {
    engine.tick(createInput());
    const [x, y] = positions();
    expect(x.every((value) => value >= 6 && value <= 314) && y.every((value) => value >= 4 && value <= 236)).toBe(true);
    const moves = [x, y].flatMap((axis, which) =>
      [...axis].map((value, index) => Math.abs(value - before[which][index])),
    );
    expect(Math.max(...moves)).toBeCloseTo(0.99, 1);
    before = [x, y];
  }
  const { sprites } = engine.compose(1);
  expect(sprites.count).toBe(100);
  expect(sprites.art.slice(0, 4)).toEqual([...SWARM_ART, SWARM_ART[0]]);
});
