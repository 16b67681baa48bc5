import type { Arcade } from '../arcade';
import { openPanels } from '../panels';
import { readings } from '../readings';
import { device } from './device';
import { Fingers } from './fingers';
import { steeringOf, tapControls } from './touch-plan';

const MOUSE = 'mouse';
const MAIN_BUTTON = 1;
const SECOND_BUTTON = 2;

const idOf = ({ pointerType, pointerId }: PointerEvent): string => (pointerType === MOUSE ? MOUSE : `${pointerId}`);

/** Whether a press landed on the game, and not on one of the page's own controls. */
function isOnGame({ target }: Event): boolean {
  return !(target instanceof Element && target.closest('button, a, .viewer')) && openPanels.value.length === 0;
}

function noteDevice({ pointerType }: PointerEvent): void {
  device.value = pointerType === MOUSE ? 'mouse' : 'touch';
}

/** Lets a mouse, fingers or a pen start a game and play it. */
export function listenToPointer(arcade: Arcade): void {
  const { session } = arcade;
  const { latch } = session;
  const fingers = new Fingers(arcade);
  const isPlaying = (): boolean => session.inPlay;

  function press(event: MouseEvent, id: string): void {
    if (!isOnGame(event)) return;
    const phase = session.phase.value;
    if (session.viewer) {
      if (event.button === 0) session.togglePause();
    } else if (phase === 'playing') {
      if (event.button === 0) fingers.land(id, event, id === MOUSE);
      // One hand cannot drag a stick and tap elsewhere, so there any button of the mouse fires.
      const fires = id === MOUSE && (event.button === 2 || steeringOf(session.game) === 'stick');
      if (fires) latch.press(MOUSE, tapControls(session.game));
    } else if (event.button === 0 && phase !== 'menu' && (phase !== 'paused' || arcade.bare)) session.proceed();
    if (id === MOUSE) fingers.steerTo(event);
  }

  function follow(event: PointerEvent): void {
    const id = idOf(event);
    if (id === MOUSE) {
      // With one button down, a change in another arrives as a move.
      if (event.type === 'pointermove' && event.button === 2 && event.buttons & SECOND_BUTTON) press(event, id);
      if (event.type === 'pointermove' && event.button === 0 && event.buttons & MAIN_BUTTON) press(event, id);
      if (!(event.buttons & MAIN_BUTTON)) fingers.lift(id, false);
      if (event.buttons === 0 || (event.button === 2 && !(event.buttons & SECOND_BUTTON))) latch.release(MOUSE);
      fingers.steerTo(event);
    }
    fingers.move(id, event);
  }

  addEventListener('pointerdown', (event) => {
    // Another device's hints may move a button, so they wait until it has been let go.
    if (isOnGame(event)) noteDevice(event);
    press(event, idOf(event));
  });
  addEventListener('pointermove', follow);
  addEventListener('pointerup', (event) => {
    if (!isOnGame(event)) noteDevice(event);
    follow(event);
    fingers.lift(idOf(event), false);
  });
  addEventListener('pointercancel', (event) => fingers.lift(idOf(event), true));
  addEventListener('contextmenu', (event) => isPlaying() && event.preventDefault());
  // Safari would answer a long press or a double tap with a magnifier or a zoom, whatever the style sheet says.
  addEventListener(
    'touchstart',
    (event) => isPlaying() && isOnGame(event) && event.cancelable && event.preventDefault(),
    {
      passive: false,
    },
  );

  // A browser makes no click of a tap while another finger is down, which would keep a player from the toolbar.
  addEventListener('touchend', (event) => {
    const button = event.target instanceof Element && event.target.closest('button');
    if (!button || event.touches.length === 0 || !isPlaying()) return;
    if (event.cancelable) event.preventDefault();
    button.click();
  });

  session.phase.subscribe(() => fingers.cancelAll());
  // The buttons are redrawn in a microtask, so they are in place by the next frame.
  readings.controls.subscribe(() => requestAnimationFrame(() => fingers.refresh()));
}
