import { batch, signal } from '@preact/signals';
import type { Control } from '../core/input';
import type { Run } from '../core/run';

const ALL_CONTROLS = ~0;

/** What the page shows of the run. Signals ignore an equal value, so the DOM is touched only by a change. */
export const readings = {
  tick: signal(0),
  score: signal(0),
  lives: signal(0),
  level: signal(1),
  banner: signal(''),
  /** One to a line. */
  readouts: signal(''),
  controls: signal(ALL_CONTROLS),
};

export function takeReadings({ game, state }: Run): void {
  const { banner = '', readouts = [], controls = ALL_CONTROLS } = game.status(state);
  batch(() => {
    readings.tick.value = state.tick;
    readings.score.value = state.score;
    readings.lives.value = state.lives;
    readings.level.value = state.level;
    readings.banner.value = banner;
    readings.readouts.value = readouts.join('\n');
    readings.controls.value = controls;
  });
}

/** Whether a control does something just now. */
export const isLive = ({ bit }: Control): boolean => (readings.controls.value & bit) !== 0;
