// The one part of this folder that the first frame needs.
import { signal } from '@preact/signals';
import type { Arcade } from '../arcade';
import type { Flags } from '../flags';
import { arrivalOf } from '../lazy';
import { keysFrom, RUN_PREFIX, removeItem } from '../storage/items';

type Kit = typeof import('./kit');

/** Undefined until it has been downloaded. */
export const replayKit = signal<Kit | undefined>(undefined);

/** Whether an address is a replay link, even one whose # has been escaped. */
export const isReplayLink = (address: string): boolean => /(#|%23)replay/i.test(address.replaceAll('%20', ''));

export async function loadKit(): Promise<Kit> {
  replayKit.value ??= await import('./kit');
  return replayKit.value;
}

/** Does something with the kit, or tells the player that it could not be had. */
export async function withKit(use: (kit: Kit) => unknown): Promise<void> {
  const kit = await arrivalOf('Replays', loadKit());
  if (kit) await use(kit);
}

/** Starts keeping runs and replays. Resolves once any link or unfinished run is on screen. */
export async function startReplays(arcade: Arcade, flags: Flags, address: string): Promise<void> {
  const { session } = arcade;
  const hasWaitingRuns = (): boolean => keysFrom(RUN_PREFIX).length > 0;
  // A run that has ended is no longer to be resumed. It goes first, so that its room is free for its score.
  session.onRunEnd.unshift(({ id }) => removeItem(RUN_PREFIX + id));
  session.onRunEnd.push((attempt) => attempt.ranked.value && withKit((kit) => kit.keepReplay(attempt)));
  replayKit.subscribe((kit) => kit?.keepRuns(arcade));
  session.phase.subscribe((phase) => {
    const isWanted = phase === 'over' || (session.pilot === 'player' && (phase !== 'ready' || hasWaitingRuns()));
    if (isWanted) arrivalOf('Replays', loadKit());
  });
  if (isReplayLink(address)) await withKit((kit) => kit.watchLink(session, address));
  else if (hasWaitingRuns()) await withKit((kit) => kit.resumeOnArrival(session, flags));
}
