import { type Direction, NO_POINTER } from '../../core/input';
import type { Arcade } from '../arcade';
import { closePanel, openPanels } from '../panels';
import { settings } from '../settings';
import { actionsOf, type BoundDevice, COMMANDS, type Command } from './bindings';
import { moveFocus, nudgeSlider, pressFocused } from './focus';

/** What a key or button means on a screen. */
export type Gesture = Direction | 'confirm' | 'back';

export function runCommand(arcade: Arcade, command: Command): void {
  if (command === 'flip') arcade.flip();
  else if (command === 'mute') settings.muted.value = !settings.muted.value;
  else if (openPanels.value.length === 0) arcade.session.togglePause();
}

/** A key or button going down, or repeating while it is held. */
export interface Press {
  readonly device: BoundDevice;
  readonly input: string;
  /** Names it in the latch, where the same name releases it. */
  readonly source: string;
  readonly gesture?: Gesture;
  readonly repeat: boolean;
}

/** Gives a press exactly one job: a control, a command or a gesture. Returns whether it had one. */
export function dispatch(arcade: Arcade, { device, input, source, gesture, repeat }: Press): boolean {
  const { session } = arcade;
  const playing = session.phase.value === 'playing';
  const controls = playing ? actionsOf(session.game, device, input) : [];
  if (controls.length > 0) {
    if (repeat) return true;
    session.latch.press(source, controls);
    if (controls.some(({ opposite }) => opposite)) session.latch.pointerX = NO_POINTER;
    return true;
  }

  // On a screen, a gesture beats a command, so that no remapping can lock the player out of the menus.
  const [command] = gesture && !playing ? [] : actionsOf<Commands>(COMMANDS, device, input);
  if (command) {
    if (repeat) return true;
    // A pad's pause button is also its start button.
    const starts = device === 'pad' && command.id === 'pause' && !playing && openPanels.value.length === 0;
    if (starts) session.proceed();
    else runCommand(arcade, command.id);
  } else if (gesture && !session.guarded.value && !(playing && device === 'pad')) {
    perform(arcade, gesture, repeat);
  }
  return command !== undefined || gesture !== undefined;
}

type Commands = (typeof COMMANDS.controls)[number];

function perform({ session, bare }: Arcade, gesture: Gesture, repeat: boolean): void {
  const phase = session.phase.value;
  const inPanel = openPanels.value.length > 0;
  if (gesture !== 'confirm' && gesture !== 'back') {
    if (phase !== 'playing' && !nudgeSlider(gesture)) moveFocus(gesture);
  } else if (repeat) return;
  else if (gesture === 'confirm') {
    if (!pressFocused() && !inPanel) session.proceed();
  } else if (inPanel) closePanel();
  else if (phase === 'playing' || phase === 'paused') session.togglePause();
  else if (phase !== 'menu' && !bare) session.showMenu(session.game);
}
