import type { Game } from '../core/game';
import { kitestorm } from './galaxian';
import { invaders } from './invaders';

/** Every game in the arcade, in menu order. */
export const GAMES: readonly Game[] = [invaders, kitestorm];
