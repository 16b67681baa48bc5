import { seconds } from '../../core/field';
import { BASE_SPEED } from './pace';
import type { AvabranchNotification, AvabranchState } from './state';

export const EFFECT_TICKS = seconds(10);

/** How the lines handle. */
export interface Handling {
  readonly radius: number;
  /** Field units between neighbouring heads while merged. */
  readonly pitch: number;
  /** Field units a tick. */
  readonly steering: number;
}

interface OrbEffect extends Handling {
  readonly name: string;
  readonly notification: AvabranchNotification;
}

export const NORMAL: Handling = { radius: 4, pitch: 8, steering: BASE_SPEED };
/** Four thick heads overlap a little, or they would earn the bonus without parting. */
export const THICK: OrbEffect = { ...NORMAL, name: 'Thick', notification: 'LinesDidThicken', radius: 6, pitch: 10 };
const THIN: OrbEffect = { ...NORMAL, name: 'Thin', notification: 'LinesDidThin', radius: 2.5, pitch: 5 };
const QUICK: OrbEffect = { ...NORMAL, name: 'Quick', notification: 'SteeringDidQuicken', steering: 1.5 * BASE_SPEED };
export const SLOW: OrbEffect = {
  ...NORMAL,
  name: 'Slow',
  notification: 'SteeringDidSlow',
  steering: 0.65 * BASE_SPEED,
};

/** By the hue of the orb. */
export const EFFECTS: readonly OrbEffect[] = [THICK, THIN, QUICK, SLOW];

export function handlingOf({ effectTicks, effectHue }: AvabranchState): Handling {
  return effectTicks > 0 ? EFFECTS[effectHue] : NORMAL;
}
