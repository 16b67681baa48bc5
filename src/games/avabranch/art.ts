import { type Art, defineArt, type Palette } from '../../core/art';
import { type Color, mix, WHITE } from '../../core/color';

export const BLOCK_COLOR = 0xd24dff;
export const BONUS_COLOR = 0xffd98a;
export const ROAD_COLOR = 0x2ad4ff;
export const NIGHT = 0x0c0624;

interface Hue {
  readonly name: string;
  readonly color: Color;
  /** The character that looks like `mark`. */
  readonly symbol: string;
  readonly mark: readonly string[];
  /** What its orb does to living lines: a thick bar, a pinched one, a bolt or an hourglass. */
  readonly effectMark: readonly string[];
}

export const HUES: readonly Hue[] = [
  {
    name: 'Red',
    color: 0xff3b4e,
    symbol: '▲',
    mark: ['..x..', '.xxx.', '.xxx.', 'xxxxx', 'xxxxx'],
    effectMark: ['xxxxxxx', '.xxxxx.', '.xxxxx.', '.xxxxx.', '.xxxxx.', '.xxxxx.', 'xxxxxxx'],
  },
  {
    name: 'Yellow',
    color: 0xffd22e,
    symbol: '◆',
    mark: ['..x..', '.xxx.', 'xxxxx', '.xxx.', '..x..'],
    effectMark: ['...x...', '...x...', 'x..x..x', '.x.x.x.', 'x..x..x', '...x...', '...x...'],
  },
  {
    name: 'Green',
    color: 0x35f07a,
    symbol: '□',
    mark: ['xxxxx', 'x...x', 'x...x', 'x...x', 'xxxxx'],
    effectMark: ['....xx.', '...xx..', '..xx...', '.xxxxx.', '...xx..', '..xx...', '.xx....'],
  },
  {
    name: 'Blue',
    color: 0x3d9bff,
    symbol: '×',
    mark: ['x...x', '.x.x.', '..x..', '.x.x.', 'x...x'],
    effectMark: ['.xxxxx.', '.x...x.', '..x.x..', '...x...', '..xxx..', '.xxxxx.', '.xxxxx.'],
  },
];

export const LINE_COLORS: readonly Color[] = HUES.map(({ color }) => color);

const HEAD = [
  '..-----..',
  '.-#####-.',
  '-##+++##-',
  '-#+++++#-',
  '-#+++++#-',
  '-#+++++#-',
  '-##+++##-',
  '.-#####-.',
  '..-----..',
];

const ORB = [
  '.....-----.....',
  '...--#####--...',
  '..-##+++++##-..',
  '.-#+++++++++#-.',
  '.-#+++++++++#-.',
  '-#+++++++++++#-',
  '-#+++++++++++#-',
  '-#+++++++++++#-',
  '-#+++++++++++#-',
  '-#+++++++++++#-',
  '.-#+++++++++#-.',
  '.-#+++++++++#-.',
  '..-##+++++##-..',
  '...--#####--...',
  '.....-----.....',
];

/** A bright bead with a dark mark. */
function headInks(color: Color): Palette {
  return {
    '-': { color, thickness: 5, glow: 0.5 },
    '#': { color: mix(color, WHITE, 0.2), thickness: 7 },
    '+': { color: mix(color, WHITE, 0.45), thickness: 8 },
    x: { color: NIGHT, thickness: 8 },
  };
}

/** A shining ring around a dark heart with a bright mark, so that it is never taken for a head. */
function orbInks(color: Color): Palette {
  return {
    '-': { color, thickness: 3, glow: 1 },
    '#': { color: mix(color, WHITE, 0.15), thickness: 5, glow: 0.7 },
    '+': { color: mix(color, NIGHT, 0.75), thickness: 3 },
    x: { color: WHITE, thickness: 4 },
  };
}

/** Prints a square mark on the middle of a square body. */
function stamp(body: readonly string[], mark: readonly string[]): string[] {
  const margin = (body.length - mark.length) / 2;
  return body.map((cells, row) =>
    [...cells].map((cell, column) => (mark[row - margin]?.[column - margin] === 'x' ? 'x' : cell)).join(''),
  );
}

/** Art takes the colour of its commonest ink, but these must have a halo of their line's colour. */
function defineBead(color: Color, inks: (color: Color) => Palette, rows: readonly string[]): Art {
  return { ...defineArt(inks(color), rows), color };
}

export const HEAD_ART: readonly Art[] = HUES.map(({ color, mark }) => defineBead(color, headInks, stamp(HEAD, mark)));
export const REVIVAL_ORB_ART: readonly Art[] = HUES.map(({ color, mark }) =>
  defineBead(color, orbInks, stamp(ORB, mark)),
);
export const EFFECT_ORB_ART: readonly Art[] = HUES.map(({ color, effectMark }) =>
  defineBead(color, orbInks, stamp(ORB, effectMark)),
);

export const TIMES_ART: Art = defineArt({ '#': { color: WHITE, thickness: 1, glow: 1 } }, ['#.#', '.#.', '#.#']);

export const ICON_ART: Art = defineArt(
  {
    r: { color: LINE_COLORS[0], thickness: 3, glow: 0.8 },
    y: { color: LINE_COLORS[1], thickness: 3, glow: 0.8 },
    o: { color: WHITE, thickness: 5, glow: 1 },
  },
  [
    '.rr......yy.',
    'roor....yooy',
    'roor....yooy',
    '.rr......yy.',
    '.rrr....yyy.',
    '..rrr..yyy..',
    '...rrryyy...',
    '....rryy....',
    '....rryy....',
    '....rryy....',
  ],
);
