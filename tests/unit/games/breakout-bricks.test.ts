import { describe, expect, it } from 'vitest';
import { inkAt } from '../../../src/core/art';
import { blue, green, red } from '../../../src/core/color';
import { seconds } from '../../../src/core/field';
import { breakout } from '../../../src/games/breakout';
import { DEGREE, slantOf } from '../../../src/games/breakout/ball';
import { artOf } from '../../../src/games/breakout/brick-art';
import { buildWall, FEW_BRICKS } from '../../../src/games/breakout/bricks';
import { LEVELS } from '../../../src/games/breakout/levels';
import { DOWN, inFlight, scene, UP } from '../../support/breakout';

const brightness = (color: number) => red(color) + green(color) + blue(color);

/** Names a colour by which of its red, green and blue are strong. */
function hue(color: number) {
  const strong = [red, green, blue].map((channel) => Number(channel(color) > 160)).join('');
  return { 100: 'red', 110: 'yellow', '011': 'cyan', '010': 'green', '001': 'blue', 101: 'magenta' }[strong];
}

describe('level 1', () => {
  const { bricks } = breakout.start(1);

  it('is six rows of ten: red, yellow, cyan, green, blue, magenta', () => {
    const rows = [...new Set(bricks.map(({ y }) => y))].sort((a, b) => a - b);
    const hues = rows.map((row) => bricks.filter(({ y }) => y === row).map((brick) => hue(artOf(brick).color)));
    expect(hues).toEqual(['red', 'yellow', 'cyan', 'green', 'blue', 'magenta'].map((name) => Array(10).fill(name)));
  });

  it('gives each brick a light edge and a dark edge', () => {
    for (const art of bricks.map(artOf)) {
      expect(brightness(inkAt(art, 5, 0).color)).toBeGreaterThan(brightness(art.color));
      expect(brightness(inkAt(art, 5, art.height - 1).color)).toBeLessThan(brightness(art.color));
    }
  });
});

