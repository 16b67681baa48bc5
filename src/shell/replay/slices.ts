import type { Job } from '../../core/job';

const SLICE_MS = 12;

/** Runs a job a slice at a time, so that the page keeps drawing and answering. It rejects if `signal` aborts. */
export async function inSlices<Result>(job: Job<Result>, signal?: AbortSignal): Promise<Result> {
  for (let began = performance.now(); ; ) {
    signal?.throwIfAborted();
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() - began < SLICE_MS) continue;
    await nextTask();
    began = performance.now();
  }
}

// A timer would wait a whole second in a tab that was opened in the background.
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}
