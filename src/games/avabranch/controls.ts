import { LEFT, MOVE_LEFT, MOVE_RIGHT, RIGHT } from '../../core/controls';
import type { Control, PadInput } from '../../core/input';
import { HUES } from './art';
import type { AvabranchState } from './state';

export const BRANCH = 4;
const FIRST_PAIR_SHIFT = 3;

/** Turns LEFT, RIGHT or both into the bits that do the same for one branched line. */
export function pairBits(hue: number, bits: number): number {
  return bits << (FIRST_PAIR_SHIFT + 2 * hue);
}

/** By hue, left and then right. */
const PAIR_KEYS = [
  ['KeyA', 'KeyS'],
  ['KeyD', 'KeyF'],
  ['KeyJ', 'KeyK'],
  ['KeyL', 'Semicolon'],
];
const PAIR_PADS: readonly (readonly PadInput[])[] = [
  ['leftStick-left', 'leftStick-right'],
  ['rightStick-left', 'rightStick-right'],
  ['leftShoulder', 'rightShoulder'],
  ['leftTrigger', 'rightTrigger'],
];

const PAIRS: readonly Control[] = HUES.flatMap(({ name, color, symbol }, hue) =>
  [MOVE_LEFT, MOVE_RIGHT].map(({ id, bit, touch }, side) => ({
    id: `${name.toLowerCase()}-${id}`,
    label: `${name} ${id}`,
    bit: pairBits(hue, bit),
    opposite: pairBits(hue, bit ^ (LEFT | RIGHT)),
    keys: [PAIR_KEYS[hue][side]],
    pad: [PAIR_PADS[hue][side]],
    touch,
    mode: 'branched',
    badge: { color, symbol },
  })),
);

export const CONTROLS: readonly Control[] = [
  { ...MOVE_LEFT, mode: 'merged' },
  { ...MOVE_RIGHT, keys: ['ArrowRight', 'KeyF'], mode: 'merged' },
  { id: 'branch', label: 'Branch or merge', bit: BRANCH, keys: ['Space'], pad: ['south'], touch: 'middle' },
  ...PAIRS,
];

export function controlsInUse({ branched, lines }: AvabranchState): number {
  if (!branched) return BRANCH | LEFT | RIGHT;
  let bits = BRANCH;
  for (const { alive, hue } of lines) if (alive) bits |= pairBits(hue, LEFT | RIGHT);
  return bits;
}
