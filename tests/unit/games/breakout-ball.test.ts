import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEFT_X, RIGHT_X, WALLS } from '../../../src/games/breakout/arena';
import { DEGREE, slantOf } from '../../../src/games/breakout/ball';
import { buildWall } from '../../../src/games/breakout/bricks';
import { flyBall } from '../../../src/games/breakout/flight';
import { LEVELS } from '../../../src/games/breakout/levels';
import { PADDLE_Y, RESTING_Y, reachOf } from '../../../src/games/breakout/paddle';
import type { Ball, Solid } from '../../../src/games/breakout/state';
import { BALL_RADIUS } from '../../../src/games/breakout/sweep';
import { DOWN, inFlight, scene, UP } from '../../support/breakout';

const between = (low: number, high: number) =>
  fc.integer({ min: low * 1000, max: high * 1000 }).map((thousandths) => thousandths / 1000);
/** Whole numbers and 45 degrees bring the ball exactly onto corners and seams. */
const degrees = fc.oneof(between(-90, 90), fc.constantFrom(-45, 45));
const vertical = fc.constantFrom(UP, DOWN);
/** Field units a tick. The game's fastest is under 5. */
const speed = fc.oneof(between(0.5, 6), between(6, 120));

const isInside = (ball: Ball, solid: Solid) =>
  Math.abs(ball.x - solid.x) < solid.width / 2 + BALL_RADIUS - 1e-4 &&
  Math.abs(ball.y - solid.y) < solid.height / 2 + BALL_RADIUS - 1e-4;

const isAllowed = (ball: Ball) => ball.headingX !== 0 && Math.abs(slantOf(ball)) < 75 * DEGREE;
const ignore = () => {};

describe('at any angle and speed, the ball', () => {
  it('stays in a cage one brick thick, whose bars meet only at corners, and keeps moving', () => {
    // biome-ignore format: The cage is a picture.
    const cage = [
      '..........',
      '...#=##...',
      '..#....#..',
      '.#...#..#.',
      '.#.o....#.',
      '..#..#=#..',
      '...##.....'];
    const shift = fc.oneof(between(-4, 4), fc.constantFrom(-4.5, -2.5, 2.5, 4.5));
    fc.assert(
      fc.property(degrees, vertical, speed, shift, (slant, way, distance, shiftX) => {
        const { state, ball } = scene(cage, slant, way, shiftX);
        let travelled = 0;
        for (let tick = 0; tick < 150; tick++) {
          flyBall(state, ball, distance, ignore);
          travelled += Math.hypot(ball.dx, ball.dy);
          if (ball.x < 40 || ball.x > 130 || ball.y < 30 || ball.y > 70) return false;
          if (!isAllowed(ball) || state.bricks.some((brick) => isInside(ball, brick))) return false;
        }
        return travelled > 30;
      }),
      { numRuns: 200 },
    );
  });

  it('is never inside a brick or a wall of any level, nor flat or vertical', () => {
    fc.assert(
      fc.property(fc.constantFrom(...LEVELS), between(13, 307), degrees, speed, ({ rows }, x, slant, distance) => {
        const { state, ball } = inFlight(x, 160, slant, UP);
        Object.assign(state, buildWall(rows));
        state.paddle.netTicks = 1;
        for (let tick = 0; tick < 200; tick++) {
          flyBall(state, ball, distance, ignore);
          if (!ball.alive || !isAllowed(ball) || WALLS.some((wall) => isInside(ball, wall))) return false;
          if (state.bricks.some((brick) => brick.alive && isInside(ball, brick))) return false;
        }
        return true;
      }),
      { numRuns: 150 },
    );
  });

  it('takes the same path in one long stride as in many short ones', () => {
    fc.assert(
      fc.property(between(13, 307), degrees, (x, slant) => {
        const [long, short] = [1, 100].map((strides) => {
          const { state, ball } = inFlight(x, 130, slant, UP);
          Object.assign(state, buildWall(LEVELS[5].rows));
          for (let stride = 0; stride < strides; stride++) flyBall(state, ball, 150 / strides, ignore);
          return ball;
        });
        expect(Math.hypot(long.x - short.x, long.y - short.y)).toBeLessThan(1e-6);
      }),
      { numRuns: 60 },
    );
  });

  it('is turned back by the paddle under it', () => {
    fc.assert(
      fc.property(between(-0.99, 0.99), between(-70, 70), speed, (grip, slant, distance) => {
        const { state, ball } = inFlight(0, RESTING_Y - 20, slant, DOWN);
        ball.x = state.paddle.x + grip * reachOf(state.paddle) - (20 * ball.headingX) / ball.headingY;
        while (ball.alive && state.pace.paddleHits === 0) flyBall(state, ball, distance, ignore);
        expect(ball.alive && isAllowed(ball)).toBe(true);
        expect(ball.grip).toBeCloseTo(grip);
      }),
    );
  });

  it('bounces once when the paddle jumps onto it, even against a wall', () => {
    const x = fc.oneof(between(13, 307), fc.constantFrom(LEFT_X + BALL_RADIUS, RIGHT_X - BALL_RADIUS));
    fc.assert(
      fc.property(x, between(RESTING_Y, PADDLE_Y + 5), degrees, between(-20, 20), (ballX, ballY, slant, offset) => {
        const { state, ball, step, posted } = inFlight(ballX, ballY, slant, DOWN);
        state.paddle.x = ballX < 160 ? 280 : 40;
        step(20, 0, Math.max(0, Math.round(ballX + offset)));
        expect(posted('PaddleWasHit')).toHaveLength(1);
        expect(ball.y).toBeLessThan(RESTING_Y - 10);
        expect(WALLS.some((wall) => isInside(ball, wall))).toBe(false);
      }),
    );
  });
});

describe('the paddle', () => {
  it('sends the ball flatter the further from its middle they meet, and never straight up', () => {
    const slants = [-23, -12, -4, 0, 4, 12, 23].map((offset) => {
      const { ball, step } = inFlight(160 + offset, RESTING_Y, 20, DOWN);
      step();
      return slantOf(ball) / DEGREE;
    });
    expect(slants).toEqual(slants.toSorted((a, b) => a - b));
    expect(slants[0]).toBeLessThan(-55);
    expect(slants[0]).toBeCloseTo(-slants[6]);
    expect(Math.min(...slants.map(Math.abs))).toBeGreaterThan(5);
  });
});
