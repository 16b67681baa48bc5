import type { Rect } from '../../core/renderer';
import { fitField } from '../../core/view';

export interface Share {
  readonly area: Rect;
  readonly clear: Rect;
}

/** CSS pixels kept free on each side of the line between two panes. */
const GUTTER = 4;

/** Gives one pane the whole stage, or two a half each: side by side or stacked, whichever shows them larger. */
export function shareOut(area: Rect, clear: Rect, panes: number): Share[] {
  if (panes === 1) return [{ area, clear }];
  const beside = halve(area, clear, 'x', 'width');
  const stacked = halve(area, clear, 'y', 'height');
  return fitField(beside[0].clear).width >= fitField(stacked[0].clear).width ? beside : stacked;
}

function halve(area: Rect, clear: Rect, start: 'x' | 'y', size: 'width' | 'height'): Share[] {
  const middle = Math.round(clear[start] + clear[size] / 2);
  const half = Math.max(1, clear[size] / 2 - GUTTER);
  return [
    { area: { ...area, [size]: middle }, clear: { ...clear, [size]: half } },
    {
      area: { ...area, [start]: middle, [size]: area[size] - middle },
      clear: { ...clear, [start]: middle + GUTTER, [size]: half },
    },
  ];
}
