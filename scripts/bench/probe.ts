import type { Page } from '@playwright/test';

/** Stopwatches that are put into the built site from outside, before its own scripts run. */
interface Probe {
  /** Milliseconds from the start of navigation to the first frame. */
  readonly readyMs: Promise<number>;
  readonly audioContexts: AudioContext[];
  /** The time between each display frame and the next, until the work is done. */
  frameGaps(work: Promise<unknown>): Promise<number[]>;
  /** Milliseconds from the next event of a type until the page has been painted with a text in it. */
  response(eventType: string, selector: string, text: string): Promise<number>;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page, so it can use nothing from this module. */
export function installProbe(): void {
  window.probe = {
    readyMs: new Promise((resolve) => addEventListener('DOMContentLoaded', resolve))
      .then(() => window.arcade.ready)
      .then(() => performance.now()),
    audioContexts: [],

    async frameGaps(work) {
      let isDone = false;
      const finished = work.finally(() => {
        isDone = true;
      });
      const times = [performance.now()];
      while (!isDone) {
        await new Promise(requestAnimationFrame);
        times.push(performance.now());
      }
      await finished;
      return times.slice(1).map((time, frame) => time - times[frame]);
    },

    async response(eventType, selector, text) {
      const event = await new Promise<Event>((resolve) => addEventListener(eventType, resolve, { capture: true }));
      do await new Promise(requestAnimationFrame);
      while (![...document.querySelectorAll(selector)].some(({ textContent }) => textContent?.includes(text)));
      // A timer set in an animation frame runs once that frame has been painted.
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - event.timeStamp;
    },
  };
  window.AudioContext = new Proxy(AudioContext, {
    construct(Context, options) {
      const context = new Context(...options);
      window.probe.audioContexts.push(context);
      return context;
    },
  });
}

/** Opens the site and returns how long its first frame took. */
export async function openSite(page: Page, address: string): Promise<number> {
  await page.goto(address);
  return page.evaluate(() => window.probe.readyMs);
}

/** Presses a key that has no job, and waits until sound is running. */
export async function startSound(page: Page): Promise<void> {
  await page.keyboard.press('Digit9');
  await page.waitForFunction(() => window.probe.audioContexts.some(({ state }) => state === 'running'));
}
