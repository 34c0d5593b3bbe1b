/** Long work. It yields its progress, 0 to 1, wherever the caller may break off for a frame. */
export type Work<Result> = Generator<number, Result, void>;

/** Does all of the work at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
