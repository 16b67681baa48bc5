import type { Color } from './color';

/** What one character of a piece of art stands for. */
export interface Ink {
  readonly color: Color;
  /** Field units from back to front in 3D, centred on the body's height. */
  readonly thickness: number;
  /** From 0, lit by the scene, to 1, shining by itself. */
  readonly glow?: number;
}

export type Palette = Readonly<Record<string, Ink>>;

/** One drawing that is both a 2D sprite and a 3D voxel body. A cell is one field unit. */
export interface Art {
  /** Small and unique, so that renderers can keep what they derive from it in an array. */
  readonly id: number;
  readonly width: number;
  readonly height: number;
  /** Row by row from the top left; undefined where the art is empty. */
  readonly cells: readonly (Ink | undefined)[];
  /** The most used colour, which is the colour of the body's halo. */
  readonly color: Color;
}

const EMPTY = '.';
let nextId = 0;

/** Reads text rows, in which `.` is empty and every other character is in the palette. */
export function defineArt(palette: Palette, rows: readonly string[]): Art {
  const width = rows[0].length;
  const cells = rows.flatMap((row) => {
    if (row.length !== width) throw new Error(`The art row "${row}" is not ${width} cells wide.`);
    return [...row].map((symbol) => {
      if (symbol === EMPTY) return undefined;
      if (!(symbol in palette)) throw new Error(`The palette has no ink for "${symbol}".`);
      return palette[symbol];
    });
  });
  const uses = (ink: Ink): number => cells.filter((cell) => cell === ink).length;
  const [commonest] = Object.values(palette).sort((a, b) => uses(b) - uses(a));
  return { id: nextId++, width, height: rows.length, cells, color: commonest.color };
}

/** The ink at a cell, or undefined where the art is empty or has ended. */
export function inkAt(art: Art, column: number, row: number): Ink | undefined {
  const inside = column >= 0 && column < art.width && row >= 0 && row < art.height;
  return inside ? art.cells[row * art.width + column] : undefined;
}

/** A box is drawn as this one white cell, stretched and tinted. */
export const UNIT_CUBE: Art = defineArt({ '#': { color: 0xffffff, thickness: 1 } }, ['#']);
