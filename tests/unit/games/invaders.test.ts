import { describe, expect, test } from 'vitest';
import { FIRE, LEFT, RIGHT } from '../../../src/core/controls';
import { invaders } from '../../../src/games/invaders';
import { SHIELD_ART } from '../../../src/games/invaders/art';
import { killInvader, lowestInColumn, slotX, slotY } from '../../../src/games/invaders/formation';
import { play } from '../../support/play';

const NEVER = 1e9;
const standing = (shield) => shield.cells.filter(Boolean).length;

/** A wave that has slid in and holds its fire. The picture, if given, says which invaders are left. */
function wave(picture?: string[]) {
  const game = play(invaders);
  const { state } = game;
  state.ticksUntilBomb = NEVER;
  game.until(() => !state.formation.entering);
  for (const [slot, symbol] of [...(picture?.join('') ?? '')].entries()) {
    if (symbol === '.') killInvader(state, slot, () => {});
  }
  state.score = 0;
  const launch = (missile, x, y) => Object.assign(missile, { alive: true, x, y });
  return {
    ...game,
    shoot(slot) {
      launch(state.shot, slotX(state.formation, slot), slotY(state.formation, slot) + 6);
      game.step();
    },
    shotAt: (x, y) => launch(state.shot, x, y),
    bombAt: (x, y) => launch(state.bombs[0], x, y),
  };
}

describe('the formation', () => {
  test('is 50 invaders, 10 by 5, that slide in from above', () => {
    const { formation } = play(invaders).state;
    const slots = [...formation.alive.keys()];
    expect(formation.alive.filter(Boolean)).toHaveLength(50);
    expect(new Set(slots.map((slot) => slotX(formation, slot))).size).toBe(10);
    expect(slots.filter((slot) => slot % 10 === 0).map((slot) => slotY(formation, slot))).toEqual([
      -80, -64, -48, -32, -16,
    ]);
    expect(wave().state.formation.y).toBeGreaterThan(0);
  });

  test('drops 8 and turns at an edge', () => {
    const { state, until, step } = wave();
    const { y } = state.formation;
    until(() => state.formation.dx < 0);
    step(20);
    expect(state.formation.y).toBe(y + 8);
    expect(slotX(state.formation, 9)).toBeGreaterThan(300);
  });

  test('pays 1 to 5 from the bottom row up', () => {
    const { state, shoot, posted } = wave();
    for (const slot of [44, 34, 24, 14, 4]) shoot(slot);
    expect(posted('EnemyWasHit').map(({ value }) => value)).toEqual([1, 2, 3, 4, 5]);
    expect(state.score).toBe(15);
  });

  test('speeds up as it thins, says so only then, and sets the tempo', () => {
    const { state, shoot, step, posted } = wave();
    step(60);
    expect(state.formation.dx * 60).toBeCloseTo(15);
    expect(posted('EnemySpeedDidChange')).toEqual([]);
    for (let slot = 49; slot >= 25; slot--) shoot(slot);
    step(60);
    expect(Math.abs(state.formation.dx) * 60).toBeCloseTo(15 * 1.75);
    expect(posted('EnemySpeedDidChange')).toHaveLength(25);
    expect(invaders.status(state).bpm).toBeCloseTo(15 * 1.75 + 65);
  });

  test('comes back lower and faster after a break, with the shields mended', () => {
    const { state, shoot, until, posted } = wave(['#.........', ...Array(4).fill('..........')]);
    const firstY = state.formation.y;
    state.shields[0].cells.fill(0);
    shoot(0);
    expect(posted('WaveDidClear')).toHaveLength(1);
    expect(until(() => state.level === 2)).toBeGreaterThan(60);
    until(() => !state.formation.entering);
    expect(state.formation).toMatchObject({ aliveCount: 50, speed: 17 });
    expect(state.formation.y).toBeGreaterThan(firstY);
    expect(standing(state.shields[0])).toBe(standing(state.shields[1]));
  });

  test('ends the game by landing, whatever lives are left', () => {
    const { state, run, until, posted } = wave();
    until(() => run.isOver);
    expect(state).toMatchObject({ outcome: 'lost', lives: 0 });
    expect([posted('EnemyDidLand').length, posted('PlayerWasHit').length]).toEqual([1, 1]);
  });
});

describe('the cannon', () => {
  test('moves at 90 a second and stops at the walls', () => {
    const { state, step } = wave();
    step(60, RIGHT);
    expect(state.cannon.x).toBe(250);
    step(300, LEFT);
    expect(state.cannon.x).toBe(11);
  });

  test('has one shot in the air, at 180 a second, and repeats while fire is held', () => {
    const { state, step, until, posted } = wave();
    step(1, FIRE);
    const { y } = state.shot;
    step(30, FIRE);
    expect(y - state.shot.y).toBe(90);
    expect(posted('PlayerDidFire')).toHaveLength(1);
    expect(until(() => posted('PlayerDidFire').length === 2, FIRE)).toBeLessThan(60);
  });

  test('has three lives, explodes for 2 s, and comes back briefly immune', () => {
    const { state, step, until, bombAt, posted, run } = wave();
    for (const livesLeft of [2, 1, 0]) {
      bombAt(state.cannon.x, state.cannon.y);
      step();
      expect(state.lives).toBe(livesLeft);
      expect(until(() => state.cannon.explodingTicks === 0)).toBe(120);
      if (run.isOver) break;
      bombAt(state.cannon.x, state.cannon.y);
      until(() => state.cannon.immuneTicks === 0);
      expect(state.lives).toBe(livesLeft);
    }
    expect(posted('PlayerWasHit')).toHaveLength(3);
    expect(state.outcome).toBe('lost');
  });

  test('earns one extra life, at 250', () => {
    const { state, shoot } = wave();
    state.score = 248;
    const lives = [40, 41, 42].map((slot) => {
      shoot(slot);
      return state.lives;
    });
    expect(lives).toEqual([3, 4, 4]);
  });
});

