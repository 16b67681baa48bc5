// Code that is downloaded only when it is first wanted.
import type { Game } from '../core/game';
import { CATALOGUE, type Listing } from '../games';
import { dismiss, offer } from './messages';
import { openPanels } from './panels';
import type { Session } from './session';

/** Gives what was downloaded, or else undefined, once the player has been told. */
export async function arrivalOf<Value>(name: string, download: Promise<Value>): Promise<Value | undefined> {
  const failure = `${name} could not be downloaded.`;
  try {
    const value = await download;
    dismiss(failure);
    return value;
  } catch {
    offer(failure, { label: 'Reload', run: () => location.reload() });
    return undefined;
  }
}

const downloaded = new Map<Listing, Game>();
let requests = 0;

export async function fetchGame(listing: Listing): Promise<Game> {
  const game = await listing.load();
  downloaded.set(listing, game);
  return game;
}

export const fetchAllGames = (): Promise<Game[]> => Promise.all(CATALOGUE.map(fetchGame));

export function dropGameRequest(): void {
  requests++;
}

/** Uses a game, at once if it is here already. A request lapses if another is made, or the player moves on, first. */
export async function withGame(session: Session, listing: Listing, use: (game: Game) => void): Promise<void> {
  const request = ++requests;
  const whereabouts = (): string => `${session.phase.peek()} ${openPanels.peek()}`;
  const askedAt = whereabouts();
  const game = downloaded.get(listing) ?? (await arrivalOf(listing.title, fetchGame(listing)));
  if (game && request === requests && askedAt === whereabouts()) use(game);
}
