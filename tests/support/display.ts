import { noise } from '../../src/core/random';

/** The times between a display's frames, when each timestamp is off by up to `jitterMs`. */
export function frameTimes(hertz: number, frames: number, jitterMs: number): number[] {
  const stamp = (frame: number) => (frame * 1000) / hertz + (noise(frame, 7) * 2 - 1) * jitterMs;
  return Array.from({ length: frames }, (_, frame) => stamp(frame + 1) - stamp(frame));
}