// biome-ignore format: Each scene is a picture.
describe('a ball among bricks', () => {
  it('breaks the brick that it meets for 100, and turns back', () => {
    const { state, ball, until, picture } = scene([
      'R=R=R=',
      'Y=Y=Y=',
      '......',
      '..o...'], 10);
    until(() => state.score);
    expect(picture()).toEqual([
      'R=R=R=',
      'Y=..Y=',
      '......',
      '......']);
    expect(state.score).toBe(100);
    expect([Math.sign(ball.headingX), Math.sign(ball.headingY)]).toEqual([1, DOWN]);
  });

  it('breaks both bricks at a seam with one reflection', () => {
    const { state, ball, until, picture } = scene([
      'R=R=R=',
      'Y=Y=Y=',
      '......',
      '.o....'], 30);
    until(() => state.score);
    expect(picture()).toEqual([
      'R=R=R=',
      '....Y=',
      '......',
      '......']);
    expect(slantOf(ball) / DEGREE).toBeCloseTo(30);
    expect(ball.headingY).toBeGreaterThan(0);
  });

  it("is not turned sideways by a neighbour's corner at a seam", () => {
    // The shift brings the ball's corner exactly to the point where the two bricks meet.
    const { state, ball, until } = scene([
      'R=R=',
      '....',
      '.o..'], 45, UP, -7.5);
    until(() => state.score);
    expect([Math.sign(ball.headingX), Math.sign(ball.headingY)]).toEqual([1, DOWN]);
  });

  it('turns sideways off the end of a brick', () => {
    const { state, ball, until, picture } = scene([
      '..G=',
      '..B=',
      '.o..'], 30, UP, -2);
    until(() => state.score);
    expect(picture()).toEqual([
      '..G=',
      '....',
      '....']);
    expect([Math.sign(ball.headingX), Math.sign(ball.headingY)]).toEqual([-1, UP]);
  });

  it('comes straight back out of an inside corner', () => {
    const { state, ball, until, picture } = scene([
      'R=R=',
      '..Y=',
      '.o..'], 45, UP, -7.5);
    until(() => state.score);
    expect(picture()).toEqual([
      '..R=',
      '....',
      '....']);
    expect([Math.sign(ball.headingX), Math.sign(ball.headingY)]).toEqual([-1, DOWN]);
  });

  it('cannot slip between two bricks that touch at a corner', () => {
    const { ball, until, posted } = scene([
      '#=..',
      '..#=',
      '.o..'], 45, UP, -7.5);
    until(() => posted('GoldWasHit').length);
    expect([Math.sign(ball.headingX), Math.sign(ball.headingY)]).toEqual([-1, DOWN]);
  });

  it('cracks silver twice, visibly, breaks it with the third hit, and never breaks gold', () => {
    const { state, until, posted, picture } = scene([
      'S=',
      'o.',
      '#='], 7);
    const looks = new Set();
    until(() => state.score || !looks.add(artOf(state.bricks[0])));
    expect(looks.size).toBe(3);
    expect(posted('BrickDidCrack')).toHaveLength(2);
    expect(posted('GoldWasHit')).toHaveLength(2);
    expect(state.score).toBe(100);
    expect(picture()).toEqual([
      '..',
      '..',
      '#=']);
  });

  it('sets off a chain of blasts that takes every brick it touches but gold', () => {
    const { step, picture } = scene([
      'R=R=R=R=R=',
      'Y=S=*=#=Y=',
      'C=*=C=C=C=',
      '..........',
      '..o.......'], 10);
    step(25);
    expect(picture()).toEqual([
      'R=......R=',
      '......#=Y=',
      '........C=',
      '..........',
      '..........']);
  });

  it('is nudged at its 64th idle bounce', () => {
    const { ball, until, posted } = scene([
      '#=#=#=',
      '#.o..#',
      '#=#=#='], 30);
    until(() => posted('BallWasNudged').length);
    expect(posted('GoldWasHit').length).toBeGreaterThanOrEqual(64);
    expect(new Set(posted('GoldWasHit').map(({ tick }) => tick)).size).toBeLessThanOrEqual(64);
    expect(Math.abs(Math.abs(slantOf(ball)) / DEGREE - 30)).toBeGreaterThan(7);
  });

  it('climbs in pitch through a rally, and starts again at the paddle', () => {
    const { state, ball, until, step, posted } = scene([
      'R=R=',
      'o...',
      'Y=Y='], 20);
    until(() => posted('BrickDidBreak').length === 2);
    Object.assign(ball, { x: state.paddle.x, y: 215, headingY: Math.abs(ball.headingY) });
    step(2);
    Object.assign(ball, { x: 55, y: 25 });
    until(() => posted('BrickDidBreak').length === 3);
    expect(posted('BrickDidBreak').map(({ streak }) => streak)).toEqual([0, 1, 0]);
    expect(breakout.cues.BrickDidBreak.sound.climb).toBeGreaterThan(0);
  });
});

describe('the end of a level', () => {
  it('crumbles the last few bricks after twelve seconds', () => {
    const { state, until, posted } = inFlight(32, 25, 30, UP);
    Object.assign(state, buildWall([`#=#=#=....${'R'.repeat(FEW_BRICKS)}`, '#....#', '#=#=#=']));
    expect(until(() => state.phase === 'cleared')).toBe(seconds(12));
    expect(posted('BrickDidBreak').map(({ value }) => value)).toEqual(Array(FEW_BRICKS).fill(100));
  });

  it('sends a capsule to a player who has broken nothing for seven seconds', () => {
    const { until, posted } = scene(['#=#=#=', '#.o..#', '#=#=#='], 30);
    expect(until(() => posted('CapsuleDidDrop').length)).toBe(seconds(7));
  });
});

describe('the levels', () => {
  it('are twelve, all different, and as wide as the arena', () => {
    expect(new Set(LEVELS.map(({ rows }) => rows.join())).size).toBe(12);
    expect(new Set(LEVELS.flatMap(({ rows }) => rows.map((row) => row.length)))).toEqual(new Set([20]));
  });

  it.each(LEVELS)('leave a way past the gold to every brick: $name', ({ rows }) => {
    const cells = [...rows, '.'.repeat(20)].map((row) => [...row.replaceAll('#=', '##')]);
    const flood = (row: number, column: number) => {
      if ('#~'.includes(cells[row]?.[column] ?? '#')) return;
      cells[row][column] = '~';
      for (const step of [-1, 1]) {
        flood(row + step, column);
        flood(row, column + step);
      }
    };
    flood(rows.length, 0);
    expect(cells.flat().join('')).toMatch(/^[#~]+$/);
  });

  it('refuse a letter that is no brick', () => {
    expect(() => buildWall(['R=Q='])).toThrow('no brick called "Q="');
  });
});
