import { type FlagKind, oneOf } from '../shell/flags';
import { SIZES, type Size } from './contender';

/** One or more values with commas between them. A repeated value counts once. */
export function listOf<Value>(kind: FlagKind<Value>): FlagKind<Value[]> {
  return {
    accepts: `${kind.accepts}, or several with commas between`,
    read(text) {
      const values = text
        .split(/[\s,]+/)
        .filter((item) => item !== '')
        .map((item) => kind.read(item));
      const known = values.filter((value) => value !== undefined);
      return known.length > 0 && known.length === values.length ? [...new Set(known)] : undefined;
    },
  };
}

const sizes = oneOf(SIZES);

export const SIZE: FlagKind<Size> = { ...sizes, read: (text) => sizes.read(text.replace(/\s*[x×]\s*/, 'x')) };
