import { GAMES } from '../games';
import { createSwarm } from '../games/swarm';
import { followAddress } from './address';
import { Arcade } from './arcade';
import { parseFlags } from './flags';
import { createHandle } from './handle';
import { listenToDevices } from './input';
import { bindingStore } from './input/bindings';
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

const isSwarm = flags.game === 'swarm';
const game = isSwarm ? createSwarm(flags.count) : GAMES.find(({ id }) => id === flags.game);
const session = new Session(GAMES[0], flags.seed);
keepScores(session);
if (isSwarm || flags.demo) session.open(game ?? GAMES[0], 'bot');
else if (game) session.open(game);

const stage = new Stage(document.querySelector('.stage') as HTMLElement);
const arcade = new Arcade(session, stage, flags.bare);
window.arcade = createHandle(arcade, startReplays(arcade, flags, stage.request(settings.renderer.value)));
showPage(arcade);
followAddress(arcade, flags);
listenToDevices(arcade);
if (flags.stats) import('./stage/stats').then(({ showStats }) => arcade.afterDraw.push(showStats(stage)));
arcade.start();
if (import.meta.env.PROD && !flags.bare) window.arcade.ready.then(() => workOffline(session));
