import type { JSX } from 'preact';
import type { Attempt } from '../attempt';
import { dailyBest } from '../storage/daily';

/** A line on what is special about an attempt, if anything is. */
export function Terms({ attempt: { setup, day, resumed } }: { attempt: Attempt }): JSX.Element | null {
  const notes = [
    resumed && 'Back where you left off',
    setup.from && 'Practice, outside the table',
    setup.target !== undefined && `Score to beat: ${setup.target}`,
    day && `Daily challenge. Best of the day: ${dailyBest(setup.game.id, day)}`,
  ].filter(Boolean);
  return notes.length > 0 ? <p class="terms">{notes.join('. ')}</p> : null;
}
