import type { Card, Game } from '../core/game';
import { CARD as avabranch } from './avabranch/card';
import { CARD as breakout } from './breakout/card';
import { CARD as galaxian } from './galaxian/card';
import { CARD as invaders } from './invaders/card';

/** A game's card, and the way to download the rest of it. */
export interface Listing extends Card {
  load(): Promise<Game>;
}

/** Every game in the arcade, in menu order. */
export const CATALOGUE: readonly Listing[] = [
  { ...invaders, load: async () => (await import('./invaders')).invaders },
  { ...breakout, load: async () => (await import('./breakout')).breakout },
  { ...galaxian, load: async () => (await import('./galaxian')).galaxian },
  { ...avabranch, load: async () => (await import('./avabranch')).avabranch },
];

export const listingOf = (id: string | undefined): Listing | undefined => CATALOGUE.find((each) => each.id === id);

export const loadGames = (): Promise<Game[]> => Promise.all(CATALOGUE.map(({ load }) => load()));
