import { computed, signal } from '@preact/signals';
import type { BoundDevice } from './bindings';

export type Device = BoundDevice | 'mouse' | 'touch';

/** Whether the screen is mainly worked by fingers. */
const hasCoarsePointer = (): boolean => matchMedia('(pointer: coarse)').matches;

/** The device that the player used last. Hints speak of it. */
export const device = signal<Device>(hasCoarsePointer() ? 'touch' : 'keys');

/** Whether the touch controls have their room. A phone keeps it for them unless a pad takes over. */
export const handheld = computed(() => device.value === 'touch' || (device.value !== 'pad' && hasCoarsePointer()));

/** While set, it is offered each key and button first, and returns whether it took it. */
export const capture = signal<((device: BoundDevice, input: string) => boolean) | undefined>(undefined);
