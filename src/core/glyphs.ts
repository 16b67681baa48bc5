import { type Art, defineArt } from './art';
import { WHITE } from './color';

const PALETTE = { '#': { color: WHITE, thickness: 1, glow: 1 } };
const DIGIT_WIDTH = 3;
export const DIGIT_PITCH = DIGIT_WIDTH + 1;

const SHEET = [
  '###..#..##..##..#.#.###..##.###.###.###',
  '#.#.##....#...#.#.#.#...#.....#.#.#.#.#',
  '#.#..#...#...#..###.##..###..#..###.###',
  '#.#..#..#.....#...#...#.#.#..#..#.#...#',
  '###.###.###.##....#.##..###..#..###.##.',
];

/** White digits from 0 to 9, to be tinted. */
export const DIGITS: readonly Art[] = Array.from({ length: 10 }, (_, digit) =>
  defineArt(
    PALETTE,
    SHEET.map((row) => row.slice(digit * DIGIT_PITCH, digit * DIGIT_PITCH + DIGIT_WIDTH)),
  ),
);
