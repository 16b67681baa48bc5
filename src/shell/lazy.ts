// Code that is downloaded only when it is first wanted.
import type { Game } from '../core/game';
import type { Listing } from '../games';
import { offer } from './messages';
import type { Session } from './session';

/** Gives what was downloaded, or else undefined, once the player has been told. */
export function arrivalOf<Value>(name: string, download: Promise<Value>): Promise<Value | undefined> {
  return download.catch(() => {
    offer(`${name} could not be downloaded.`, { label: 'Reload', run: () => location.reload() });
    return undefined;
  });
}

const downloaded = new Map<Listing, Game>();
let requests = 0;

/** Uses a game, at once if it is here already. A request lapses if another is made, or the player moves on, first. */
export async function withGame(session: Session, listing: Listing, use: (game: Game) => void): Promise<void> {
  const request = ++requests;
  const phase = session.phase.peek();
  const game = downloaded.get(listing) ?? (await arrivalOf(listing.title, listing.load()));
  if (!game) return;
  downloaded.set(listing, game);
  if (request === requests && phase === session.phase.peek()) use(game);
}
