import { describe, expect, it } from 'vitest';
import { browserName } from '../../../src/bench/device';
import { capacityOf, verdict } from '../../../src/bench/findings';
import { quantile } from '../../../src/bench/stats';
import { result } from './support';

it('interpolates quantiles of values in any order', () => {
  expect([0, 0.5, 0.75, 1].map((share) => quantile([100, 9, 20, 10], share))).toEqual([9, 15, 40, 100]);
});

it('gives only a bound for a capacity beyond the counts measured', () => {
  const climb = (...times: number[]) => times.map((ms, step) => result('swarm', 100 * (step + 1), '2d', ms));
  expect(capacityOf(climb(1, 2))).toEqual({ count: 200, bound: 'over' });
  expect(capacityOf(climb(20, 40))).toEqual({ count: 100, bound: 'under' });
});

describe('the verdict', () => {
  const game = (flatMs: number, deepMs: number) => [
    result('invaders', 0, '2d', flatMs),
    result('invaders', 0, '3d', deepMs),
    result('invaders', 0, 'null', 0),
  ];

  it.each([
    [3, 8, /^Either renderer suits/],
    [3, 40, /^2D suits .* while 3D takes 40\.0 ms/],
    [25, 9, /^3D suits .* while 2D takes 25\.0 ms/],
    [25, 90, /^No renderer .* 2D comes nearest/],
  ])('for games at %d ms in 2D and %d ms in 3D', (flatMs, deepMs, sentence) => {
    expect(verdict([...game(flatMs, deepMs), result('swarm', 8000, '3d', 300)])).toMatch(sentence);
  });

  it('goes by the worst game', () => {
    expect(verdict([...game(3, 8), result('breakout', 0, '3d', 30)])).toMatch(/^2D suits/);
  });

  it('goes by the lightest load when no game was run, and speaks only of the renderer that was', () => {
    const climb = [result('swarm', 500, '3d', 40), result('swarm', 125, '3d', 10)];
    expect(verdict(climb)).toBe('3D suits this device: it holds 60 frames a second in the lightest loads.');
    expect(verdict(climb.slice(0, 1))).toMatch(/^3D misses/);
  });
});

it.each([
  ['Mozilla/5.0 AppleWebKit/537.36 Chrome/156.0.0.0 Safari/537.36', 'Chrome 156'],
  ['Mozilla/5.0 AppleWebKit/537.36 Chrome/156.0.0.0 Safari/537.36 Edg/155.0', 'Edge 155'],
  ['Mozilla/5.0 (X11; rv:150.0) Gecko/20100101 Firefox/150.0', 'Firefox 150'],
  ['Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/26.1 Mobile/15E148 Safari/604.1', 'Safari 26'],
])('names the browser in %s', (userAgent, name) => {
  expect(browserName(userAgent)).toBe(name);
});
