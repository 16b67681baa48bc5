/** Resolves once the page has been painted, or rejects as soon as the signal stops the run. */
export function afterPaint(signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    // A hidden tab gets no animation frames, so the signal has to end the wait itself.
    const stop = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', stop);
    // The first callback comes before the paint and the second after it.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        signal?.removeEventListener('abort', stop);
        setTimeout(resolve);
      }),
    );
  });
}
