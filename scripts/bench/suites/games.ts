import { formatCount, formatSpread } from '../../../src/bench/format';
import type { Result } from '../../../src/bench/result';
import { runContest, timingCells } from './contest';
import type { Measure } from './suite';

/** A game's frames are so much cheaper than a load's that part of a turn holds plenty. */
const GAME_TURN_SHARE = 0.4;
const TICK_TURN_SHARE = 0.1;

export const games: Measure = async function* (rig, options) {
  const { size, repeats, renderers, quality = 'auto' } = options;
  const turnMs = options.turnMs * GAME_TURN_SHARE;
  const results: Result[] = [];
  for (const scene of options.games) {
    const contest = { scene, count: 0, size, quality, repeats, turnMs, renderers, peers: [], withNull: true };
    results.push(...(await runContest(rig, scene, contest, options)));
  }
  yield {
    title: `Games played by their bots at ${size}`,
    rows: results.map((result) => ({
      game: result.scene,
      renderer: result.renderer,
      tier: result.tier ?? '-',
      ...timingCells(result),
    })),
    data: results,
  };
};

export const ticks: Measure = async function* (rig, { games, repeats, turnMs }) {
  const asked = { games, repeats, turnMs: turnMs * TICK_TURN_SHARE };
  const rates = await rig.withPage('ticks', ({ page }) => page.evaluate((ask) => window.bench.tickRates(ask), asked));
  yield {
    title: "The rules alone, replaying a bot's run with no renderer",
    rows: rates.map((rate) => ({
      game: rate.game,
      'ticks a second': formatCount(rate.ticksPerSecond),
      spread: formatSpread(rate.spread),
      'ticks in the run': formatCount(rate.ticks),
    })),
    data: rates,
  };
};
