import { refusals } from '../refusal.js';

export const SOLVER_PROBLEMS = {
  noLayoutFits: 'No layout of mines fits this position.',
  tooIntricate: 'This position is past the work limit for exact counting.',
  nothingToOpen: 'Every safe square is already open.',
  tooDense: 'This board is too dense or too narrow for a no-guess start. Try a safe start.',
};
export const refuse = refusals(SOLVER_PROBLEMS);
