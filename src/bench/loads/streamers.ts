import type { Game } from '../../core/game';
import { cosine, sine, TAU } from '../../core/maths';
import { noise } from '../../core/random';
import type { Scene } from '../../core/scene';
import { createSwarm, type SwarmState } from '../../games/swarm';
import { hues } from './hues';

const COLORS = hues(24);
const JOINTS = 32;
const JOINT_GAP = 2.5;
const WIDTH = 3;
const WAVE_RADIANS_PER_JOINT = 0.3;
const WAVE_RADIANS_PER_TICK = 0.1;
const WAVE_HEIGHT = 6;

function draw({ x, y, dx, dy, tick }: SwarmState, { ribbons }: Scene): void {
  for (let index = 0; index < x.length; index++) {
    const heading = noise(index, 0) * TAU;
    const alongX = cosine(heading);
    const alongY = sine(heading);
    ribbons.begin(WIDTH, COLORS[index % COLORS.length]);
    for (let joint = 0; joint < JOINTS; joint++) {
      const along = (joint - JOINTS / 2) * JOINT_GAP;
      const aside = WAVE_HEIGHT * sine(heading + joint * WAVE_RADIANS_PER_JOINT + tick * WAVE_RADIANS_PER_TICK);
      ribbons.point(
        x[index] + alongX * along - alongY * aside,
        y[index] + alongY * along + alongX * aside,
        dx[index],
        dy[index],
      );
    }
  }
}

/** `count` rippling ribbons that drift about as the swarm does. */
export function createStreamers(count: number): Game<SwarmState, never> {
  return { ...createSwarm(count), id: 'ribbons', title: 'Ribbons', draw };
}
