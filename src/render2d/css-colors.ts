import { type Color, toHex } from '../core/color';

const MAX_REMEMBERED = 4096;
const remembered = new Map<Color, string>();

/** The same string for the same colour, so that a frame makes no garbage and the canvas need not parse it again. */
export function cssColor(color: Color): string {
  let text = remembered.get(color);
  if (text === undefined) {
    if (remembered.size === MAX_REMEMBERED) remembered.clear();
    text = toHex(color);
    remembered.set(color, text);
  }
  return text;
}
