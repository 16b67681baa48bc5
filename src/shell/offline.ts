import { effect, signal } from '@preact/signals';
import { dismiss, offer } from './messages';
import type { Session } from './session';

const UPDATE_READY = 'A new version of the arcade is ready.';

/**
 * Installs the service worker, which keeps the whole site for play without a network.
 *
 * A new release waits behind the old one until every tab has closed, or until the player takes it from the menu.
 */
export async function workOffline(session: Session): Promise<void> {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  // An insecure or private page is refused a worker, and still plays online.
  const registration = await workers?.register('sw.js').catch(() => undefined);
  if (!registration) return;

  const waiting = signal(registration.waiting);
  const watchInstall = (): void =>
    registration.installing?.addEventListener('statechange', () => {
      // If another tab takes the update, this one is still the old release, so the offer stands.
      if (registration.active && registration.waiting) waiting.value = registration.waiting;
    });
  watchInstall();
  registration.addEventListener('updatefound', watchInstall);

  effect(() => {
    const worker = waiting.value;
    if (!worker || session.phase.value !== 'menu') return;
    offer(UPDATE_READY, {
      label: 'Update',
      run() {
        // Another tab may have taken the update already.
        if (worker.state === 'activated') location.reload();
        worker.addEventListener(
          'statechange',
          () => worker.state === 'activated' && !session.inRun && location.reload(),
        );
        worker.postMessage({ type: 'SKIP_WAITING' });
      },
    });
    return () => dismiss(UPDATE_READY);
  });
}
