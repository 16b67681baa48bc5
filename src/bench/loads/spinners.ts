import { type Art, defineArt } from '../../core/art';
import type { Game } from '../../core/game';
import { TAU } from '../../core/maths';
import { noise } from '../../core/random';
import type { Scene } from '../../core/scene';
import { createSwarm, type SwarmState } from '../../games/swarm';
import swarm from '../../games/swarm/swarm.json' with { type: 'json' };
import { hues } from './hues';

const { depth, sprites } = swarm;
const TINTS = hues(256);
const TOP_RADIANS_PER_TICK = 0.08;
const PALETTE = {
  a: { color: 0xffe0a0, thickness: depth },
  b: { color: 0xffffff, thickness: depth },
  c: { color: 0x90b0ff, thickness: depth },
};
const INK_OF_ROW = 'aabbbbcc';

/** The swarm's shapes in three pale inks, which a tint turns into three colours. */
const ART: readonly Art[] = sprites.map(({ rows }) =>
  defineArt(
    PALETTE,
    rows.map((row, index) => row.replaceAll('#', INK_OF_ROW[index])),
  ),
);

function draw({ x, y, dx, dy, tick }: SwarmState, scene: Scene): void {
  for (let index = 0; index < x.length; index++) {
    const chance = noise(index, 0);
    scene.sprites
      .add(ART[index % ART.length], x[index], y[index])
      .moved(dx[index], dy[index])
      .turn(chance * TAU + (2 * chance - 1) * TOP_RADIANS_PER_TICK * tick)
      .tint(TINTS[index % TINTS.length]);
  }
}

/** The swarm with every sprite turning and tinted, which defeats any short cut for upright, plain sprites. */
export function createSpinners(count: number): Game<SwarmState, never> {
  return { ...createSwarm(count), id: 'spinners', title: 'Rotating sprites', draw };
}
