import { signal } from '@preact/signals';
import type { Tier } from '../core/renderer';
import type { StageMode } from './stage/renderers';

export type QualityChoice = 'auto' | Tier;
export const QUALITY_CHOICES: readonly QualityChoice[] = ['auto', 'low', 'medium', 'high'];
export const SPEEDS: readonly number[] = [0.5, 0.75, 1];

/** The choices in force. Any change after start-up is saved. */
export const settings = {
  renderer: signal<StageMode>('3d'),
  quality: signal<QualityChoice>('auto'),
  crt: signal(false),
  reducedMotion: signal(false),
  /** Game time as a share of real time. */
  speed: signal(1),
  muted: signal(false),
  musicVolume: signal(0.8),
  effectsVolume: signal(0.8),
  reverb: signal(0.5),
  /** What the next high score is saved under. */
  initials: signal('AAA'),
};
