/** Runs asynchronous jobs one after another. */
export class WorkQueue {
  #onError: (error: unknown) => void;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** The caller deals with a failure. */
  run<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#latest.then(job);
    this.#latest = result.catch(() => {});
    return result;
  }

  /** For a job whose failure nobody deals with. It never rejects. */
  start(job: () => Promise<void>): Promise<void> {
    return this.run(job).catch(this.#onError);
  }

  /** Resolves when no job is left, not even one that another has added. */
  async idle(): Promise<void> {
    for (let latest; latest !== this.#latest;) await (latest = this.#latest);
  }
}
