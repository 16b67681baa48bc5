import { type Art, defineArt, type Palette } from '../../core/art';
import { type Color, mix, WHITE } from '../../core/color';
import { NIGHT } from './art';
import { CELL, variantOf } from './bricks';
import { BLAST, GOLD, SILVER } from './kinds';
import type { Brick } from './state';

/** By kind: red, yellow, cyan, green, blue, magenta, silver, gold, blast. */
export const BRICK_COLORS: readonly Color[] = [
  0xf5304f, 0xffd426, 0x1fd6ee, 0x35dd62, 0x3866ff, 0xe23ce8, 0x939dbd, 0xf0a818, 0xff7a1a,
];

/** The gap between the pictures of two bricks that touch. */
const MORTAR = 2;
/** Lower than the ball, so that no brick hides it from a tilted camera. */
const THICKNESS = 6;
const WIDTHS = [CELL.width - MORTAR, 2 * CELL.width - MORTAR];
/** The rows of the raised face, inside the light and dark edges. */
const FACE_ROWS = CELL.height - MORTAR - 2;

/** The ink at a cell of the face, whose `column` counts from the middle. */
type Pattern = (column: number, row: number, halfWidth: number) => string;

function paletteOf(kind: number): Palette {
  const color = BRICK_COLORS[kind];
  return {
    '#': { color, thickness: THICKNESS },
    '=': { color: mix(color, WHITE, 0.25), thickness: THICKNESS },
    '+': { color: mix(color, WHITE, 0.6), thickness: THICKNESS - 2, glow: 0.2 },
    '-': { color: mix(color, NIGHT, 0.4), thickness: THICKNESS - 2, glow: 0.15 },
    x: { color: mix(color, NIGHT, 0.85), thickness: THICKNESS - 3 },
    o: { color: 0xffb84a, thickness: THICKNESS + 1, glow: 1 },
  };
}

/** A face with a light edge above and to its left, and a dark edge below and to its right. */
function bevelled(kind: number, width: number, pattern: Pattern): Art {
  const halfWidth = (width - 3) / 2;
  const face = Array.from({ length: FACE_ROWS }, (_, row) => {
    const cells = Array.from({ length: width - 2 }, (_, cell) => pattern(cell - halfWidth, row, halfWidth));
    return `+${cells.join('')}-`;
  });
  return defineArt(paletteOf(kind), ['+'.repeat(width), ...face, '-'.repeat(width)]);
}

const glossy: Pattern = (_column, row) => (row < 2 ? '=' : '#');

/** Polished bars, each lit from the left. */
const ribbed: Pattern = (column, _row, halfWidth) => '##-++'[(column + halfWidth) % 5];

/** Arrows that burst outward from a hot core. */
const charged: Pattern = (column, row) => {
  const along = Math.abs(column) + Math.abs(row - (FACE_ROWS - 1) / 2);
  return along < 4 ? 'o' : along % 4 >= 2 ? '#' : 'x';
};

/** How far a crack strays sideways on each row. */
const CRACK_PATH = [1, 0, 1, -1, -2, -1];
/** Where cracks run after no hit, one and two, as shares of the way from the middle to the end. */
const CRACKS = [[], [0], [0, -0.55, 0.6]];

function riveted(hits: number): Pattern {
  return (column, row, halfWidth) => {
    const cracked = CRACKS[hits].some((at) => Math.abs(column - at * halfWidth - CRACK_PATH[row] + 0.1) < 0.8);
    const rivet = Math.abs(column) === halfWidth - 1 && (row === 1 || row === FACE_ROWS - 2);
    return cracked || rivet ? 'x' : glossy(column, row, halfWidth);
  };
}

const PATTERNS: Readonly<Record<number, Pattern>> = { [SILVER]: riveted(0), [GOLD]: ribbed, [BLAST]: charged };

/** Undamaged bricks, by variant. */
export const BRICK_ART: readonly Art[] = WIDTHS.flatMap((width) =>
  BRICK_COLORS.map((_, kind) => bevelled(kind, width, PATTERNS[kind] ?? glossy)),
);

/** Silver after one hit and after two, each as a half brick and whole. */
const CRACKED_ART = [1, 2].map((hits) => WIDTHS.map((width) => bevelled(SILVER, width, riveted(hits))));

export function artOf(brick: Brick): Art {
  return brick.cracks > 0 ? CRACKED_ART[brick.cracks - 1][brick.width / CELL.width - 1] : BRICK_ART[variantOf(brick)];
}
