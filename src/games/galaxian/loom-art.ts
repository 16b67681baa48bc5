import { type Art, defineArt, type Ink } from '../../core/art';
import { WHITE } from '../../core/color';

export const HULL_COLOR = 0x6a62d8;
export const CORE_COLOR = 0xff6ee0;
export const TURRET_INK: Ink = { color: 0xffffff, thickness: 2, glow: 0.6 };

/** Two spindles with cloth stretched between them, round a hollow that holds the core. */
export const LOOM_ART: Art = defineArt(
  {
    '#': { color: HULL_COLOR, thickness: 3 },
    '+': { color: 0xb0b4ff, thickness: 4 },
    '=': { color: 0x3c3496, thickness: 2 },
    '-': { color: 0x22b8a8, thickness: 1.2 },
    '*': { color: 0x6cffd8, thickness: 5, glow: 0.5 },
    T: TURRET_INK,
  },
  [
    '..................+++++++..................',
    '..............++++#######++++..............',
    '..+........+++####=======####+++........+..',
    '.+#+.....++####===-------===####++.....+#+.',
    '.+#+...++###===--==-...-==--===###++...+#+.',
    '+###+++##=#=#=-===-.....-===-=#=#=##+++###+',
    '+#*#######=#=#===-.......-===#=#=#######*#+',
    '+#*#-=-=-##=#====-.......-====#=##-=-=-#*#+',
    '+#*#######=#=#===-.......-===#=#=#######*#+',
    '+#*#-=-=-##=#====-.......-====#=##-=-=-#*#+',
    '+#*#######=#=#-==-.......-==-#=#=#######*#+',
    '+###+++###=#=##-==-.....-==-##=#=###+++###+',
    '.+#+..-##+######--=-...-=--######+##-..+#+.',
    '.+#+...-#+-##=====-------=====##-+#-...+#+.',
    '..T.....-#..-######=====######-..#-.....T..',
    '.........T...--#############--...T.........',
    '...............--+++++++++--...............',
  ],
);

export const CORE_ART: Art = defineArt(
  {
    '-': { color: 0xa02c9c, thickness: 5, glow: 0.5 },
    '#': { color: CORE_COLOR, thickness: 9, glow: 1 },
    '+': { color: 0xffc4f4, thickness: 12, glow: 1 },
    o: { color: WHITE, thickness: 14, glow: 1 },
  },
  [
    '......-......',
    '..-..-#-..-..',
    '.-#--###--#-.',
    '..-###+###-..',
    '..-#+++++#-..',
    '.-##+ooo+##-.',
    '-##++ooo++##-',
    '.-##+ooo+##-.',
    '..-#+++++#-..',
    '..-###+###-..',
    '.-#--###--#-.',
    '..-..-#-..-..',
    '......-......',
  ],
);

/** Stands on each turret's cell. */
export const TURRET_ART: Art = defineArt(
  { '#': { color: 0xe6dcff, thickness: 7 }, o: { color: CORE_COLOR, thickness: 9, glow: 1 } },
  ['.#####.', '##ooo##', '##ooo##', '.#####.', '..#.#..', '..#.#..'],
);
