import type { Arcade } from '../arcade';
import { listenToGamepads } from './gamepad';
import { listenToKeyboard } from './keyboard';
import { listenToPointer } from './pointer';
import { Switchboard } from './switchboard';

/** Connects every input device, and pauses the game when the player's attention goes elsewhere. */
export function listenToDevices(arcade: Arcade): void {
  const { session } = arcade;
  const switchboard = new Switchboard(arcade);
  listenToKeyboard(switchboard);
  listenToGamepads(arcade, switchboard);
  listenToPointer(arcade);

  function leave(): void {
    // A key that is let go elsewhere sends this page no keyup.
    switchboard.releaseAll();
    // An embedded demo or replay is there to be watched while the page around it has focus.
    if (document.hidden || !(arcade.bare && session.pilot !== 'player')) session.pause();
  }
  addEventListener('blur', leave);
  // In full screen the browser keeps Escape for itself, but the player who pressed it meant to stop.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave());
  document.addEventListener('visibilitychange', () => document.hidden && leave());
}
