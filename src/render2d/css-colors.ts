import { toHex } from '../core/color';
import { memo } from './memo';

/** The same string for the same colour, so that a frame makes no garbage and the canvas need not parse it again. */
export const cssColor = memo(4096, toHex);
