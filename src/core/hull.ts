import type { Art } from './art';
import type { Boxes } from './batch';
import type { Point, Size } from './collision';
import type { Mover } from './mover';

/** The shape of a body that is shot away cell by cell, such as a shield. */
export interface HullShape {
  readonly art: Art;
  /** Field units along a cell's side. */
  readonly cellSize: number;
}

/** What is left of such a body: 1 for each cell of its art that still stands, else 0. */
export interface Hull extends Mover {
  cells: number[];
}

export const NO_CELL = -1;

export function intactCells(shape: HullShape): number[] {
  return shape.art.cells.map((ink) => (ink ? 1 : 0));
}

export function cellX(hull: Hull, { art, cellSize }: HullShape, cell: number): number {
  return hull.x + ((cell % art.width) + 0.5 - art.width / 2) * cellSize;
}

export function cellY(hull: Hull, { art, cellSize }: HullShape, cell: number): number {
  return hull.y + (Math.floor(cell / art.width) + 0.5 - art.height / 2) * cellSize;
}

/** The first standing cell that a box meets as it travels down (`heading` 1) or up (-1), or `NO_CELL`. */
export function firstCellHit(hull: Hull, shape: HullShape, at: Point, size: Size, heading: 1 | -1): number {
  const { art, cellSize } = shape;
  const top = Math.max(0, Math.floor((at.y - size.height / 2 - hull.y) / cellSize + art.height / 2));
  const bottom = Math.min(art.height, Math.ceil((at.y + size.height / 2 - hull.y) / cellSize + art.height / 2));
  if (top >= bottom) return NO_CELL;
  const left = Math.max(0, Math.floor((at.x - size.width / 2 - hull.x) / cellSize + art.width / 2));
  const right = Math.min(art.width, Math.ceil((at.x + size.width / 2 - hull.x) / cellSize + art.width / 2));
  for (let step = 0; step < bottom - top; step++) {
    const rowStart = (heading > 0 ? top + step : bottom - 1 - step) * art.width;
    for (let cell = rowStart + left; cell < rowStart + right; cell++) if (hull.cells[cell]) return cell;
  }
  return NO_CELL;
}

/** Draws the standing cells, each run of one ink as a single box. */
export function drawHull(boxes: Boxes, hull: Hull, shape: HullShape): void {
  const { art, cellSize } = shape;
  for (let first = 0; first < hull.cells.length; first++) {
    const ink = art.cells[first];
    if (!ink || !hull.cells[first]) continue;
    let last = first;
    while ((last + 1) % art.width !== 0 && hull.cells[last + 1] && art.cells[last + 1] === ink) last++;
    const x = (cellX(hull, shape, first) + cellX(hull, shape, last)) / 2;
    boxes
      .box(x, cellY(hull, shape, first), (last - first + 1) * cellSize, cellSize, ink.thickness * cellSize)
      .moved(hull.dx, hull.dy)
      .tint(ink.color)
      .shine(ink.glow ?? 0);
    first = last;
  }
}
