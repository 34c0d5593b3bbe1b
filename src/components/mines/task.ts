import type { ReactiveControllerHost } from 'lit';
import type { Refusal } from '../../model/refusal.js';
import type { Work } from '../../model/work.js';
import { nextTask } from '../common/next-task.js';

const SLICE_MS = 8;
const PROGRESS_AFTER_MS = 200;

/** Runs one piece of long work at a time, in slices between frames. The first slice runs at once. */
export class Task {
  /** From 0 to 1, once the work has gone on long enough to need showing. */
  progress?: number;
  /** Resolves when the work has ended or was cancelled. */
  done?: Promise<void>;

  #host?: ReactiveControllerHost;
  #work?: Work<unknown>;

  /** `host` is redrawn as the work gets on. */
  constructor(host?: ReactiveControllerHost) {
    this.#host = host;
  }

  get busy(): boolean {
    return !!this.#work;
  }

  cancel(): void {
    this.#work = this.progress = undefined;
  }

  run<Result>(
    work: Work<Result>,
    succeed?: (result: Result) => void,
    fail?: (refusal: Refusal) => void,
  ): void {
    this.cancel();
    this.#work = work;
    this.done = this.#slice(work, succeed, fail);
  }

  async #slice<Result>(
    work: Work<Result>,
    succeed?: (result: Result) => void,
    fail?: (refusal: Refusal) => void,
  ): Promise<void> {
    const began = performance.now();
    while (this.#work === work) {
      const until = performance.now() + SLICE_MS;
      let step: IteratorResult<number, Result>;
      try {
        do step = work.next();
        while (!step.done && performance.now() < until);
      } catch (refusal) {
        this.cancel();
        return fail?.(refusal as Refusal);
      }
      if (step.done) {
        this.cancel();
        this.#host?.requestUpdate();
        return succeed?.(step.value);
      }
      if (until - began > PROGRESS_AFTER_MS) {
        this.progress = Math.max(this.progress ?? 0, step.value);
        this.#host?.requestUpdate();
      }
      await nextTask();
    }
  }
}
