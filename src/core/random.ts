/** A random stream as plain data, so that it is copied and hashed with the state that holds it. */
export interface Random {
  cursor: number;
}

const UINT32_RANGE = 0x1_0000_0000;
const GOLDEN_STEP = 0x9e3779b9;

/** Spreads each bit of a 32-bit integer over all the others. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** A whole number below 2 to the 32. Each step is reversible, so a change to any one character always changes it. */
export function scrambleText(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = scramble(sum + text.charCodeAt(index));
  return sum >>> 0;
}

export function createRandom(seed: number): Random {
  return { cursor: scramble(seed | 0) };
}

/** The next number in [0, 1). */
export function nextRandom(random: Random): number {
  random.cursor = (random.cursor + GOLDEN_STEP) | 0;
  return (scramble(random.cursor) >>> 0) / UINT32_RANGE;
}

export function randomBetween(random: Random, low: number, high: number): number {
  return low + nextRandom(random) * (high - low);
}

/** A whole number from 0 to `count - 1`. */
export function randomIndex(random: Random, count: number): number {
  return Math.floor(nextRandom(random) * count);
}

export function chance(random: Random, probability: number): boolean {
  return nextRandom(random) < probability;
}

/** A fixed number in [0, 1) for two integers: variety for drawing and bots, which may not use a stream. */
export function noise(index: number, channel: number): number {
  return (scramble((scramble(index + 1) + Math.imul(channel, GOLDEN_STEP)) | 0) >>> 0) / UINT32_RANGE;
}
