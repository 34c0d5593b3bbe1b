import type { ReactiveControllerHost } from 'lit';
import { Refusal } from '../../model/refusal.js';
import type { Work } from '../../model/work.js';
import { nextTask } from '../dom/next-task.js';

const SLICE_MS = 8;
const PROGRESS_AFTER_MS = 200;

/** Runs one piece of long work at a time, in slices between frames. The first slice runs at once. */
export class SlicedTask {
  /** From 0 to 1, once the work has gone on long enough to need showing. */
  progress?: number;
  /** Resolves when the work has ended or was cancelled. */
  done?: Promise<void>;

  #onError: (error: unknown) => void;
  #host?: ReactiveControllerHost;
  #work?: Work<unknown>;

  /** `host` is redrawn as the work gets on. */
  constructor(onError: (error: unknown) => void, host?: ReactiveControllerHost) {
    this.#onError = onError;
    this.#host = host;
  }

  get busy(): boolean {
    return !!this.#work;
  }

  cancel(): void {
    this.#work = this.progress = undefined;
  }

  run<Result>(work: Work<Result>, succeed?: (result: Result) => void, fail = this.#onError): void {
    this.cancel();
    this.#work = work;
    this.done = this.#slice(work, succeed, fail);
  }

  /** For work that begins beside other costly things: its first slice has a task of its own. */
  runSoon<Result>(work: Work<Result>, succeed: (result: Result) => void): void {
    this.cancel();
    this.#work = work;
    this.done = nextTask().then(() => this.#slice(work, succeed, this.#onError));
  }

  async #slice<Result>(
    work: Work<Result>,
    succeed: ((result: Result) => void) | undefined,
    fail: (error: unknown) => void,
  ): Promise<void> {
    const began = performance.now();
    try {
      for (let isSliced = false; this.#work === work; isSliced = true) {
        const until = performance.now() + SLICE_MS;
        let step = work.next();
        while (!step.done && performance.now() < until) step = work.next();
        if (step.done) {
          // What comes of the result has its own cost, which must not add to a full slice.
          if (isSliced) await nextTask();
          if (this.#work !== work) return;
          this.#end(work);
          return succeed?.(step.value);
        }
        if (until - began > PROGRESS_AFTER_MS) {
          this.progress = Math.max(this.progress ?? 0, step.value);
          this.#host?.requestUpdate();
        }
        await nextTask();
      }
    } catch (error) {
      this.#end(work);
      fail(error);
    }
  }

  #end(work: Work<unknown>): void {
    if (this.#work === work) this.cancel();
    this.#host?.requestUpdate();
  }
}

/** All who call `inSlices` in one task share a slice, as a page may have many elements. */
let sliceEnd: number | undefined;

function hasTimeLeft(): boolean {
  if (!sliceEnd) void nextTask().then(() => (sliceEnd = undefined));
  return performance.now() < (sliceEnd ??= performance.now() + SLICE_MS);
}

/**
 * Does the work that is `due`, which is asked anew for each slice, as it may have changed. `then`
 * follows the last slice at once, before anything else can change.
 */
export async function inSlices<Result>(
  due: () => Work<Result>,
  then?: () => void,
): Promise<Result> {
  try {
    for (;;) {
      const work = due();
      let step = work.next();
      while (!step.done && hasTimeLeft()) step = work.next();
      if (step.done) return step.value;
      await nextTask();
    }
  } finally {
    then?.();
  }
}

/** Resolves when none of the tasks is busy, also with work that one of them has started. */
export async function allDone(tasks: readonly SlicedTask[]): Promise<void> {
  for (let task; (task = tasks.find(({ busy }) => busy));) await task.done;
}

/** For work that nobody asked for outright: a refusal is dropped, and only a bug is passed on. */
export function unlessRefused(onError: (error: unknown) => void): (error: unknown) => void {
  return (error) => error instanceof Refusal || onError(error);
}
