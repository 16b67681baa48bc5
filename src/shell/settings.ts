import { signal } from '@preact/signals';
import type { Tier } from '../core/renderer';
import type { StageMode } from './stage/renderers';

export type QualityChoice = 'auto' | Tier;

/** The choices in force. */
export const settings = {
  renderer: signal<StageMode>('3d'),
  quality: signal<QualityChoice>('auto'),
  crt: signal(false),
  reducedMotion: signal(matchMedia('(prefers-reduced-motion: reduce)').matches),
  /** Game time as a share of real time. */
  speed: signal(1),
  muted: signal(false),
  musicVolume: signal(0.8),
  effectsVolume: signal(0.8),
  reverb: signal(0.5),
};
