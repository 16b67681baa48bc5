import type { Direction } from '../../core/input';

const FOCUSABLE = 'button:enabled, input:enabled, select:enabled, a[href], [tabindex="0"]';
/** A step aside costs this many steps ahead, so that focus keeps to its row or column. */
const SIDESTEP_COST = 4;
/** Among neighbours that are equally near, the best centred wins. */
const OFF_CENTRE_COST = 0.05;

export const isSideways = (direction: Direction): boolean => direction === 'left' || direction === 'right';

/** Where a box starts and ends along a direction, and across it. */
function extent({ left, right, top, bottom }: DOMRect, direction: Direction): number[] {
  return {
    right: [left, right, top, bottom],
    left: [-right, -left, top, bottom],
    down: [top, bottom, left, right],
    up: [-bottom, -top, left, right],
  }[direction];
}

function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const [, end, low, high] = extent(from, direction);
  const [toStart, toEnd, toLow, toHigh] = extent(to, direction);
  const aside = Math.max(0, toLow - high, low - toHigh);
  if ((toStart + toEnd) / 2 <= end || (aside > 0 && isSideways(direction))) return Number.POSITIVE_INFINITY;
  const sidestep = isSideways(direction) ? aside * SIDESTEP_COST : aside / SIDESTEP_COST;
  return toStart - end + sidestep + Math.abs(toLow + toHigh - low - high) * OFF_CENTRE_COST;
}

/** Moves focus to the nearest control in a direction, which lets arrows and a pad drive any screen. */
export function moveFocus(direction: Direction): void {
  const focused = document.activeElement;
  // A scrolling screen hides controls behind the toolbar, so its own come first.
  for (const area of [focused?.closest('.screen'), document]) {
    const controls = [...(area?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])];
    const from = focused?.matches(FOCUSABLE) ? focused.getBoundingClientRect() : undefined;
    const [nearest] = controls
      .filter((control) => control.offsetWidth > 0)
      .map((control) => {
        const cost = from
          ? distance(from, control.getBoundingClientRect(), direction)
          : +!('primary' in control.dataset);
        return { control, cost };
      })
      .filter(({ cost }) => Number.isFinite(cost))
      .sort((a, b) => a.cost - b.cost);
    if (!nearest) continue;
    nearest.control.focus();
    return;
  }
}

/** Presses the focused control, and returns whether there was one. */
export function pressFocused(): boolean {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !focused.matches(FOCUSABLE)) return false;
  focused.click();
  return true;
}

/** Moves the focused slider one step, and returns whether there was one. */
export function nudgeSlider(direction: Direction): boolean {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLInputElement) || focused.type !== 'range' || !isSideways(direction)) return false;
  focused.stepUp(direction === 'right' ? 1 : -1);
  for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
