import type { Game } from '../core/game';
import { CATALOGUE, listingOf } from '../games';
import { createSwarm } from '../games/swarm';
import { followAddress, termsOfEntry } from './address';
import { Arcade } from './arcade';
import { keepDemoPlaying } from './attract';
import { parseFlags } from './flags';
import { IS_FRAMED } from './framed';
import { createHandle } from './handle';
import { listenToDevices } from './input';
import { bindingStore } from './input/bindings';
import { arrivalOf, fetchAllGames, fetchGame } from './lazy';
import { tell } from './messages';
import { workOffline } from './offline';
import { loadKit, startReplays } from './replay';
import { Session } from './session';
import { settings } from './settings';
import { Stage } from './stage/stage';
import { keepSettings } from './storage/saved-settings';
import { keepScores } from './storage/scores';
import { showPage } from './ui/page';

/** The first frames have the network and the processor to themselves for this long. */
const SETTLING_MS = 200;

const flags = parseFlags(location.search);
flags.problems.forEach(tell);
keepSettings({ renderer: flags.renderer, quality: flags.quality, muted: flags.mute });
bindingStore.open();

const address = location.href;
const isSwarm = flags.game === 'swarm';
const listing = listingOf(flags.game);
// The handle is there from the start, so an empty scene stands in until the game has been downloaded.
const session = new Session({ ...createSwarm(0), ...listing }, flags.seed);
const stage = new Stage(document.querySelector('.stage') as HTMLElement);
const arcade = new Arcade(session, stage, flags.bare);
keepScores(session);
window.arcade = createHandle(arcade, start());

async function start(): Promise<void> {
  stage.request(settings.renderer.value);
  const first = listing ?? CATALOGUE[0];
  const game = isSwarm ? createSwarm(flags.count) : await arrivalOf(first.title, fetchGame(first));
  if (game) {
    openFirstGame(game);
    arcade.start();
  }
  showPage(arcade);
  // Without its game the page holds only the offer to reload, and is never ready.
  if (!game) return stage.firstFrame;
  followAddress(arcade, flags);
  listenToDevices(arcade);
  if (flags.stats) import('./stage/stats').then(({ showStats }) => arcade.afterDraw.push(showStats(stage)));
  if (IS_FRAMED && flags.bare && flags.demo) keepDemoPlaying(session);
  await Promise.all([stage.firstFrame, startReplays(arcade, flags, address)]);
  if (!flags.bare) setTimeout(stockUp, SETTLING_MS);
}

/** Fetches what may be wanted next. A failure is told only when the thing is asked for. */
function stockUp(): void {
  Promise.allSettled([fetchAllGames(), loadKit()]);
  if (import.meta.env.PROD) workOffline(session);
}

function openFirstGame(game: Game): void {
  if (isSwarm || flags.demo) session.open(game, 'bot');
  else if (listing) session.open(game, 'player', termsOfEntry());
  else session.showMenu(game);
}
