import * as v from 'valibot';
import type { Control } from '../../core/input';
import { goodRows, Store } from '../storage/store';

/** A device whose inputs can be remapped, named as a Control names it. */
export type BoundDevice = 'keys' | 'pad';

/** Anything that a key or button can do: a game's control or one of the arcade's commands. */
export type Bindable = Pick<Control, 'id' | 'label' | 'mode' | 'badge'> &
  Readonly<Record<BoundDevice, readonly string[]>>;

/** A game, or the arcade itself. */
export interface Scope<Action extends Bindable = Bindable> {
  readonly id: string;
  readonly title: string;
  readonly controls: readonly Action[];
}

export type Command = 'flip' | 'pause' | 'mute';

export const COMMANDS: Scope<Bindable & { readonly id: Command }> = {
  id: 'arcade',
  title: 'Arcade',
  controls: [
    { id: 'flip', label: '2D/3D', keys: ['KeyV'], pad: ['select'] },
    { id: 'pause', label: 'Pause', keys: ['KeyP'], pad: ['start'] },
    { id: 'mute', label: 'Mute', keys: ['KeyM'], pad: [] },
  ],
};

const MAX_INPUTS = 8;

/** The player's own inputs for one action on one device. */
export const Binding = v.object({
  scope: v.string(),
  action: v.string(),
  device: v.picklist(['keys', 'pad']),
  inputs: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[\w+-]{1,32}$/))), v.maxLength(MAX_INPUTS)),
});
export type Binding = v.InferOutput<typeof Binding>;

export const bindingStore = new Store<Binding[]>({
  name: 'controls',
  version: 1,
  schema: v.array(Binding),
  salvage: (rows) => goodRows(Binding, rows),
});

/** The keys or buttons that do an action: the player's own, or else the defaults. */
export function inputsOf(
  scope: Scope,
  action: Bindable,
  device: BoundDevice,
  bindings: readonly Binding[] = bindingStore.data.value,
): readonly string[] {
  const own = bindings.find((row) => row.scope === scope.id && row.action === action.id && row.device === device);
  return own?.inputs ?? action[device];
}

export function actionsOf<Action extends Bindable>(scope: Scope<Action>, device: BoundDevice, input: string): Action[] {
  return scope.controls.filter((action) => inputsOf(scope, action, device).includes(input));
}
