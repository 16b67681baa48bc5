import { clamp } from './maths';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Whether two upright boxes, each given by its centre, overlap. Touching edges do not count. */
export function boxesOverlap(a: Point, aSize: Size, b: Point, bSize: Size): boolean {
  return Math.abs(a.y - b.y) * 2 < aSize.height + bSize.height && Math.abs(a.x - b.x) * 2 < aSize.width + bSize.width;
}

export function circleTouchesBox(circle: Point, radius: number, box: Point, size: Size): boolean {
  const offsetX = circle.x - box.x;
  const offsetY = circle.y - box.y;
  const gapX = offsetX - clamp(offsetX, -size.width / 2, size.width / 2);
  const gapY = offsetY - clamp(offsetY, -size.height / 2, size.height / 2);
  return gapX * gapX + gapY * gapY < radius * radius;
}
