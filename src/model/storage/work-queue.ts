/** Runs asynchronous jobs one after another. */
export class WorkQueue {
  #onBug: (error: unknown) => void;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(onBug: (error: unknown) => void) {
    this.#onBug = onBug;
  }

  /** The caller deals with a failure. */
  run<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#latest.then(job);
    this.#latest = result.catch(() => {});
    return result;
  }

  /** For a job that nobody waits for. */
  start(job: () => Promise<unknown>): void {
    this.run(job).catch(this.#onBug);
  }

  /** Resolves when no job is left, not even one that another has added. */
  async idle(): Promise<void> {
    for (let latest; latest !== this.#latest;) await (latest = this.#latest);
  }
}
