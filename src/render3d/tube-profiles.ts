import { AURA_OPACITY, AURA_WIDTH } from '../core/halo';
import type { Profile } from './tubes';

/** The upper half of a neon tube: dark at the sides and hot along the top. */
export const NEON: Profile = {
  extraWidth: 0,
  isGlow: false,
  points: [
    { across: -1, up: -0.2, shade: 0.6, heat: 0 },
    { across: -0.65, up: 0.7, shade: 1, heat: 0 },
    { across: 0, up: 1, shade: 1, heat: 0.5 },
    { across: 0.65, up: 0.7, shade: 0.95, heat: 0 },
    { across: 1, up: -0.2, shade: 0.45, heat: 0 },
  ],
};

/** A flat band of light that fades to each side. It is twice as wide as in 2D, where it does not fade. */
export const AURA: Profile = {
  extraWidth: 2 * AURA_WIDTH,
  isGlow: true,
  points: [
    { across: -1, up: -0.1, shade: 0, heat: 0 },
    { across: 0, up: -0.1, shade: 3 * AURA_OPACITY, heat: 0 },
    { across: 1, up: -0.1, shade: 0, heat: 0 },
  ],
};
