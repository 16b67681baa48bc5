import { type Art, defineArt } from '../../core/art';
import { createGameState, type Game, type GameState } from '../../core/game';
import { EMPTY_LOOK } from '../../core/look';
import { SILENCE } from '../../core/music';
import { randomBetween } from '../../core/random';
import type { Scene } from '../../core/scene';
import swarm from './swarm.json' with { type: 'json' };

const { depth, field, sprites } = swarm;

export const SWARM_ART: readonly Art[] = sprites.map(({ color, rows }) =>
  defineArt({ '#': { color: Number.parseInt(color.slice(1), 16), thickness: depth } }, rows),
);

/** One array for each property, because a million small objects would cost more than drawing them. */
export interface SwarmState extends GameState {
  x: number[];
  y: number[];
  dx: number[];
  dy: number[];
}

const TOP_SPEED = 1;
const LEFT = SWARM_ART[0].width / 2;
const TOP = SWARM_ART[0].height / 2;
const RIGHT = field.width - LEFT;
const BOTTOM = field.height - TOP;

function start(seed: number, count: number): SwarmState {
  const state = createGameState(seed, 0);
  const between = (low: number, high: number): number[] =>
    Array.from({ length: count }, () => randomBetween(state.random, low, high));
  return {
    ...state,
    x: between(LEFT, RIGHT),
    y: between(TOP, BOTTOM),
    dx: between(-TOP_SPEED, TOP_SPEED),
    dy: between(-TOP_SPEED, TOP_SPEED),
  };
}

function bounce(positions: number[], speeds: number[], low: number, high: number): void {
  for (let index = 0; index < positions.length; index++) {
    const next = positions[index] + speeds[index];
    if (next < low || next > high) speeds[index] = -speeds[index];
    positions[index] += speeds[index];
  }
}

function step({ x, y, dx, dy }: SwarmState): void {
  bounce(x, dx, LEFT, RIGHT);
  bounce(y, dy, TOP, BOTTOM);
}

function draw({ x, y, dx, dy, tick }: SwarmState, scene: Scene): void {
  const moving = tick > 0 ? 1 : 0;
  for (let index = 0; index < x.length; index++) {
    scene.sprites
      .add(SWARM_ART[index % SWARM_ART.length], x[index], y[index])
      .moved(dx[index] * moving, dy[index] * moving);
  }
}

/** The load scene: `count` sprites bouncing about, through the same code as the games. */
export function createSwarm(count: number): Game<SwarmState, never> {
  return {
    id: 'swarm',
    title: 'Swarm',
    goal: 'Watch the renderers work.',
    levelName: 'Level',
    rulesVersion: 1,
    icon: SWARM_ART[0],
    accent: EMPTY_LOOK.accent,
    controls: [],
    usesPointer: false,
    look: EMPTY_LOOK,
    cues: {},
    music: SILENCE,
    start: (seed) => start(seed, count),
    step,
    draw,
    status: () => ({ bpm: 0, intensity: 0 }),
    bot: () => undefined,
  };
}
