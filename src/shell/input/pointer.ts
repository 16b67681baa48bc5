import { FIELD_WIDTH } from '../../core/field';
import type { Control } from '../../core/input';
import { clamp } from '../../core/maths';
import type { Arcade } from '../arcade';
import { openPanels } from '../panels';
import { device } from './device';

const MOUSE = 'mouse';

/** The controls that stand at one place of the touch layout. */
export function controlsAt(controls: readonly Control[], place: Control['touch']): Control[] {
  return controls.filter(({ touch }) => touch === place);
}

/** Steers to the field x under a pointer, in a game that is steered that way. */
export function steerTo({ session, stage }: Arcade, { clientX, clientY }: PointerEvent): void {
  const x = session.game.usesPointer ? stage.fieldX(clientX, clientY) : undefined;
  if (x !== undefined) session.latch.pointerX = clamp(Math.round(x), 0, FIELD_WIDTH);
}

/** Whether a press landed on the game, and not on one of the page's own controls. */
export function isOnGame({ target, button }: PointerEvent): boolean {
  const onControl = target instanceof Element && target.closest('button, a, input, label, select');
  return button === 0 && !onControl && openPanels.value.length === 0;
}

/** Lets a mouse steer and fire, and lets any pointer start a game. */
export function listenToPointer(arcade: Arcade): void {
  const { session } = arcade;
  addEventListener('pointerdown', (event) => {
    const isMouse = event.pointerType === MOUSE;
    device.value = isMouse ? 'mouse' : 'touch';
    if (!isOnGame(event)) return;
    const phase = session.phase.value;
    if (phase === 'ready' || phase === 'over' || (phase === 'paused' && arcade.bare)) session.proceed();
    else if (phase === 'playing' && isMouse) session.latch.press(MOUSE, controlsAt(session.game.controls, 'middle'));
    if (isMouse) steerTo(arcade, event);
  });
  addEventListener('pointermove', (event) => {
    if (event.pointerType !== MOUSE) return;
    steerTo(arcade, event);
    // While another button is down, letting go of the main one arrives as a move.
    if (!(event.buttons & 1)) session.latch.release(MOUSE);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerType }) => pointerType === MOUSE && session.latch.release(MOUSE));
  }
  addEventListener('contextmenu', (event) => session.phase.value === 'playing' && event.preventDefault());
}
