// Records each game's golden replay afresh: the bot's furthest run on a few seeds.
import { seconds } from '../src/core/field';
import { loadGames } from '../src/games';
import { encodeReplay } from '../src/shell/replay/code';
import { goldenFor, writeGolden } from '../tests/golden/files';
import { playGolden } from '../tests/golden/play';
import { recordBot } from '../tests/support/replays';

const SEEDS = 12;
const MAX_TICKS = seconds(30 * 60);

const named = process.argv.slice(2);
for (const game of (await loadGames()).filter(({ id }) => named.length === 0 || named.includes(id))) {
  const runs = Array.from({ length: SEEDS }, (_, index) => recordBot(game, index + 1, MAX_TICKS));
  const [furthest] = runs.sort((a, b) => b.state.level - a.state.level);
  const replay = encodeReplay(furthest.recording);
  const ending = await playGolden(goldenFor(replay));
  writeGolden(game, replay, ending);
  console.log(game.id, ending);
}
