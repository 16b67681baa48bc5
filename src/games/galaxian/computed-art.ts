import { type Art, defineArt, type Ink } from '../../core/art';

const FIRST_SYMBOL = 0x100;

/** Art that is worked out rather than typed. `inkAt` is asked about each cell's centre, measured from the middle. */
export function computeArt(
  halfWidth: number,
  halfHeight: number,
  inkAt: (x: number, y: number) => Ink | undefined,
): Art {
  const symbols = new Map<string, string>();
  const palette: Record<string, Ink> = {};

  function symbolAt(column: number, row: number): string {
    const ink = inkAt(column + 0.5 - halfWidth, row + 0.5 - halfHeight);
    if (!ink) return '.';
    const key = `${ink.color} ${ink.thickness}`;
    const symbol = symbols.get(key) ?? String.fromCharCode(FIRST_SYMBOL + symbols.size);
    symbols.set(key, symbol);
    palette[symbol] = ink;
    return symbol;
  }

  const rows = Array.from({ length: 2 * halfHeight }, (_, row) =>
    Array.from({ length: 2 * halfWidth }, (_, column) => symbolAt(column, row)).join(''),
  );
  return defineArt(palette, rows);
}
