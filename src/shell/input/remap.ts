import { CATALOGUE } from '../../games';
import { type Bindable, type Binding, type BoundDevice, COMMANDS, inputsOf, type Scope } from './bindings';
import { labelOf } from './labels';

export const SCOPES: readonly Scope[] = [...CATALOGUE, COMMANDS];

/** One of an action's keys or buttons. */
export interface Slot {
  readonly scope: Scope;
  readonly action: Bindable;
  readonly device: BoundDevice;
  readonly index: number;
}

/** Why a key cannot be given to any action. */
export function whyReserved(device: BoundDevice, input: string): string | undefined {
  if (device === 'pad') return undefined;
  if (/^(Escape|Tab)$/.test(input)) return `${labelOf(device, input)} is kept for moving about the screens.`;
  // A key that is down with Ctrl, Alt or Command is a shortcut, and the browser names some keys not at all.
  const isBrowsers = /^(Control|Alt|Meta|OS|F\d|CapsLock|Unidentified|$)/.test(input);
  return isBrowsers ? 'That key belongs to the browser.' : undefined;
}

/** Every other slot that holds an input and is in use at the same time as this one. */
export function rivalsOf(slot: Slot, input: string, bindings: readonly Binding[]): Slot[] {
  const { device, action: own } = slot;
  const scopes = slot.scope === COMMANDS ? SCOPES : [slot.scope, COMMANDS];
  return scopes.flatMap((scope) =>
    scope.controls.flatMap((action) => {
      const index = inputsOf(scope, action, device, bindings).indexOf(input);
      const isSelf = scope === slot.scope && action === own;
      const apart = own.mode && action.mode && own.mode !== action.mode;
      return index < 0 || isSelf || apart ? [] : [{ scope, action, device, index }];
    }),
  );
}

function inputIn({ scope, action, device, index }: Slot, bindings: readonly Binding[]): string | undefined {
  return inputsOf(scope, action, device, bindings).at(index);
}

/** Puts an input in a slot. If the action has it already, its two slots trade places. */
export function bind(slot: Slot, input: string, bindings: readonly Binding[]): Binding[] {
  const { scope, action, device, index } = slot;
  const replaced = inputIn(slot, bindings) ?? input;
  const inputs = inputsOf(scope, action, device, bindings).map((each) => (each === input ? replaced : each));
  inputs[index] = input;
  const others = bindings.filter((row) => row.scope !== scope.id || row.action !== action.id || row.device !== device);
  return [...others, { scope: scope.id, action: action.id, device, inputs }];
}

/** Trades a slot's input for one that is taken, unless that would leave an action bare or make a new conflict. */
export function swap(slot: Slot, input: string, bindings: readonly Binding[]): Binding[] | undefined {
  const given = inputIn(slot, bindings);
  if (!given) return undefined;
  const rivals = rivalsOf(slot, input, bindings);
  const swapped = rivals.reduce((rows, rival) => bind(rival, given, rows), bind(slot, input, bindings));
  return rivals.some((rival) => rivalsOf(rival, given, swapped).length > 0) ? undefined : swapped;
}

export const nameOf = ({ scope, action }: Slot): string =>
  scope === COMMANDS ? `"${action.label}"` : `"${action.label}" in ${scope.title}`;

/** A sentence about the first key or button that has two jobs at once, or that none may have. */
export function firstConflict(bindings: readonly Binding[]): string | undefined {
  for (const scope of SCOPES) {
    for (const action of scope.controls) {
      for (const device of ['keys', 'pad'] as const) {
        for (const [index, input] of inputsOf(scope, action, device, bindings).entries()) {
          const slot = { scope, action, device, index };
          const [rival] = rivalsOf(slot, input, bindings);
          const problem = rival
            ? `${labelOf(device, input)} would do both ${nameOf(slot)} and ${nameOf(rival)}.`
            : whyReserved(device, input);
          if (problem) return problem;
        }
      }
    }
  }
  return undefined;
}
