import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dismiss, type Message, messages } from '../messages';
import type { ScreenProps } from '../panels';
import { Icon } from './pixels';
import { Button } from './screen';
import { keepFocus } from './toolbar';

/** A player whose hands are busy cannot close a message, so in play it closes itself. */
const SHOWN_IN_PLAY_MS = 10_000;

function Note({ message: { text, action }, fades }: { message: Message; fades: boolean }): JSX.Element {
  useEffect(() => {
    const timer = fades ? setTimeout(() => dismiss(text), SHOWN_IN_PLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [fades]);
  const act = (): void => {
    dismiss(text);
    action?.run();
  };
  return (
    <div class="message">
      <p>{text}</p>
      {action && <Button onPress={act}>{action.label}</Button>}
      <button type="button" aria-label="Dismiss" onClick={() => dismiss(text)}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export function MessageList({ arcade: { session } }: ScreenProps): JSX.Element {
  return (
    <div class="messages" role="alert" onMouseDown={keepFocus}>
      {messages.value.map((message) => (
        <Note key={message.text} message={message} fades={session.phase.value === 'playing'} />
      ))}
    </div>
  );
}
