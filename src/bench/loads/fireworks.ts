import { FIELD_HEIGHT, FIELD_WIDTH } from '../../core/field';
import type { Game } from '../../core/game';
import { randomBetween, randomIndex } from '../../core/random';
import { createSwarm, type SwarmState } from '../../games/swarm';
import { hues } from './hues';

const COLORS = hues(24);
const SPARKS_PER_BURST = 25;
const SPARK_SPEED = 110;
/** A little under a spark's average life, so that the pool is always full. */
const REFILL_TICKS = 20;
const MARGIN = 20;

/** Bursts of the games' own sparks, fast enough to keep a pool of `count` particles full. */
export function createFireworks(count: number): Game<SwarmState, 'ShellDidBurst'> {
  const burstsPerTick = Math.ceil(count / SPARKS_PER_BURST / REFILL_TICKS);
  return {
    ...createSwarm(0),
    id: 'particles',
    title: 'Particles',
    cues: {
      ShellDidBurst: {
        sound: { layers: [], priority: 'minor' },
        sparks: { count: SPARKS_PER_BURST, speed: SPARK_SPEED, colors: COLORS },
      },
    },
    step({ random }, _input, post) {
      for (let burst = 0; burst < burstsPerTick; burst++) {
        const x = randomBetween(random, MARGIN, FIELD_WIDTH - MARGIN);
        const y = randomBetween(random, MARGIN, FIELD_HEIGHT - MARGIN);
        post('ShellDidBurst', x, y, 0, randomIndex(random, COLORS.length));
      }
    },
  };
}
