import type { Arcade } from '../arcade';
import { tell } from '../messages';
import { device } from './device';
import { PadReader } from './pad-reader';
import type { Gesture, Press, Switchboard } from './switchboard';

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

function gestureOf(input: string): Gesture | undefined {
  if (input === 'south') return 'confirm';
  if (input === 'east') return 'back';
  return /^(?:dpad|leftStick)-(\w+)$/.exec(input)?.[1] as Gesture | undefined;
}

function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // An insecure page has no such method, and a frame may be forbidden to call it.
    return [];
  }
}

/** Polls the pads before each frame's ticks, and sends what changed to the switchboard. */
export function listenToGamepads({ beforeTicks, session }: Arcade, switchboard: Switchboard): void {
  const readers: (PadReader | undefined)[] = [];
  let repeating: Press | undefined;
  let untilRepeatMs = 0;

  function report(slot: number, before: ReadonlySet<string>, now: ReadonlySet<string>): void {
    const sourceOf = (input: string): string => `pad ${slot} ${input}`;
    for (const input of before) {
      if (now.has(input)) continue;
      switchboard.up(sourceOf(input));
      if (repeating?.source === sourceOf(input)) repeating = undefined;
    }
    for (const input of now) {
      if (before.has(input)) continue;
      repeating = { on: 'pad', input, source: sourceOf(input), gesture: gestureOf(input) };
      untilRepeatMs = FIRST_REPEAT_MS;
      switchboard.down(repeating);
    }
  }

  function unplug(slot: number, reader: PadReader): void {
    readers[slot] = undefined;
    report(slot, reader.down, new Set());
    if (session.phase.value !== 'playing') return;
    session.pause();
    if (device.value === 'pad') tell('The gamepad was disconnected, so the game is paused.');
  }

  beforeTicks.push((elapsedMs) => {
    untilRepeatMs -= elapsedMs;
    const pads = connectedPads();
    for (let slot = 0; slot < Math.max(pads.length, readers.length); slot++) {
      const pad = pads[slot];
      const known = readers[slot];
      if (pad?.connected) {
        const reader = known ?? new PadReader(pad);
        const before = reader.down;
        readers[slot] = reader;
        reader.read(pad);
        report(slot, before, reader.down);
      } else if (known) unplug(slot, known);
    }
    if (!repeating || untilRepeatMs > 0) return;
    untilRepeatMs = REPEAT_MS;
    switchboard.repeat(repeating);
  });
}
