// The built-in sine, power and their kin give different bits in different engines. These use
// arithmetic and square roots alone, so a run ends the same way in every browser.

export const TAU = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** Moves `value` toward `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return clamp(target, value - step, value + step);
}

/** The remainder in [0, size), for negative values too. */
export function wrap(value: number, size: number): number {
  return value - Math.floor(value / size) * size;
}

/** Eases 0..1 in and out, and holds outside that range. */
export function smooth(amount: number): number {
  const t = clamp(amount, 0, 1);
  return t * t * (3 - 2 * t);
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Taylor series on the quarter turn either side of zero; right to 1e-7. */
export function sine(radians: number): number {
  const turned = wrap(radians + QUARTER_TURN, TAU) - QUARTER_TURN;
  const x = turned > QUARTER_TURN ? Math.PI - turned : turned;
  const xx = x * x;
  return x * (1 - (xx / 6) * (1 - (xx / 20) * (1 - (xx / 42) * (1 - (xx / 72) * (1 - xx / 110)))));
}

export function cosine(radians: number): number {
  return sine(radians + QUARTER_TURN);
}

/** The direction of (x, y) in radians, clockwise on the field from +x; right to 1e-5. */
export function angleOf(x: number, y: number): number {
  if (y === 0) return x < 0 ? Math.PI : 0;
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * QUARTER_TURN - arctangent(x / y);
  return arctangent(y / x) + (x < 0 ? Math.sign(y) * Math.PI : 0);
}

/** For slopes within ±1. Halving the angle first makes a short series enough. */
function arctangent(slope: number): number {
  const t = slope / (1 + length(1, slope));
  const tt = t * t;
  return 2 * t * (1 - tt * (1 / 3 - tt * (1 / 5 - tt * (1 / 7 - tt * (1 / 9 - tt / 11)))));
}