describe('bombs', () => {
  test('fall only from the lowest invader of a column, one kind in three from over the player', () => {
    const { state, until, notes } = wave(['##########', '##.####.##', '#..#.##..#', '#....#....', '.....#....']);
    const { formation, cannon } = state;
    cannon.immuneTicks = NEVER;
    const kinds = new Set();
    for (let bomb = 0; bomb < 30; bomb++) {
      state.ticksUntilBomb = 10;
      until(
        () => notes.at(-1)?.name === 'EnemyDidFire' && notes.at(-1).tick === state.tick && state.ticksUntilBomb > 10,
      );
      const { x, y, variant } = notes.at(-1);
      const column = Math.round((x - formation.x) / 20);
      expect(y).toBe(slotY(formation, lowestInColumn(formation, column)) + 4.5);
      if (variant === 0) expect(Math.abs(x - cannon.x)).toBeLessThanOrEqual(10);
      kinds.add(variant);
    }
    expect(kinds.size).toBe(3);
  });

  test('fall more often in later waves', () => {
    const [first, tenth] = [1, 10].map((level) => {
      const { state, step, posted } = wave();
      Object.assign(state, { level, ticksUntilBomb: 1 });
      state.cannon.immuneTicks = NEVER;
      step(1800);
      return posted('EnemyDidFire').length;
    });
    expect(tenth).toBeGreaterThan(1.5 * first);
  });

  test('can be shot down', () => {
    const { state, step, bombAt, posted } = wave();
    bombAt(state.cannon.x, 150);
    step(1, FIRE);
    step(90);
    expect(posted('BombWasHit')).toHaveLength(1);
    expect(state.lives).toBe(3);
  });
});

describe('the four shields', () => {
  /** One column of a shield, from the top. */
  const column = (shield, x) =>
    Array.from({ length: SHIELD_ART.height }, (_, y) => (shield.cells[y * SHIELD_ART.width + x] ? '#' : '.')).join('');

  test('erode from above under bombs and from below under shots, cell by cell', () => {
    const { state, step, bombAt, shotAt } = wave();
    const [first, second, third] = state.shields;
    expect(state.shields).toHaveLength(4);
    bombAt(first.x + 0.5, 170);
    shotAt(second.x + 0.5, 215);
    step(30);
    expect(column(third, 13)).toBe('#########....');
    expect(column(first, 13)).toMatch(/^\.\.[.#]{2}#####\.{4}$/);
    expect(column(second, 13)).toMatch(/^#####[.#]{2}\.{6}$/);
    expect([state.shot.alive, state.bombs[0].alive]).toEqual([false, false]);
  });

  test('let a shot through once it has dug a tunnel', () => {
    const { state, until, posted } = wave();
    state.cannon.x = state.shields[0].x;
    until(() => state.shot.alive && state.shot.y < 170, FIRE);
    expect(posted('ShieldWasHit').length).toBeGreaterThanOrEqual(3);
  });

  test('lose the cells that an invader touches, and no others', () => {
    const { state, step } = wave(['#.........', ...Array(4).fill('..........')]);
    const [shield, untouched] = state.shields;
    Object.assign(state.formation, { x: shield.x, y: shield.y - 7, targetY: shield.y - 7 });
    step();
    expect(column(shield, 13)).toBe('....#####....');
    expect(column(shield, 2)).toBe(column(untouched, 2));
  });
});

describe('the saucer', () => {
  test('crosses every 25.6 s', () => {
    const { until, posted } = wave();
    until(() => posted('SaucerDidAppear').length === 2);
    expect(posted('SaucerDidAppear').map(({ tick }) => tick / 60)).toEqual([25.6, 51.2]);
  });

  test.each([
    ['########..', 1],
    ['#######...', 0],
  ])('needs eight invaders: with %s it comes %i times', (row, visits) => {
    const { step, posted } = wave([row, ...Array(4).fill('..........')]);
    step(1600);
    expect(posted('SaucerDidAppear')).toHaveLength(visits);
  });

  test('pays 30 for shots 8, 23 and 38, and less for the rest', () => {
    const { state, step, posted } = wave();
    for (let shot = 1; shot <= 40; shot++) {
      step(1, FIRE);
      Object.assign(state.saucer, { alive: true, x: state.shot.x });
      state.saucer.y = state.shot.y = 16;
      step();
    }
    const paid = posted('SaucerWasHit').map(({ value }) => value);
    expect(paid.slice(0, 15)).toEqual([5, 5, 10, 15, 10, 10, 5, 30, 10, 10, 10, 5, 15, 10, 10]);
    expect(paid.flatMap((points, index) => (points === 30 ? [index + 1] : []))).toEqual([8, 23, 38]);
  });
});
