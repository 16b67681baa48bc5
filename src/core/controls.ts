import type { Control } from './input';

// The controls that most games share. A game may declare any others.

export const LEFT = 1;
export const RIGHT = 2;
export const FIRE = 4;

export const MOVE_LEFT: Control = {
  id: 'left',
  label: 'Left',
  bit: LEFT,
  opposite: RIGHT,
  keys: ['ArrowLeft', 'KeyA'],
  pad: ['leftStick-left', 'dpad-left'],
  touch: 'left',
};

export const MOVE_RIGHT: Control = {
  id: 'right',
  label: 'Right',
  bit: RIGHT,
  opposite: LEFT,
  keys: ['ArrowRight', 'KeyD'],
  pad: ['leftStick-right', 'dpad-right'],
  touch: 'right',
};

export const FIRE_BUTTON: Control = {
  id: 'fire',
  label: 'Fire',
  bit: FIRE,
  keys: ['Space'],
  pad: ['south', 'rightTrigger'],
  touch: 'middle',
};

/** The bit that steers by `offset`, or none when it is within `slack` of zero. */
export function steerToward(offset: number, slack: number): number {
  return offset > slack ? RIGHT : offset < -slack ? LEFT : 0;
}
