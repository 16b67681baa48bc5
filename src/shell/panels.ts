import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Arcade } from './arcade';

export interface ScreenProps {
  readonly arcade: Arcade;
}

interface Panel {
  readonly title: string;
  /** Whether the menu has a button for it. */
  readonly inMenu?: boolean;
  /** Downloads what goes under the title. The frame, the Back button and focus are provided. */
  load(): Promise<ComponentType<ScreenProps>>;
}

/** The screens that open over the menu or a stopped game. Each is downloaded when it is first opened. */
export const PANELS = {
  scores: { title: 'High scores', inMenu: true, load: async () => (await import('./screens/scores')).Scores },
  daily: { title: 'Daily challenge', inMenu: true, load: async () => (await import('./screens/daily')).Daily },
  settings: { title: 'Settings', inMenu: true, load: async () => (await import('./screens/settings')).Settings },
  controls: { title: 'Controls', load: async () => (await import('./screens/controls')).Controls },
  initials: { title: 'Your initials', load: async () => (await import('./screens/initials')).Initials },
  sound: { title: 'Sound room', inMenu: true, load: async () => (await import('./sound-room')).SoundRoom },
} as const satisfies Record<string, Panel>;

export type PanelId = keyof typeof PANELS;

export const MENU_PANELS = (Object.keys(PANELS) as PanelId[]).filter((id) => (PANELS[id] as Panel).inMenu);

/** The panels that are open, with the one on screen last. */
export const openPanels = signal<readonly PanelId[]>([]);

export function openPanel(id: PanelId): void {
  openPanels.value = [...openPanels.value, id];
}

export function closePanel(): void {
  openPanels.value = openPanels.value.slice(0, -1);
}
