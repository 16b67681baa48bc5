// Prints how long a link is after five minutes of each modelled player.
import { seconds } from '../src/core/field';
import { invaders } from '../src/games/invaders';
import { encodeReplay } from '../src/shell/replay/code';
import { linkTo } from '../src/shell/replay/link';
import { keyboardPlayer, mousePlayer } from '../tests/support/human';
import { recordInputs } from '../tests/support/replays';

const SEEDS = 50;
const PLAYERS = {
  keyboard: keyboardPlayer,
  'keyboard, half as fast again': (seed: number) => keyboardPlayer(seed, 1.5),
  mouse: mousePlayer,
};

for (const [name, player] of Object.entries(PLAYERS)) {
  const lengths = Array.from({ length: SEEDS }, (_, seed) => {
    const recording = recordInputs(invaders, 0xffff_ffff, player(seed), seconds(5 * 60));
    return linkTo(encodeReplay(recording), 'https://example.org/flipside-arcade/').length;
  }).sort((a, b) => a - b);
  console.log(`${name}: median ${lengths[SEEDS / 2]} characters, longest ${lengths.at(-1)}`);
}
