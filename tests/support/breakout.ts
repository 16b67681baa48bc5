import { breakout } from '../../src/games/breakout';
import { CEILING_Y, LEFT_X } from '../../src/games/breakout/arena';
import { aimBall, DEGREE } from '../../src/games/breakout/ball';
import { buildWall, CELL } from '../../src/games/breakout/bricks';
import { BRICK_LETTERS } from '../../src/games/breakout/kinds';
import { play } from './play';

export const UP = -1;
export const DOWN = 1;

/** A game with its first ball in flight at a spot, heading so many degrees right of the vertical. */
export function inFlight(x: number, y: number, degrees: number, vertical: number, seed = 1) {
  const game = play(breakout, seed);
  const [ball] = game.state.balls;
  game.state.phase = 'playing';
  Object.assign(ball, { x, y, restTicks: 0 });
  aimBall(ball, degrees * DEGREE, vertical);
  return { ...game, ball };
}

/**
 * A game whose bricks are these rows, written as a level is, with `o` for the ball. Spare bricks far to the
 * right keep the level from ending. `picture` gives the rows as they stand now, without the ball.
 */
export function scene(rows: string[], degrees: number, vertical = UP, shiftX = 0) {
  const row = rows.findIndex((text) => text.includes('o'));
  const x = LEFT_X + (rows[row].indexOf('o') + 0.5) * CELL.width + shiftX;
  const game = inFlight(x, CEILING_Y + (row + 0.5) * CELL.height, degrees, vertical);
  const drawn = buildWall(rows.map((text) => text.replace('o', '.'))).bricks;
  const spare = buildWall(Array(8).fill(`${'.'.repeat(19)}R`)).bricks;
  game.state.bricks = [...drawn, ...spare].sort((a, b) => a.y - b.y);
  game.state.bricksLeft = spare.length + buildWall(rows.map((text) => text.replace(/o|#=?/g, '.'))).bricksLeft;

  function picture() {
    const cells = rows.map((text) => [...'.'.repeat(text.length)]);
    for (const { alive, kind, x, y, width } of drawn) {
      const written = BRICK_LETTERS[kind].padEnd(width / CELL.width, '=');
      const column = (x - width / 2 - LEFT_X) / CELL.width;
      if (alive) cells[Math.floor((y - CEILING_Y) / CELL.height)].splice(column, written.length, ...written);
    }
    return cells.map((line) => line.join(''));
  }
  return { ...game, picture };
}
