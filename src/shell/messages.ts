import { signal } from '@preact/signals';

export interface Action {
  readonly label: string;
  run(): void;
}

export interface Message {
  readonly text: string;
  /** A way out that the message offers as a button. */
  readonly action?: Action;
}

const MAX_QUOTED_LENGTH = 40;

/** What the player is being told, oldest first. */
export const messages = signal<readonly Message[]>([]);

export function tell(text: string): void {
  show({ text });
}

export function offer(text: string, action: Action): void {
  show({ text, action });
}

export function dismiss(text: string): void {
  messages.value = messages.peek().filter((message) => message.text !== text);
}

/** Cuts someone's text to a length that a message can quote. */
export function shorten(text: string): string {
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

function show(message: Message): void {
  if (!messages.peek().some(({ text }) => text === message.text)) messages.value = [...messages.peek(), message];
}
