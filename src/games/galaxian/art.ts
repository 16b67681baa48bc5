import { type Art, defineArt, type Palette } from '../../core/art';
import { type Color, mix, WHITE } from '../../core/color';

// Orange belongs to enemy fire alone, and green to the player.

export const SHIP_COLOR = 0x62f08a;
export const SHOT_COLOR = 0xb4ffc8;
export const BULLET_COLOR = 0xff8a14;
export const ARMOUR_COLOR = 0x9cb8e8;
/** The blue diamond, the purple swallow, the red box kite and the flagship's white pinwheel. */
export const KITE_COLORS: readonly Color[] = [0x38a8ff, 0xc064ff, 0xff3860, 0xe4ecff];

/** Thin cloth, lit on one side and shaded on the other, over thick spars that meet in a shining hub. */
function sail(color: Color): Palette {
  return {
    '#': { color, thickness: 1.5, glow: 0.4 },
    '-': { color: mix(color, 0x101a50, 0.42), thickness: 0.8, glow: 0.4 },
    '+': { color: mix(color, WHITE, 0.5), thickness: 2.8, glow: 0.4 },
    x: { color: 0x141438, thickness: 3.6 },
    o: { color: WHITE, thickness: 5, glow: 1 },
  };
}

/** The second frame is the first in a mirror, so the cloth seems to catch the light as it flutters. */
function fluttering(color: Color, rows: readonly string[]): readonly Art[] {
  const mirrored = rows.map((row) => [...row].reverse().join(''));
  return [defineArt(sail(color), rows), defineArt(sail(color), mirrored)];
}

/** Two frames for each kind, nose up. */
export const KITE_ART: readonly (readonly Art[])[] = [
  fluttering(KITE_COLORS[0], [
    '......+......',
    '....##+--....',
    '..####x----..',
    '+++++xox+++++',
    '.-----x#####.',
    '..----+####..',
    '...---+###...',
    '....--+##....',
    '.....-+#.....',
    '......+......',
    '.....##......',
  ]),
  fluttering(KITE_COLORS[1], [
    '.......+.......',
    '.....++x++.....',
    '...++#xox#++...',
    '.++####x####++.',
    '+###--#+#--###+',
    '##--...+...--##',
    '#-....#+#....-#',
    '-....##.##....-',
    '.....#...#.....',
    '....-....-.....',
    '....-.....-....',
  ]),
  fluttering(KITE_COLORS[2], [
    '.+++++++++++.',
    '.+####+----+.',
    '.+####+----+.',
    '..+...x...+..',
    '..+..xox..+..',
    '..+...x...+..',
    '.+----+####+.',
    '.+----+####+.',
    '.+++++++++++.',
    '..#...#...#..',
    '.#...#...#...',
  ]),
  fluttering(KITE_COLORS[3], [
    '.......+.......',
    '.......+#......',
    '.......+##.....',
    '.......+###....',
    '...#-..+##-....',
    '..###-.+#-.....',
    '.#####xox......',
    '++++++ooo++++++',
    '......xox#####.',
    '.....-#+.-###..',
    '....-##+..-#...',
    '....###+.......',
    '.....##+.......',
    '......#+.......',
    '.......+.......',
  ]),
];

/** Each digit is the plate that is there with that much armour or more: the arc widens, then doubles. */
// biome-ignore format: The rows are a picture.
const ARMOUR_SHEET = [
  '4...............4',
  '44.............44',
  '833...........338',
  '.8332.......2338.',
  '..7722111112277..',
  '....666555666....',
];
const MAX_ARMOUR = 8;
const OUTER_LAYER = 5;

function plateSymbol(plate: number, armour: number): string {
  if (plate > armour) return '.';
  return plate < OUTER_LAYER ? '#' : '-';
}

/** An arc of plates for each amount of armour from 1 up. */
export const ARMOUR_ART: readonly Art[] = Array.from({ length: MAX_ARMOUR }, (_, index) =>
  defineArt(
    { '#': { color: ARMOUR_COLOR, thickness: 1.5, glow: 0.6 }, '-': { color: 0x4868b0, thickness: 1, glow: 0.6 } },
    ARMOUR_SHEET.map((row) => row.replace(/\d/g, (plate) => plateSymbol(Number(plate), index + 1))),
  ),
);

/** A twin-hulled cutter, with a gun in each blade. */
export const SHIP_ART: Art = defineArt(
  {
    '#': { color: SHIP_COLOR, thickness: 4 },
    '=': { color: 0xeef8ff, thickness: 2.5 },
    '+': { color: 0xc8ffd8, thickness: 6 },
    '-': { color: 0x1c8c6c, thickness: 2 },
    x: { color: 0x101c48, thickness: 6.5 },
    o: { color: WHITE, thickness: 8, glow: 1 },
  },
  [
    '...=.......=...',
    '...=.......=...',
    '..==.......==..',
    '..=#.......#=..',
    '.==#.......#==.',
    '.=##..+++..##=.',
    '.=##-+xox+-##=.',
    '==###+xox+###==',
    '=####++x++####=',
    '=#--##+++##--#=',
    '=-..-#####-..-=',
    '-....-#.#-....-',
  ],
);

export const SHOT_ART: Art = defineArt({ '#': { color: SHOT_COLOR, thickness: 1, glow: 1 } }, [...'#######']);

/** Round, large and the only orange in the sky. */
export const BULLET_ART: Art = defineArt(
  {
    '#': { color: BULLET_COLOR, thickness: 3, glow: 1 },
    '+': { color: 0xffc83c, thickness: 3.8, glow: 1 },
    o: { color: WHITE, thickness: 4.6, glow: 1 },
  },
  ['.####.', '##++##', '#+oo+#', '#+oo+#', '##++##', '.####.'],
);
