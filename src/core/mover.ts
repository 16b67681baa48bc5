/** Something that moves. `dx` and `dy` are how far it went this tick; the Scene interpolates with them. */
export interface Mover {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/** Spread it after another field: in V8, pool members that open with a spread do not share a fast layout. */
export function createMover(x = 0, y = 0): Mover {
  return { x, y, dx: 0, dy: 0 };
}

export function moveBy(mover: Mover, dx: number, dy: number): void {
  mover.x += dx;
  mover.y += dy;
  mover.dx = dx;
  mover.dy = dy;
}

export function moveTo(mover: Mover, x: number, y: number): void {
  mover.dx = x - mover.x;
  mover.dy = y - mover.y;
  mover.x = x;
  mover.y = y;
}

/** Puts a mover somewhere without travelling, as a spawn or a wrap does, so that it is drawn there at once. */
export function place(mover: Mover, x: number, y: number): void {
  mover.x = x;
  mover.y = y;
  halt(mover);
}

/** A mover that sits out a tick must be halted, or it is drawn shivering. */
export function halt(mover: Mover): void {
  mover.dx = 0;
  mover.dy = 0;
}
