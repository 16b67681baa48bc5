import type { CSSProperties, JSX } from 'preact';
import { toHex } from '../../core/color';
import type { Game } from '../../core/game';
import type { Control } from '../../core/input';
import { type Bindable, type BoundDevice, COMMANDS, inputsOf, type Scope } from '../input/bindings';
import { device, handheld } from '../input/device';
import { labelOf } from '../input/labels';
import { type Steering, steeringOf, tapControls } from '../input/touch-plan';
import { isLive } from '../readings';
import { Icon, type IconName } from './pixels';

const ARROW_ICONS: Readonly<Record<string, IconName | undefined>> = {
  '←': 'left',
  '→': 'right',
  '↑': 'up',
  '↓': 'down',
};

/** The device whose keys or buttons the hints show. A mouse sits beside a keyboard. */
const hintedDevice = (): BoundDevice => (device.value === 'pad' ? 'pad' : 'keys');

/** Recolours an element to match a control's badge. */
export function badgeStyle(badge: Control['badge']): CSSProperties | undefined {
  return badge && { '--tint': toHex(badge.color) };
}

export function Keycap({ on, input, control }: { on: BoundDevice; input: string; control?: string }): JSX.Element {
  const label = labelOf(on, input);
  const arrow = ARROW_ICONS[label.slice(-1)];
  return (
    <kbd class={on} data-control={control}>
      {arrow ? label.slice(0, -1) : label}
      {arrow && <Icon name={arrow} />}
      {arrow && <span class="unseen">{label.slice(-1)}</span>}
    </kbd>
  );
}

interface HintProps {
  readonly scope: Scope;
  /** One action, or a pair of opposites. */
  readonly actions: readonly Bindable[];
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
          <span key={set}>
            {actions.map(
              ({ id }, index) =>
                inputs[index][set] && <Keycap key={id} on={on} input={inputs[index][set]} control={id} />,
            )}
          </span>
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

/** How to move, and how to do the game's other thing, with fingers and with a mouse. */
const POINTER_HINTS: Readonly<Record<Steering, Record<'touch' | 'mouse', readonly string[]>>> = {
  drag: { touch: ['Drag', 'Tap'], mouse: ['Mouse', 'Click'] },
  stick: { touch: ['Left thumb', 'Right thumb'], mouse: ['Drag', 'Hold'] },
  sides: { touch: ['Hold a side', 'Tap the middle'], mouse: ['Hold a side', 'Right-click'] },
  buttons: { touch: ['Side buttons', 'Tap the field'], mouse: ['Hold a side', 'Right-click'] },
};

function PointerHints({ game, on }: { game: Game; on: 'touch' | 'mouse' }): JSX.Element {
  return (
    <ul class="hints">
      {POINTER_HINTS[steeringOf(game)][on].map((how, index) => (
        <li key={how}>
          <span class="caps">
            <kbd>{how}</kbd>
          </span>
          {index === 0 ? 'Move' : tapControls(game).at(0)?.label}
        </li>
      ))}
    </ul>
  );
}

function KeyHints({ game, controls, class: kind }: { game: Game; controls: Control[]; class: string }): JSX.Element {
  return (
    <ul class={kind}>
      {pairUp(controls).map((pair) => (
        <Hint key={pair[0].id} scope={game} actions={pair} />
      ))}
    </ul>
  );
}

/** How to play a game on the device in use. Someone with a mouse has keys to hand too. */
export function GameHints({ game }: { game: Game }): JSX.Element {
  const on = device.value;
  if (on === 'touch') return <PointerHints game={game} on={on} />;
  const badged = game.controls.filter(({ badge }) => badge);
  return (
    <>
      <div class="ways">
        <KeyHints class="hints" game={game} controls={game.controls.filter(({ badge }) => !badge)} />
        {(on === 'mouse' || (on === 'keys' && game.usesPointer)) && <PointerHints game={game} on="mouse" />}
      </div>
      {badged.length > 0 && (
        <div class="ways">
          {badged[0].mode}
          <KeyHints class="hints inline" game={game} controls={badged} />
        </div>
      )}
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

/** The keys of the badged controls that are in use, shown during play. A mouse can hold them down. */
export function LiveKeys({ game }: { game: Game }): JSX.Element | null {
  const controls = game.controls.filter((control) => control.badge && isLive(control));
  return handheld.value ? null : <KeyHints class="hints inline live" game={game} controls={controls} />;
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
