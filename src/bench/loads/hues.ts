import { type Color, mix } from '../../core/color';

const WHEEL: readonly Color[] = [0xff4060, 0xffd040, 0x40ff90, 0x40e0ff, 0x6070ff, 0xff60e0];

/** `count` different bright colours, once round the wheel. */
export function hues(count: number): Color[] {
  return Array.from({ length: count }, (_, index) => {
    const along = (index / count) * WHEEL.length;
    const from = Math.floor(along);
    return mix(WHEEL[from], WHEEL[(from + 1) % WHEEL.length], along - from);
  });
}
