import { learnKey, readLayout } from './labels';
import type { Gesture, Press, Switchboard } from './switchboard';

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

/** Sends keys to the switchboard, by their physical position. Shortcuts stay the browser's. */
export function listenToKeyboard(switchboard: Switchboard): void {
  readLayout();

  addEventListener('keydown', (event) => {
    const { code } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    learnKey(event);
    const press: Press = { on: 'keys', input: code, source: code, gesture: GESTURES[code] };
    if (event.repeat ? switchboard.repeat(press) : switchboard.down(press)) event.preventDefault();
  });

  addEventListener('keyup', (event) => {
    switchboard.up(event.code);
    // macOS sends no keyup for a key that was let go under Command.
    if (event.key === 'Meta') switchboard.releaseAll();
    // Browsers press a focused button when Space comes up, but it has done its job on the way down.
    if (event.code === 'Space' && !isTyping(event)) event.preventDefault();
  });
}
