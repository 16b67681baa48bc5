import { effect } from '@preact/signals';
import type { Session } from './session';

const RESTART_AFTER_MS = 3000;

/** Keeps an embedded demo going, which has no screen on which to ask anyone to resume or restart it. */
export function keepDemoPlaying(session: Session): void {
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && session.phase.value === 'paused') session.proceed();
  });
  effect(() => {
    if (session.phase.value !== 'over') return;
    const timer = setTimeout(() => session.restart(), RESTART_AFTER_MS);
    return () => clearTimeout(timer);
  });
}
