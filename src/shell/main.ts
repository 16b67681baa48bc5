import type { Game } from '../core/game';
import { CATALOGUE, listingOf } from '../games';
import { createSwarm } from '../games/swarm';
import { followAddress } from './address';
import { Arcade } from './arcade';
import { parseFlags } from './flags';
import { createHandle } from './handle';
import { listenToDevices } from './input';
import { bindingStore } from './input/bindings';
import { withGame } from './lazy';
import { tell } from './messages';
import { workOffline } from './offline';
import { startReplays } from './replay';
import { Session } from './session';
import { settings } from './settings';
import { Stage } from './stage/stage';
import { keepSettings } from './storage/saved-settings';
import { keepScores } from './storage/scores';
import { showPage } from './ui/page';

const flags = parseFlags(location.search);
flags.problems.forEach(tell);
keepSettings({ renderer: flags.renderer, quality: flags.quality, muted: flags.mute });
bindingStore.open();

const address = location.href;
const listing = listingOf(flags.game);
// The handle is there from the start, so an empty scene stands in until the game has been downloaded.
const session = new Session({ ...createSwarm(0), ...listing }, flags.seed);
const stage = new Stage(document.querySelector('.stage') as HTMLElement);
const arcade = new Arcade(session, stage, flags.bare);
keepScores(session);
window.arcade = createHandle(arcade, start());

async function start(): Promise<void> {
  const firstFrame = stage.request(settings.renderer.value);
  if (flags.game === 'swarm') session.open(createSwarm(flags.count), 'bot');
  else await withGame(session, listing ?? CATALOGUE[0], openFirstGame);
  showPage(arcade);
  followAddress(arcade, flags);
  listenToDevices(arcade);
  if (flags.stats) import('./stage/stats').then(({ showStats }) => arcade.afterDraw.push(showStats(stage)));
  arcade.start();
  await firstFrame;
  await startReplays(arcade, flags, address);
  if (import.meta.env.PROD && !flags.bare) workOffline(session);
}

function openFirstGame(game: Game): void {
  if (flags.demo) session.open(game, 'bot');
  else if (listing) session.open(game);
  else session.showMenu(game);
}
