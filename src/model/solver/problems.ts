import { Refusal, refusals } from '../refusal.js';

export const SOLVER_PROBLEMS = {
  noLayoutFits: 'No layout of mines fits this position.',
  tooIntricate: 'This position is past the work limit for exact counting.',
  nothingToOpen: 'Every safe square is already open.',
  tooDense: 'This board is too dense or too narrow for a no-guess start. Try a safe start.',
  tooDenseForEasy: 'This board is too dense or too narrow for easy logic. Use fewer mines.',
  tooDenseForLogic: 'This board is too dense or too narrow for logic alone. Use fewer mines.',
  tooPlain:
    'This size gives no board with logic that hard. Try one mine in five squares, more squares, or easier logic.',
};
export const refuse = refusals(SOLVER_PROBLEMS);

/** Whether the solver gave up at a limit on its work, which leaves the cheap rules to go by. */
export const isPastLimit = (error: unknown): boolean =>
  error instanceof Refusal && error.code === 'limit';
