import type { Arcade } from '../arcade';
import { settings } from '../settings';

/** Sends keys to the arcade, by their physical position. */
export function listenToKeyboard(arcade: Arcade): void {
  const { session } = arcade;
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const controls = session.game.controls.filter(({ keys }) => keys.includes(event.code));
    if (session.phase.value === 'playing' && controls.length > 0) {
      event.preventDefault();
      if (!event.repeat) session.latch.press(event.code, controls);
      return;
    }
    if (event.repeat) return;
    if (event.code === 'KeyV') arcade.flip();
    else if (event.code === 'KeyM') settings.muted.value = !settings.muted.value;
    else if (event.code === 'KeyP' || event.code === 'Escape') session.togglePause();
    else if (event.code === 'Enter' || event.code === 'Space') session.proceed();
  });
  addEventListener('keyup', (event) => session.latch.release(event.code));
  addEventListener('blur', () => session.pause());
}
