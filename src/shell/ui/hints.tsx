import type { CSSProperties, JSX } from 'preact';
import { toHex } from '../../core/color';
import type { Game } from '../../core/game';
import type { Control } from '../../core/input';
import { type Bindable, type BoundDevice, COMMANDS, inputsOf, type Scope } from '../input/bindings';
import { device } from '../input/device';
import { labelOf } from '../input/labels';
import { isLive } from '../readings';
import { Icon, type IconName } from './pixels';

const ARROW_ICONS: Readonly<Record<string, IconName | undefined>> = {
  '←': 'left',
  '→': 'right',
  '↑': 'up',
  '↓': 'down',
};

/** The device whose keys or buttons the hints show. A mouse sits beside a keyboard. */
export const hintedDevice = (): BoundDevice => (device.value === 'pad' ? 'pad' : 'keys');

/** Recolours an element to match a control's badge. */
export function badgeStyle(badge: Control['badge']): CSSProperties | undefined {
  return badge && { '--tint': toHex(badge.color) };
}

export function Keycap({ on, input }: { on: BoundDevice; input: string }): JSX.Element {
  const label = labelOf(on, input);
  const arrow = ARROW_ICONS[label.slice(-1)];
  return (
    <kbd class={on}>
      {arrow ? label.slice(0, -1) : label}
      {arrow && <Icon name={arrow} />}
      {arrow && <span class="unseen">{label.slice(-1)}</span>}
    </kbd>
  );
}

interface HintProps {
  readonly scope: Scope;
  /** One action, or a pair of opposites. */
  readonly actions: readonly (Bindable & Pick<Control, 'badge'>)[];
}

/** The keys of some actions, with alternatives after a slash: ← → / A D. */
function Hint({ scope, actions }: HintProps): JSX.Element | null {
  const on = hintedDevice();
  const inputs = actions.map((action) => inputsOf(scope, action, on));
  const sets = Array.from({ length: Math.max(...inputs.map(({ length }) => length)) }, (_, set) => set);
  if (sets.length === 0) return null;
  const [{ badge }] = actions;
  return (
    <li style={badgeStyle(badge)}>
      <span class="caps">
        {sets.map((set) => (
          <span key={set}>{inputs.map(({ [set]: input }) => input && <Keycap on={on} input={input} />)}</span>
        ))}
      </span>
      <span>{badge?.symbol ?? actions.map((action) => action.label).join(' / ')}</span>
    </li>
  );
}

/** Puts each control together with its opposite. */
function pairUp(controls: readonly Control[]): Control[][] {
  return controls
    .filter(({ bit, opposite = bit }) => bit <= opposite)
    .map((control) => [control, ...controls.filter(({ bit }) => bit === control.opposite)]);
}

/** How to play by finger or mouse: what to do, and what it does. */
function pointerHints({ controls, usesPointer }: Game, touch: boolean): [string, string][] {
  const middle = controls.find((control) => control.touch === 'middle')?.label;
  const hasStick = controls.some((control) => control.touch.startsWith('stick'));
  const hasBadges = controls.some(({ badge }) => badge);
  const [move, act] = !touch
    ? [usesPointer && 'Mouse', usesPointer && 'Click']
    : usesPointer
      ? ['Drag', 'Tap']
      : hasStick
        ? ['Left thumb', 'Right thumb']
        : hasBadges
          ? ['Side buttons', 'Tap the field']
          : ['Hold a side', 'Tap the middle'];
  return [[move, 'Move'] as const, [act, middle] as const].flatMap(([how, what]) => (how && what ? [[how, what]] : []));
}

/** How to play a game on the device in use. */
export function GameHints({ game }: { game: Game }): JSX.Element {
  const touch = device.value === 'touch';
  const pairs = touch ? [] : pairUp(game.controls);
  const list = (badged: boolean): JSX.Element[] =>
    pairs
      .filter(([{ badge }]) => !!badge === badged)
      .map((pair) => <Hint key={pair[0].id} scope={game} actions={pair} />);
  return (
    <>
      <ul class="hints">
        {device.value !== 'pad' &&
          pointerHints(game, touch).map(([how, what]) => (
            <li key={how}>
              <span class="caps">
                <kbd>{how}</kbd>
              </span>
              <span>{what}</span>
            </li>
          ))}
        {list(false)}
      </ul>
      <ul class="hints inline">{list(true)}</ul>
    </>
  );
}

export function CommandHints(): JSX.Element | null {
  return device.value === 'touch' ? null : (
    <ul class="hints inline commands">
      {COMMANDS.controls.map((command) => (
        <Hint key={command.id} scope={COMMANDS} actions={[command]} />
      ))}
    </ul>
  );
}

/** The keys of the badged controls that are in use, shown during play. */
export function LiveKeys({ game }: { game: Game }): JSX.Element | null {
  const pairs = pairUp(game.controls.filter(({ badge }) => badge).filter(isLive));
  return device.value === 'touch' || pairs.length === 0 ? null : (
    <ul class="hints inline live">
      {pairs.map((pair) => (
        <Hint key={pair[0].id} scope={game} actions={pair} />
      ))}
    </ul>
  );
}

/** The key or button that presses a screen's main action. */
export function StartHint(): JSX.Element | null {
  const on = hintedDevice();
  return device.value === 'touch' ? null : (
    <span aria-hidden="true">
      <Keycap on={on} input={on === 'pad' ? 'south' : 'Enter'} />
    </span>
  );
}
