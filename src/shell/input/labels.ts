import { signal } from '@preact/signals';
import type { BoundDevice } from './bindings';

interface LayoutAware {
  readonly keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
}

/** What is printed on the player's keys, by physical position. */
const layout = signal<ReadonlyMap<string, string>>(new Map());

const ARROWS: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓' };

const NAMES = new Map(
  Object.entries({
    Semicolon: ';',
    Escape: 'Esc',
    south: 'A',
    east: 'B',
    west: 'X',
    north: 'Y',
    leftShoulder: 'LB',
    rightShoulder: 'RB',
    leftTrigger: 'LT',
    rightTrigger: 'RT',
    leftStick: 'L',
    rightStick: 'R',
    dpad: 'Pad',
  }),
);

/** Asks the browser for the whole layout. One that will not tell is learnt from, key by key. */
export function readLayout(): void {
  (navigator as LayoutAware).keyboard?.getLayoutMap().then(
    (map) => {
      layout.value = new Map(map);
    },
    () => undefined,
  );
}

export function learnKey({ code, key, shiftKey }: KeyboardEvent): void {
  const printed = key.toLowerCase();
  if (shiftKey || !/^\S$/.test(printed) || code.startsWith('Numpad') || layout.value.get(code) === printed) return;
  layout.value = new Map(layout.value).set(code, printed);
}

/** A short name for a key or button. */
export function labelOf(device: BoundDevice, input: string): string {
  const printed = device === 'keys' && layout.value.get(input);
  if (printed) return printed.toUpperCase();
  const [, part, direction] = /^(?:Arrow|(\w+)-)(left|right|up|down)$/i.exec(input) ?? [];
  if (direction) return (NAMES.get(part) ?? '') + ARROWS[direction.toLowerCase()];
  return NAMES.get(input) ?? input.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
