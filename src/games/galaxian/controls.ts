import { FIRE_BUTTON, MOVE_LEFT, MOVE_RIGHT } from '../../core/controls';
import type { Control } from '../../core/input';

export const UP = 8;
export const DOWN = 16;

export const CONTROLS: readonly Control[] = [
  { ...MOVE_LEFT, touch: 'stick-left' },
  { ...MOVE_RIGHT, touch: 'stick-right' },
  {
    id: 'up',
    label: 'Up',
    bit: UP,
    opposite: DOWN,
    keys: ['ArrowUp', 'KeyW'],
    pad: ['leftStick-up', 'dpad-up'],
    touch: 'stick-up',
  },
  {
    id: 'down',
    label: 'Down',
    bit: DOWN,
    opposite: UP,
    keys: ['ArrowDown', 'KeyS'],
    pad: ['leftStick-down', 'dpad-down'],
    touch: 'stick-down',
  },
  { ...FIRE_BUTTON, touch: 'right' },
];
