import { defineArt } from '../../src/core/art';
import { boxesOverlap } from '../../src/core/collision';
import { LEFT, MOVE_LEFT, MOVE_RIGHT, RIGHT, steerToward } from '../../src/core/controls';
import { FIELD_HEIGHT, FIELD_WIDTH, perSecond } from '../../src/core/field';
import { createGameState, type Game, type GameState } from '../../src/core/game';
import { axis, hold } from '../../src/core/input';
import { EMPTY_LOOK } from '../../src/core/look';
import { clamp } from '../../src/core/maths';
import { createMover, type Mover, moveBy, moveTo, place } from '../../src/core/mover';
import { SILENCE } from '../../src/core/music';
import { randomBetween } from '../../src/core/random';
import { EXTRA_LIFE, LOSS } from '../../src/core/stings';

const GEM = defineArt({ '#': { color: 0xffd040, thickness: 3 } }, ['.###.', '#####', '.###.', '..#..']);
const TRAY = { width: 30, height: 4, speed: perSecond(180) };

interface CatchState extends GameState {
  tray: Mover;
  gem: Mover;
}

export const catchGame: Game<CatchState, 'GemWasCaught' | 'GemWasMissed'> = {
  id: 'catch',
  title: 'Catch',
  goal: 'Catch every gem.',
  levelName: 'Level',
  rulesVersion: 1,
  icon: GEM,
  accent: 0xffd040,
  controls: [MOVE_LEFT, MOVE_RIGHT],
  usesPointer: false,
  look: EMPTY_LOOK,
  music: SILENCE,
  cues: {
    GemWasCaught: { sound: EXTRA_LIFE, shatter: [GEM] },
    GemWasMissed: { sound: LOSS, shake: 1 },
  },

  start: (seed) => ({ ...createGameState(seed, 1), tray: createMover(160, 220), gem: createMover(100, 0) }),

  step(state, input, post) {
    const { tray, gem } = state;
    moveTo(tray, clamp(tray.x + axis(input, LEFT, RIGHT) * TRAY.speed, 0, FIELD_WIDTH), tray.y);
    moveBy(gem, 0, perSecond(60 + 4 * state.score));
    if (boxesOverlap(gem, GEM, tray, TRAY)) {
      state.score++;
      post('GemWasCaught', gem.x, gem.y);
      place(gem, randomBetween(state.random, 0, FIELD_WIDTH), 0);
    } else if (gem.y > FIELD_HEIGHT) {
      state.outcome = 'lost';
      post('GemWasMissed', gem.x, gem.y);
    }
  },

  draw({ tray, gem }, scene) {
    scene.boxes.box(tray.x, tray.y, TRAY.width, TRAY.height, 4).moved(tray.dx, 0).tint(0x40a0ff);
    scene.sprites.addAt(GEM, gem).shine(1);
  },

  status: ({ score }) => ({ bpm: 90 + score, intensity: 0 }),
  bot: ({ tray, gem }, input) => hold(input, steerToward(gem.x - tray.x, TRAY.speed)),
};
