import type { Page } from '@playwright/test';
import { createInput, hold, NO_POINTER } from '../../src/core/input';
import { NotificationCenter } from '../../src/core/notification-center';
import { Run } from '../../src/core/run';
import { copyState, hashState } from '../../src/core/snapshot';
import { GAMES } from '../support/games';
import { holdFrames } from './pixels';
import { type ArcadePage, expect } from './support';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const scoresOf = (page: Page, game: string) => page.evaluate((id) => window.arcade.scores(id), game);

/** Plays on with whatever is held until the game is over, and waits until it takes input again. */
export async function playToTheEnd(arcade: ArcadePage) {
  await arcade.advance(1_000_000);
  await expect(button(arcade.page, 'Play again')).toBeFocused();
}

/**
 * Opens a game with the frames in the test's hands, beside a twin run that the test feeds directly.
 * The two stay equal only if the page's devices gave the game exactly the input that the test names.
 */
export async function openWithTwin(arcade: ArcadePage, id: string, flags = '') {
  await arcade.open(`game=${id}&renderer=2d&seed=1${flags}`);
  const showFrames = await holdFrames(arcade.page);
  const game = GAMES.find((each) => each.id === id);
  const twin = new Run(game, 1, new NotificationCenter());
  const input = createInput();

  async function expectInput(held: number, { tapped = 0, pointerX = NO_POINTER, frames = 4 } = {}) {
    const idle = new Run(game, 1, new NotificationCenter(), copyState(twin.state));
    await showFrames(frames);
    const { tick, hash } = await arcade.status();
    expect(tick).toBeGreaterThan(twin.state.tick);
    input.pointerX = pointerX;
    for (let bits = held | tapped; twin.state.tick < tick; bits = held) {
      hold(input, bits);
      twin.step(input);
      idle.step(createInput());
    }
    expect(hash, 'the state that this input gives').toBe(hashState(twin.state));
    if (held | tapped) expect(hash, 'input that makes no difference proves nothing').not.toBe(hashState(idle.state));
  }
  return { expectInput, showFrames };
}

/** Real multi-touch, through the browser's own input pipeline. */
export async function touchScreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (id, { x, y }) => send('touchStart', [...fingers.set(id, { id, x, y }).values()]),
    move: (id, { x, y }) => send('touchMove', [...fingers.set(id, { id, x, y }).values()]),
    async up(id) {
      await send('touchEnd', [fingers.get(id)]);
      fingers.delete(id);
    },
    async cancel() {
      await send('touchCancel', []);
      fingers.clear();
    },
  };
}

export async function centreOf(page: Page, selector: string) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const PAD = { A: 0, B: 1, X: 2, LB: 4, RB: 5, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs a pad into the third slot, after two empty ones. Call it before the page opens. */
export async function plugInPad(page: Page, mapping = 'standard', axes = [0, 0, 0, 0]) {
  await page.addInitScript(
    (pad) => {
      window.pad = { ...pad, connected: true, buttons: Array.from({ length: 20 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [null, null, window.pad, null];
    },
    { mapping, axes },
  );
  return {
    set: (index, pressed) => page.evaluate(([at, down]) => (window.pad.buttons[at].pressed = down), [index, pressed]),
    tilt: (axis, value) => page.evaluate(([at, to]) => (window.pad.axes[at] = to), [axis, value]),
    unplug: () => page.evaluate(() => (window.pad = null)),
    /** Presses and lets go of each button in turn, for a frame each. */
    press: (...indices) =>
      page.evaluate(async (all) => {
        for (const index of all) {
          for (const pressed of [true, false]) {
            window.pad.buttons[index].pressed = pressed;
            await new Promise(requestAnimationFrame);
          }
        }
      }, indices),
  };
}
