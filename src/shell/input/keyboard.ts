import type { Arcade } from '../arcade';
import { dispatch, type Gesture } from './commands';
import { capture, device } from './device';
import { learnKey, readLayout } from './labels';

const GESTURES: Readonly<Record<string, Gesture | undefined>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Space: 'confirm',
  Escape: 'back',
};

/** The keys that a text box leaves to the arcade. */
const TEXT_EXITS = ['Escape', 'ArrowUp', 'ArrowDown'];

const isTyping = ({ target, code }: KeyboardEvent): boolean =>
  target instanceof HTMLInputElement && ['text', 'number'].includes(target.type) && !TEXT_EXITS.includes(code);

/** Sends keys to the arcade, by their physical position. */
export function listenToKeyboard(arcade: Arcade): void {
  const { latch } = arcade.session;
  readLayout();

  addEventListener('keydown', (event) => {
    const { code, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    device.value = 'keys';
    learnKey(event);
    const taken =
      (capture.value && (repeat || capture.value('keys', code))) ||
      dispatch(arcade, { device: 'keys', input: code, source: code, gesture: GESTURES[code], repeat });
    if (taken) event.preventDefault();
  });

  addEventListener('keyup', (event) => {
    latch.release(event.code);
    // macOS sends no keyup for a key that was let go under Command.
    if (event.key === 'Meta') latch.releaseAll();
    // Browsers press a focused button when Space comes up, but it has done its job on the way down.
    if (event.code === 'Space' && !isTyping(event)) event.preventDefault();
  });
}
