/** Long work that stops every few milliseconds, so that whoever runs it can do something else between. */
export type Job<Result> = Generator<void, Result, void>;

/** Runs a job to its end in one go. */
export function finish<Result>(job: Job<Result>): Result {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}
