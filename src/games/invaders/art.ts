import { type Art, defineArt, type Palette } from '../../core/art';
import { type Color, mix, WHITE } from '../../core/color';

export const MOTH_COLOR = 0xff5ad1;
export const BEETLE_COLOR = 0x38d9ff;
export const JELLY_COLOR = 0x9dff4a;
export const CANNON_COLOR = 0x45ffc8;
export const SHIELD_COLOR = 0x1fbf9a;
export const SAUCER_COLOR = 0xff4466;
export const SHOT_COLOR = 0xb8fff0;
export const BOMB_COLOR = 0xffb21e;

/** A thick body with a bright ridge, thin dark limbs, and sunken eyes that shine. */
function creature(color: Color): Palette {
  return {
    '#': { color, thickness: 5 },
    '+': { color: mix(color, WHITE, 0.45), thickness: 7 },
    '-': { color: mix(color, 0x201050, 0.35), thickness: 2 },
    o: { color: WHITE, thickness: 4, glow: 1 },
    x: { color: 0x140a2e, thickness: 3 },
  };
}

const MOTH: readonly Art[] = [
  defineArt(creature(MOTH_COLOR), [
    '...-...-...',
    '-...-.-...-',
    '--.#+++#.--',
    '--##+++##--',
    '.-#ox+xo#-.',
    '..#######..',
    '.--.###.--.',
    '.-...#...-.',
    '.....-.....',
  ]),
  defineArt(creature(MOTH_COLOR), [
    '..-.....-..',
    '...--.--...',
    '...#+++#...',
    '.-##+++##-.',
    '--#xo+ox#--',
    '--#######--',
    '--..###..--',
    '-....#....-',
    '....-.-....',
  ]),
];

const BEETLE: readonly Art[] = [
  defineArt(creature(BEETLE_COLOR), [
    '....#+++#....',
    '-..##+++##..-',
    '-.#########.-',
    '--##xooox##--',
    '..##xoxox##..',
    '--#########--',
    '-..##.#.##..-',
    '...-.....-...',
    '....-...-....',
  ]),
  defineArt(creature(BEETLE_COLOR), [
    '....#+++#....',
    '...##+++##...',
    '-.#########.-',
    '.-##xooox##-.',
    '..##xoxox##..',
    '.-#########-.',
    '-..##.#.##..-',
    '-..-.....-..-',
    '..-.......-..',
  ]),
];

const JELLY: readonly Art[] = [
  defineArt(creature(JELLY_COLOR), [
    '....#####....',
    '..##+++++##..',
    '.###+++++###.',
    '##ox#xox#xo##',
    '#############',
    '.##.##.##.##.',
    '.-..-...-..-.',
    '..-..-.-..-..',
    '.-..-...-..-.',
  ]),
  defineArt(creature(JELLY_COLOR), [
    '....#####....',
    '..##+++++##..',
    '.###+++++###.',
    '##xo#xox#ox##',
    '#############',
    '.##.##.##.##.',
    '..-..-.-..-..',
    '.-..-...-..-.',
    '-..-.....-..-',
  ]),
];

/** Two frames for each kind, from the top of the formation down. */
export const INVADER_ART: readonly (readonly Art[])[] = [MOTH, BEETLE, JELLY];

export const CANNON_ART: Art = defineArt({ ...creature(CANNON_COLOR), '=': { color: 0xe8fff8, thickness: 3 } }, [
  '.......=.......',
  '.......=.......',
  '......===......',
  '.-...#+o+#...-.',
  '.#..##+o+##..#.',
  '.#####+++#####.',
  '###x#######x###',
  '##-----------##',
  '.--.........--.',
]);

export const SAUCER_ART: Art = defineArt(
  { ...creature(SAUCER_COLOR), '*': { color: 0xffe9a0, thickness: 9, glow: 1 } },
  [
    '.......*****.......',
    '.....++*****++.....',
    '..###+++++++++###..',
    '-#################-',
    '--o##o##o#o##o##o--',
    '...-###########-...',
    '......--...--......',
  ],
);

export const SHIELD_ART: Art = defineArt(
  {
    '#': { color: SHIELD_COLOR, thickness: 6 },
    '+': { color: 0x7dffd8, thickness: 8 },
    '-': { color: 0x127a78, thickness: 4 },
  },
  [
    '........++++++++++........',
    '.....++++++++++++++++.....',
    '...####################...',
    '..######################..',
    '.########################.',
    '.########################.',
    '##########################',
    '##########################',
    '##########################',
    '#########........#########',
    '-------............-------',
    '------..............------',
    '------..............------',
  ],
);

export const SHOT_ART: Art = defineArt({ '#': { color: SHOT_COLOR, thickness: 1.5, glow: 1 } }, [...'######']);

const FIRE: Palette = {
  '#': { color: BOMB_COLOR, thickness: 2, glow: 1 },
  o: { color: 0xfff6d0, thickness: 3, glow: 1 },
};

/** Two frames for each kind of bomb: the seeker, the zigzag and the heavy one. */
export const BOMB_ART: readonly (readonly Art[])[] = [
  [
    defineArt(FIRE, ['#.#', '.#.', '.#.', '#o#', '#o#', '#o#', '.o.']),
    defineArt(FIRE, ['.#.', '#.#', '.#.', '#o#', '#o#', '#o#', '.o.']),
  ],
  [
    defineArt(FIRE, ['..#', '.##', '#o.', '#o#', '.o#', '#o.', 'o..']),
    defineArt(FIRE, ['#..', '##.', '.o#', '#o#', '#o.', '.o#', '..o']),
  ],
  [
    defineArt(FIRE, ['.#.', '###', '#o#', 'ooo', 'ooo', '#o#', '.#.']),
    defineArt(FIRE, ['#.#', '.#.', '#o#', 'ooo', 'ooo', '#o#', '###']),
  ],
];
