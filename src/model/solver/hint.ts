/*
 * The simplest proof wins: one number, then two, then several, and last the mine total. A proof
 * that relies on other mines ends with the numbers that prove those. One by the total lists only
 * the numbers that it needs besides, which may be none. A guess does not look ahead.
 */
import type { Position } from '../position.js';
import { finish, type Work } from '../work.js';
import { checkPosition } from './check-position.js';
import { mineChances } from './probabilities.js';
import { isPastLimit, refuse } from './problems.js';
import { Reasoning, type Step } from './reasoning.js';

export type { Rule, Step } from './reasoning.js';
export type Hint = Omit<Step, 'rule'>;

/** The weight of a tie-break: far above rounding error, far below any difference that matters. */
const TIE = 1e-11;

/** The simplest certain step near `near`, or else the safest square. Some layout must fit. */
export function* nextStep(board: readonly string[], mines: number, near?: Position): Work<Step> {
  const reasoning = new Reasoning(board, mines, near);
  const { grid, symbols } = reasoning;
  // Who plays without flags gains nothing from a mine while there is a square to open.
  const safe = symbols.includes('F') ? undefined : yield* reasoning.step((_, chance) => !chance);
  const step = safe ?? (yield* reasoning.step((at, chance) => !chance || symbols[at] !== 'F'));
  if (step) return step;

  // Of equally safe squares, one with few neighbours is the likeliest to open an area.
  const square = yield* reasoning.cheapest((at, chance) => {
    const awkwardness = symbols[at] === 'F' ? 9 : grid.neighbours(at).length;
    return chance < 1 ? chance + TIE * (awkwardness + reasoning.distance(at) / 150) : Infinity;
  });
  if (square === undefined) throw refuse('nothingToOpen');
  const chance = (yield* reasoning.chances())[square];
  return { ...grid.position(square), kind: 'guess', chance, because: [], rule: null };
}

/** The simplest certain step on `state.board`, with its reason, or else the safest guess. */
export function hint(board: readonly string[], mines: number): Hint {
  checkPosition(board, mines);
  try {
    // A simple step looks at a few numbers only, and would miss a contradiction elsewhere.
    finish(mineChances(board, mines));
  } catch (error) {
    // A position too intricate to count may still have a simple step.
    if (!isPastLimit(error)) throw error;
  }
  const { row, column, kind, chance, because } = finish(nextStep(board, mines));
  return { row, column, kind, chance, because };
}
