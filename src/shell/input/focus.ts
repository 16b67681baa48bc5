import type { Direction } from '../../core/input';

const FOCUSABLE = 'button:enabled, input:enabled, select:enabled, a[href], [tabindex="0"]';
/** The toolbar is left to Tab, so that a stray arrow cannot take focus off a screen. */
const REACHABLE = `:is(.screen, .messages) :is(${FOCUSABLE})`;
/** Sideways, focus keeps to its row. Up and down, a step aside costs little, so that no row is skipped. */
const SIDESTEP_COST = 0.1;
/** Among neighbours that are equally near, the best centred wins. */
const OFF_CENTRE_COST = 0.01;
/** A message floats over a screen, and is reached only from the screen's edge. */
const LAYER_COST = 10_000;

const layerOf = (element: Element | null): unknown => element?.closest('.screen');
const isSideways = (direction: Direction): boolean => direction === 'left' || direction === 'right';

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
  return toStart - end + aside * SIDESTEP_COST + Math.abs(toLow + toHigh - low - high) * OFF_CENTRE_COST;
}

/** Moves focus to the nearest control in a direction, which lets arrows and a pad drive any screen. */
export function moveFocus(direction: Direction): void {
  const focused = document.activeElement;
  const from = focused?.closest(REACHABLE) && focused.getBoundingClientRect();
  const costOf = (control: HTMLElement): number =>
    from
      ? distance(from, control.getBoundingClientRect(), direction) +
        (layerOf(control) === layerOf(focused) ? 0 : LAYER_COST)
      : +!control.dataset.primary;
  const [nearest] = [...document.querySelectorAll<HTMLElement>(REACHABLE)]
    .filter((control) => control.offsetWidth > 0 && Number.isFinite(costOf(control)))
    .sort((a, b) => costOf(a) - costOf(b));
  nearest?.focus();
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
  focused.stepUp(Number(focused.dataset.nudge ?? 1) * (direction === 'right' ? 1 : -1));
  for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
