import { signal } from '@preact/signals';

/** What the player is being told, oldest first. */
export const messages = signal<readonly string[]>([]);

export function tell(text: string): void {
  if (!messages.value.includes(text)) messages.value = [...messages.value, text];
}

export function dismiss(text: string): void {
  messages.value = messages.value.filter((message) => message !== text);
}
