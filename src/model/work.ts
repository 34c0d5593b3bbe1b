import { Refusal } from './refusal.js';

/** Long work. It yields its progress, 0 to 1, wherever the caller may break off for a frame. */
export type Work<Result> = Generator<number, Result, void>;

/** Does all of the work at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Work that is done only once. Each call takes it up where it stands, or tells how it ended. */
export function once<Result>(work: Work<Result>): () => Work<Result> {
  let ending: (() => Result) | undefined;
  return function* () {
    try {
      const result = yield* work;
      ending ??= () => result;
    } catch (error) {
      ending ??= () => {
        throw error;
      };
    }
    return ending();
  };
}

/** As `orRefusal`, for long work. */
export function* resultOrRefusal<Result>(work: Work<Result>): Work<Result | Refusal> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
