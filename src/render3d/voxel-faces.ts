import { type Art, type Ink, inkAt } from '../core/art';

export type Vector = readonly [x: number, y: number, z: number];

/** A flat rectangle of a body's skin, in field units from the body's centre. */
export interface Face {
  /** Two along one edge, then the two opposite them. */
  readonly corners: readonly [Vector, Vector, Vector, Vector];
  readonly normal: Vector;
  readonly ink: Ink;
  /** How much light reaches each corner, from 0 to 1. */
  readonly exposure: readonly [number, number, number, number];
}

/** The light that reaches the foot of a wall: in a crease between two inks, and at the back of the body. */
const CREASE_EXPOSURE = 0.5;
const BACK_EXPOSURE = 0.62;
const OPEN = [1, 1, 1, 1] as const;

const thicknessAt = (art: Art, column: number, row: number): number => inkAt(art, column, row)?.thickness ?? 0;

/**
 * The front (1) or back (-1) of a body, in few rectangles. They may overlap one another and run on beneath
 * thicker cells, where nobody can see them, and so far fewer are needed than to tile the art exactly.
 */
export function capFaces(art: Art, side: 1 | -1): Face[] {
  const faces: Face[] = [];
  const covered = new Set<number>();
  art.cells.forEach((ink, cell) => {
    if (!ink || covered.has(cell)) return;
    const { left, top, right, bottom, cells } = bestRectangle(art, cell, ink, covered);
    for (const member of cells) covered.add(member);
    const corner = (column: number, row: number): Vector => [
      column - art.width / 2,
      row - art.height / 2,
      (side * ink.thickness) / 2,
    ];
    const corners = [corner(left, top), corner(right, top), corner(left, bottom), corner(right, bottom)] as const;
    faces.push({ corners, normal: [0, 0, side], ink, exposure: OPEN });
  });
  return faces;
}

interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The cells that it is the first to cover. */
  readonly cells: readonly number[];
}

/** Of the rectangles whose top row holds a cell, the one that covers the most that is not yet covered. */
function bestRectangle(art: Art, cell: number, ink: Ink, covered: ReadonlySet<number>): Rectangle {
  const top = Math.floor(cell / art.width);
  const start = cell % art.width;
  const fits = (column: number, row: number): boolean =>
    inkAt(art, column, row) === ink || thicknessAt(art, column, row) > ink.thickness;

  let best: Rectangle = { left: start, top, right: start + 1, bottom: top + 1, cells: [cell] };
  let left = 0;
  let right = art.width;
  for (let row = top; fits(start, row); row++) {
    let from = start;
    let to = start + 1;
    while (from > left && fits(from - 1, row)) from--;
    while (to < right && fits(to, row)) to++;
    left = from;
    right = to;
    const cells: number[] = [];
    for (let y = top; y <= row; y++) {
      for (let at = y * art.width + left; at < y * art.width + right; at++) {
        if (art.cells[at] === ink && !covered.has(at)) cells.push(at);
      }
    }
    if (cells.length > best.cells.length) best = { left, top, right, bottom: row + 1, cells };
  }
  return best;
}

/**
 * The walls that look one way along the field, with neighbours joined into strips. Where two inks differ
 * in thickness there is a step on the front, and another on the back if `withBack` is set.
 */
export function wallFaces(art: Art, normalX: number, normalY: number, withBack: boolean): Face[] {
  const faces: Face[] = [];
  const lines = normalX === 0 ? art.height : art.width;
  const span = normalX === 0 ? art.width : art.height;
  for (let line = 0; line < lines; line++) {
    const cellAt = (along: number): [number, number] => (normalX === 0 ? [along, line] : [line, along]);
    const inkAlong = (along: number): Ink | undefined => inkAt(art, ...cellAt(along));
    const beside = (along: number): number => thicknessAt(art, cellAt(along)[0] + normalX, cellAt(along)[1] + normalY);
    const corner = (along: number, z: number): Vector => {
      const [column, row] = cellAt(along);
      return [column + Math.max(0, normalX) - art.width / 2, row + Math.max(0, normalY) - art.height / 2, z];
    };

    for (let from = 0; from < span; from++) {
      const ink = inkAlong(from);
      const foot = beside(from);
      if (!ink || foot >= ink.thickness) continue;
      // A strip may pass through the inside of the body to reach more of the same wall.
      let to = from + 1;
      for (let next = to; next < span; next++) {
        if (inkAlong(next) === ink && beside(next) === foot) to = next + 1;
        else if (Math.min(inkAlong(next)?.thickness ?? 0, beside(next)) < ink.thickness) break;
        else if (inkAlong(next)?.thickness !== beside(next)) break;
      }
      const strip = (rim: number, base: number, shade: number): Face => ({
        corners: [corner(from, rim), corner(to, rim), corner(from, base), corner(to, base)],
        normal: [normalX, normalY, 0],
        ink,
        exposure: [1, 1, shade, shade],
      });
      const half = ink.thickness / 2;
      faces.push(foot === 0 ? strip(half, -half, BACK_EXPOSURE) : strip(half, foot / 2, CREASE_EXPOSURE));
      if (foot > 0 && withBack) faces.push(strip(-half, -foot / 2, CREASE_EXPOSURE));
      from = to - 1;
    }
  }
  return faces;
}
