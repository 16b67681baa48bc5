import { GAMES } from '../games';
import { createSwarm } from '../games/swarm';
import { Arcade } from './arcade';
import { parseFlags } from './flags';
import { createHandle } from './handle';
import { listenToKeyboard } from './input/keyboard';
import { tell } from './messages';
import { Session } from './session';
import { settings } from './settings';
import { Stage } from './stage/stage';

const flags = parseFlags(location.search);
flags.problems.forEach(tell);
if (flags.quality) settings.quality.value = flags.quality;
if (flags.mute !== undefined) settings.muted.value = flags.mute;
document.body.classList.toggle('bare', flags.bare);

const isSwarm = flags.game === 'swarm';
const game = isSwarm ? createSwarm(flags.count) : GAMES.find(({ id }) => id === flags.game);
const session = new Session(GAMES[0], flags.seed);
if (isSwarm || flags.demo) session.open(game ?? GAMES[0], 'bot');
else if (game) session.open(game);

const stage = new Stage(document.querySelector('.stage') as HTMLElement);
const arcade = new Arcade(session, stage);
window.arcade = createHandle(arcade, stage.request(flags.renderer ?? settings.renderer.value));
listenToKeyboard(arcade);
arcade.start();
