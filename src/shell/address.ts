import { batch, effect } from '@preact/signals';
import type { Game } from '../core/game';
import { scrambleText } from '../core/random';
import { listingOf } from '../games';
import type { Arcade } from './arcade';
import type { Terms } from './attempt';
import type { Flags } from './flags';
import { IS_FRAMED } from './framed';
import { dropGameRequest, withGame } from './lazy';
import { openPanels, PANELS, type PanelId } from './panels';
import { queryOf } from './query';
import { isReplayLink, withKit } from './replay';

const REPLAY_PLACE = 'replay';
/** Browsers refuse a page that rewrites its address more often than ten times a second. */
const REWRITE_GAP_MS = 120;

/** The challenge that the browser's current entry was left on, which its address does not describe. */
export const termsOfEntry = (): Terms | undefined => history.state?.terms;

/**
 * Keeps the address and the Back button in step with the arcade.
 *
 * A place is the open game, a replay, or nothing for the menu, followed by the open panels: `invaders/settings`. Each
 * history entry holds the trail of places that led to it, so that leaving a screen steps back rather than piling up
 * entries.
 */
export function followAddress(arcade: Arcade, flags: Flags): void {
  const { session } = arcade;
  // The load scene is not in the menu, and can only have come from the address.
  const firstGame = session.game;
  let returning = false;
  let rewrittenAt = -REWRITE_GAP_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const replayPlace = (): string | undefined => session.viewer && REPLAY_PLACE + scrambleText(session.viewer.code);
  const currentPlace = (): string => [replayPlace() ?? session.openGame?.id, ...openPanels.value].join('/');
  const currentTrail = (): string[] => history.state?.trail ?? [];

  function currentTerms(): Terms | undefined {
    const { daily, seed, target } = session.attempt.value.setup;
    return daily ? { daily } : target === undefined ? undefined : { seed, target };
  }

  function write(): void {
    const place = currentPlace();
    const query = queryOf(arcade, flags);
    const hash = session.viewer ? `#replay=${session.viewer.code}` : IS_FRAMED ? '' : undefined;
    // A replay takes the entry whose link opened it.
    if (hash && !currentTrail().includes(place) && isReplayLink(location.hash)) claimEntry();
    // A frame shares its history with the page around it, so a step back could be that page's.
    const trail = IS_FRAMED ? [place] : currentTrail();
    const stepsBack = trail.length - 1 - trail.lastIndexOf(place);
    const terms = currentTerms();
    const isStale =
      query !== location.search ||
      (hash ?? location.hash) !== location.hash ||
      JSON.stringify(terms) !== JSON.stringify(termsOfEntry());
    clearTimeout(timer);
    if (returning) return;
    if (!trail.includes(place)) history.pushState({ trail: [...trail, place], terms }, '', query + (hash ?? ''));
    else if (stepsBack > 0) {
      returning = true;
      history.go(-stepsBack);
    } else if (isStale) {
      const waitMs = rewrittenAt + REWRITE_GAP_MS - performance.now();
      if (waitMs > 0) timer = setTimeout(write, waitMs);
      else {
        rewrittenAt = performance.now();
        history.replaceState({ trail, terms }, '', query + (hash ?? location.hash));
      }
    }
  }

  function visit(place: string): void {
    const [id, ...panels] = place.split('/');
    const listing = listingOf(id);
    dropGameRequest();
    if (listing) withGame(session, listing, (game) => show(game, panels));
    else show(id === firstGame.id ? firstGame : undefined, panels);
  }

  function show(game: Game | undefined, panels: readonly string[]): void {
    batch(() => {
      session.viewer?.close();
      if (game !== session.openGame) {
        if (game) session.open(game, listingOf(game.id) ? 'player' : 'bot', termsOfEntry());
        else session.showMenu();
      }
      if (panels.length > 0) session.pause();
      openPanels.value = panels.filter((panel): panel is PanelId => panel in PANELS);
    });
    write();
  }

  /** Makes the entry that the browser is on stand for where the arcade is. */
  function claimEntry(): void {
    history.replaceState({ trail: [...currentTrail().slice(0, -1), currentPlace()], terms: currentTerms() }, '');
  }

  addEventListener('popstate', () => {
    const place = currentTrail().at(-1);
    const link = location.hash;
    const toReplay = !returning && isReplayLink(link) && (place?.startsWith(REPLAY_PLACE) ?? true);
    if (place === undefined || toReplay) claimEntry();
    else if (!returning) return visit(place);
    if (toReplay) withKit((kit) => kit.watchLink(session, link));
    returning = false;
    write();
  });
  // A reload closes the panels. Their entries are stepped back over, as if the player had closed them.
  const wasInPanel = currentTrail().includes(currentPlace()) && currentTrail().at(-1)?.startsWith(`${currentPlace()}/`);
  if (!wasInPanel) claimEntry();
  effect(write);
}
