import type { Point } from './collision';
import type { Post } from './cue';
import { seconds } from './field';
import type { GameState } from './game';
import { createMover, type Mover, place } from './mover';

const EXPLOSION_TICKS = seconds(2);
const IMMUNITY_TICKS = seconds(2);

export type LifeNotification = 'PlayerWasHit' | 'PlayerDidRespawn' | 'PlayerDidGainLife' | 'GameDidEnd';
type LifePost = Post<LifeNotification>;

/** The player's body in a game where it explodes and comes back. The game counts its immunity down. */
export interface Craft extends Mover {
  explodingTicks: number;
  immuneTicks: number;
}

export interface ExtraLifeState extends GameState {
  extraLifeGiven: boolean;
}

export function createCraft(home: Point): Craft {
  return { ...createMover(home.x, home.y), explodingTicks: 0, immuneTicks: 0 };
}

/** Gives the run's one extra life once the score has reached `price`. */
export function awardExtraLife(state: ExtraLifeState, craft: Craft, price: number, post: LifePost): void {
  if (state.extraLifeGiven || state.score < price) return;
  state.extraLifeGiven = true;
  state.lives++;
  post('PlayerDidGainLife', craft.x, craft.y);
}

export function explode(state: GameState, craft: Craft, livesLost: number, post: LifePost): void {
  state.lives -= livesLost;
  craft.explodingTicks = EXPLOSION_TICKS;
  post('PlayerWasHit', craft.x, craft.y);
}

/** One tick of an explosion. After the last, the craft is back at `home` and briefly immune, or the game is lost. */
export function smoulder(state: GameState, craft: Craft, home: Point, post: LifePost): void {
  if (--craft.explodingTicks > 0) return;
  if (state.lives === 0) {
    state.outcome = 'lost';
    post('GameDidEnd', craft.x, craft.y, state.score);
    return;
  }
  place(craft, home.x, home.y);
  craft.immuneTicks = IMMUNITY_TICKS;
  post('PlayerDidRespawn', craft.x, craft.y);
}
