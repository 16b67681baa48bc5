/** Every game plays on the same field: x runs right, y runs down, z rises toward the viewer. */
export const FIELD_WIDTH = 320;
export const FIELD_HEIGHT = 240;

export const TICKS_PER_SECOND = 60;

/** A duration in seconds, as whole ticks. */
export function seconds(duration: number): number {
  return Math.round(duration * TICKS_PER_SECOND);
}

/** A rate per second, as an amount per tick. */
export function perSecond(rate: number): number {
  return rate / TICKS_PER_SECOND;
}
