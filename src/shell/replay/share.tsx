import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Recording } from '../../core/recording';
import { download } from '../download';
import { tell } from '../messages';
import type { ScreenProps } from '../panels';
import { Button } from '../ui/screen';
import { encodeReplay } from './code';
import { linkTo } from './link';
import { watch } from './watch';

const CONFIRMED_MS = 2500;

export const linkOf = (recording: Recording): string => linkTo(encodeReplay(recording), location.href);

interface ShareProps {
  /** The link is made only when it is asked for. */
  readonly link: () => string;
  readonly gameId: string;
  readonly score: number;
}

/** Copy link and Save file. */
export function ShareButtons({ link, gameId, score }: ShareProps): JSX.Element {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(false), CONFIRMED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link());
      setCopied(true);
    } catch {
      tell('The browser did not allow copying. Use Save file, or copy the address while you watch the replay.');
    }
  }

  return (
    <>
      <Button onPress={copy}>
        <span class={copied ? 'copy done' : 'copy'} aria-live="polite">
          {copied ? 'Copied' : 'Copy link'}
        </span>
      </Button>
      <Button onPress={() => download(`flipside-replay-${gameId}-${score}.txt`, `${link()}\n`, 'text/plain')}>
        Save file
      </Button>
    </>
  );
}

/** What the game-over screen offers for the run that has just ended. */
export function RunActions({ arcade: { session } }: ScreenProps): JSX.Element {
  const { recording, state } = session.attempt.value;
  return (
    <div class="actions trio">
      <Button onPress={() => watch(session, () => encodeReplay(recording))}>Watch</Button>
      <ShareButtons link={() => linkOf(recording)} gameId={recording.game.id} score={state.score} />
    </div>
  );
}
