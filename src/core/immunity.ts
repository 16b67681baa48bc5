import { type Color, mix, WHITE } from './color';
import { seconds } from './field';
import { cosine, TAU } from './maths';

/** Slow enough to stay under three flashes a second. */
const THROB_TICKS = seconds(0.4);
const DIMMEST: Color = 0x405060;

/** The tint of a body with this many ticks of immunity left. It throbs, and never vanishes. */
export function immunityTint(ticksLeft: number): Color {
  return mix(WHITE, DIMMEST, 0.5 - 0.5 * cosine((TAU * ticksLeft) / THROB_TICKS));
}
