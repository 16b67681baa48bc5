import { signal } from '@preact/signals';
import type { BoundDevice } from './bindings';

export type Device = BoundDevice | 'mouse' | 'touch';

/** Whether the screen is mainly worked by fingers. */
export const isHandheld = (): boolean => matchMedia('(pointer: coarse)').matches;

/** The device that the player used last. Hints speak of it. */
export const device = signal<Device>('keys');

/** While set, it is offered each key and button first, and returns whether it took it. */
export const capture = signal<((device: BoundDevice, input: string) => boolean) | undefined>(undefined);
