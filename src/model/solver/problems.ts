import { Refusal, refusals } from '../refusal.js';

export const SOLVER_PROBLEMS = {
  noLayoutFits: 'No layout of mines fits this position.',
  tooIntricate: 'This position is past the work limit for exact counting.',
  nothingToOpen: 'Every safe square is already open.',
  tooDense: 'This board is too dense or too narrow for a no-guess start. Try a safe start.',
};
export const refuse = refusals(SOLVER_PROBLEMS);

/** Whether the solver gave up at a limit on its work, which leaves the cheap rules to go by. */
export const isPastLimit = (error: unknown): boolean =>
  error instanceof Refusal && error.code === 'limit';
