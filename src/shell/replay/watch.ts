// The ways into the viewer. A replay that is refused gets a message, and changes nothing.
import { dismiss, tell } from '../messages';
import type { Session } from '../session';
import { checkedTimeline, decodeReplay, gameIdIn, intactCode, ReplayError } from './code';
import { codeIn, codeInFile } from './link';
import { load } from './loading';
import { Viewer } from './viewer';

let lastRefusal = '';

/** `source` gives the replay's code, and may throw a ReplayError. */
export async function watch(session: Session, source: () => string | Promise<string>): Promise<void> {
  dismiss(lastRefusal);
  session.pause();
  try {
    const code = await source();
    const timeline = await load(session, gameIdIn(code), function* (games, report) {
      return yield* checkedTimeline(yield* decodeReplay(code, games), report);
    });
    if (timeline) new Viewer(session, timeline, intactCode(code) ?? code).open();
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    lastRefusal = error.message;
    tell(lastRefusal);
  }
}

export const watchLink = (session: Session, link: string): Promise<void> => watch(session, () => codeIn(link) ?? '');

export const watchFile = (session: Session, file: Blob): Promise<void> => watch(session, () => codeInFile(file));
