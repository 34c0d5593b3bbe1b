import { refuse, type SOLVER_PROBLEMS } from './problems.js';

/** Past this many steps no simpler proof is looked for: the one in hand is true all the same. */
export const MOST_PROVING_STEPS = 2_000_000;

const STEPS_PER_SLICE = 4000;
const STEPS_TO_HALF_PROGRESS = 2_000_000;

/**
 * Measures work in steps, not time, so a limit is met at the same point on every machine.
 * A step is about one addition of two weights; dearer things are charged as several.
 */
export class Effort {
  steps = 0;
  #sliceEnd = STEPS_PER_SLICE;
  #limit: number;
  #problem: keyof typeof SOLVER_PROBLEMS;

  constructor(limit: number, problem: keyof typeof SOLVER_PROBLEMS = 'tooIntricate') {
    this.#limit = limit;
    this.#problem = problem;
  }

  /** How much is left is not known beforehand, so this only ever nears 1. */
  get progress(): number {
    return this.steps / (this.steps + STEPS_TO_HALF_PROGRESS);
  }

  /** For work that cannot succeed, however long it takes. */
  giveUp(): never {
    throw refuse(this.#problem, {}, 'limit');
  }

  /** True when it is time to yield. Refuses to pass the limit. */
  spend(steps: number): boolean {
    this.steps += steps;
    if (this.steps < this.#sliceEnd) return false;
    if (this.steps > this.#limit) this.giveUp();
    this.#sliceEnd = this.steps + STEPS_PER_SLICE;
    return true;
  }
}
