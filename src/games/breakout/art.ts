import { type Art, defineArt, type Palette } from '../../core/art';
import { type Color, mix, WHITE } from '../../core/color';

export const NIGHT = 0x14062e;
export const NEON_PINK = 0xff3fa4;
export const PADDLE_COLOR = 0x4de8ff;
const BOLT_COLOR = 0xff5540;
/** By kind: wide, catch, laser, slow, three balls, extra life. */
export const CAPSULE_COLORS: readonly Color[] = [0x3d8bff, 0x2fd66a, BOLT_COLOR, 0xff9d1f, 0xb45cff, 0xff5fb0];

export const BALL_ART: Art = defineArt(
  {
    '-': { color: 0xd8f8ff, thickness: 3, glow: 1 },
    '#': { color: WHITE, thickness: 5, glow: 1 },
    o: { color: WHITE, thickness: 7, glow: 1 },
  },
  ['..---..', '.-###-.', '-#ooo#-', '-#ooo#-', '-#ooo#-', '.-###-.', '..---..'],
);

function hull(light: Color): Palette {
  return {
    '+': { color: 0xe4ecff, thickness: 4 },
    '#': { color: 0x8794c8, thickness: 5, glow: 0.3 },
    '-': { color: 0x555ca8, thickness: 3, glow: 0.3 },
    x: { color: NIGHT, thickness: 3 },
    o: { color: light, thickness: 6, glow: 0.7 },
    '=': { color: mix(light, NIGHT, 0.35), thickness: 4, glow: 0.4 },
  };
}

const TIP_ROWS = ['.=====x', '=ooooox', '=ooooox', '=ooooox', '=ooooox', '.=====x'];
const BEAM_INKS = [...'++#o#-'];
const mirrored = (row: string): string => [...row].reverse().join('');

/** A paddle is two tips and a beam, one cell long, that stretches between them. */
export interface PaddleArt {
  readonly leftTip: Art;
  readonly beam: Art;
  readonly rightTip: Art;
}

function paddleArt(light: Color): PaddleArt {
  return {
    leftTip: defineArt(hull(light), TIP_ROWS),
    beam: defineArt(hull(light), BEAM_INKS),
    rightTip: defineArt(hull(light), TIP_ROWS.map(mirrored)),
  };
}

export const PLAIN_PADDLE_ART: PaddleArt = paddleArt(PADDLE_COLOR);
/** By mode, lit in the colour of its capsule. */
export const MODE_PADDLE_ART: readonly PaddleArt[] = CAPSULE_COLORS.slice(0, 3).map(paddleArt);

function wholePaddleRows(beamLength: number): string[] {
  return TIP_ROWS.map((tip, row) => tip + BEAM_INKS[row].repeat(beamLength) + mirrored(tip));
}

/** The paddle in one piece, to be shattered. */
export const WRECK_ART: Art = defineArt(hull(PADDLE_COLOR), wholePaddleRows(28));

export const ICON_ART: Art = defineArt({ ...hull(PADDLE_COLOR), '*': { color: WHITE, thickness: 4, glow: 1 } }, [
  '.........**....',
  '........****...',
  '........****...',
  '.........**....',
  '...............',
  '.oox+++++++xoo.',
  'ooox#######xooo',
  'ooox#######xooo',
  '.oox-------xoo.',
]);

export const GUN_ART: Art = defineArt(hull(BOLT_COLOR), ['.oo.', '.++.', '.++.', '-##-', '-##-']);
export const CLAW_ART: Art = defineArt(hull(CAPSULE_COLORS[1]), ['o....o', 'o....o', '++..++', '.####.']);

export const BOLT_ART: Art = defineArt(
  { o: { color: 0xffd0b0, thickness: 2, glow: 1 }, '#': { color: BOLT_COLOR, thickness: 2, glow: 1 } },
  ['oo', 'oo', '##', '##', '##', '##', '##', '##'],
);

/** By kind: W, C, L, S, three dots and a heart. */
const CAPSULE_SIGNS = [
  ['o#####o', 'o##o##o', 'o##o##o', 'oo#o#oo', '#oo#oo#'],
  ['##oooo#', '#oo####', '#oo####', '#oo####', '##oooo#'],
  ['#oo####', '#oo####', '#oo####', '#oo####', '#ooooo#'],
  ['##oooo#', '#oo####', '##ooo##', '####oo#', '#oooo##'],
  ['##ooo##', '##ooo##', '#######', 'ooo#ooo', 'ooo#ooo'],
  ['#oo#oo#', 'ooooooo', '#ooooo#', '##ooo##', '###o###'],
];

/** A dark window between two coloured ends, so that the sign reads on any colour. */
export const CAPSULE_ART: readonly Art[] = CAPSULE_SIGNS.map((sign, kind) => {
  const color = CAPSULE_COLORS[kind];
  const palette = {
    '+': { color, thickness: 4, glow: 0.5 },
    '#': { color: mix(color, NIGHT, 0.8), thickness: 5 },
    o: { color: mix(color, WHITE, 0.8), thickness: 5, glow: 0.8 },
  };
  const cap = ['...+++++++++++...', '.+++#########+++.'];
  const middle = sign.map((row) => `++++#${row}#++++`);
  return defineArt(palette, [...cap, ...middle, ...[...cap].reverse()]);
});
