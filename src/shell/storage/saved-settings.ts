import type { Signal } from '@preact/signals';
import * as v from 'valibot';
import { QUALITY_CHOICES, SPEEDS, settings } from '../settings';
import { STAGE_MODES } from '../stage/renderers';
import { Initials } from './scores';
import { Store } from './store';

type Name = keyof typeof settings;
export type Choices = { [Key in Name]?: (typeof settings)[Key]['value'] };

const Share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const SCHEMAS = {
  renderer: v.picklist(STAGE_MODES),
  quality: v.picklist(QUALITY_CHOICES),
  crt: v.boolean(),
  reducedMotion: v.boolean(),
  speed: v.picklist(SPEEDS),
  muted: v.boolean(),
  musicVolume: Share,
  effectsVolume: Share,
  reverb: Share,
  initials: Initials,
} satisfies Record<Name, unknown>;

const NAMES = Object.keys(SCHEMAS) as Name[];

export const Choices = v.partial(v.object(SCHEMAS));

/** Only what the player has chosen. The rest follows the defaults and the system. */
export const settingStore = new Store<Choices>({
  name: 'settings',
  version: 1,
  schema: Choices,
  salvage(data) {
    const entries = NAMES.map((name) => [name, Object(data)[name]] as const);
    return Object.fromEntries(entries.filter(([name, value]) => v.is(SCHEMAS[name], value)));
  },
});

let applying = false;

/** Puts choices in force without saving them. */
export function applySettings(choices: Choices): void {
  applying = true;
  for (const name of NAMES) {
    const setting: Signal<unknown> = settings[name];
    setting.value = choices[name] ?? setting.peek();
  }
  applying = false;
}

function save(name: Name): void {
  const value = settings[name].peek();
  if (!applying) settingStore.update((saved) => ({ ...saved, [name]: value }));
}

/** Changes a setting. It is saved even if a flag or the system had already put that value in force. */
export function choose<Value>(setting: Signal<Value>, value: Value): void {
  const name = NAMES.find((each) => settings[each] === setting);
  if (name && setting.peek() === value) save(name);
  setting.value = value;
}

/** Restores the saved settings, lets `flags` beat them for this visit, and saves each later change. */
export function keepSettings(flags: Choices): void {
  settingStore.open();
  const systemPrefers = matchMedia('(prefers-reduced-motion: reduce)');
  const followSystem = (): void =>
    applySettings({ reducedMotion: settingStore.data.value.reducedMotion ?? systemPrefers.matches });
  systemPrefers.addEventListener('change', followSystem);
  followSystem();
  applySettings(settingStore.data.value);
  applySettings(flags);

  // Subscribing calls back at once, with a value that nobody has just chosen.
  applying = true;
  for (const name of NAMES) settings[name].subscribe(() => save(name));
  applying = false;
}
