import type { Game } from '../core/game';
import { avabranch } from './avabranch';
import { breakout } from './breakout';
import { galaxian } from './galaxian';
import { invaders } from './invaders';

/** Every game in the arcade, in menu order. */
export const GAMES: readonly Game[] = [invaders, breakout, galaxian, avabranch];
