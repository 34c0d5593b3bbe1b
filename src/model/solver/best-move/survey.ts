import type { Grid, Square } from '../../board/grid.js';
import { Effort } from '../effort.js';
import { MINE, SAFE, type Clue, type Knowledge } from '../knowledge.js';

/** These squares hold this many mines. */
export type Demand = Pick<Clue, 'squares' | 'mines'>;

/** Undecided squares, the mines that they hold in all, and what the numbers ask of them. */
export interface Region extends Demand {
  demands: Clue[];
}

/** A counted position, with every certain square taken out. */
export interface Survey extends Region {
  grid: Grid;
  chances: Float64Array;
  /** The covered squares that are certain to be safe. */
  safe: Square[];
  /** Where a guess away from all numbers is likeliest to open an area. */
  corners: Square[];
  /** It has no limit: each search gives up by itself, and leaves the choice to a simpler one. */
  effort: Effort;
}

export const isCovered = (symbol: string): boolean => symbol === '.' || symbol === 'F';

export const isUndecided = (chance: number): boolean => chance > 0 && chance < 1;

/** Drops the last digits of a chance, in which engines differ, so that equal chances tie. */
export const rounded = (chance: number): number => Math.round(chance * 2 ** 30) / 2 ** 30;

export function surveyOf(symbols: string, knowledge: Knowledge, chances: Float64Array): Survey {
  const { grid, known } = knowledge;
  const effort = new Effort(Infinity);
  effort.steps = knowledge.effort.steps;
  const squares: Square[] = [];
  const safe: Square[] = [];
  chances.forEach((chance, square) => {
    if (isUndecided(chance)) squares.push(square);
    else if (!known[square]) knowledge.settle(square, chance ? MINE : SAFE);
    if (!chance && isCovered(symbols[square])) safe.push(square);
  });
  const demands = [...known.keys()].flatMap((square) => knowledge.clue(square) ?? []);
  const corners = [0, grid.columns - 1, grid.squares - grid.columns, grid.squares - 1];
  return { grid, corners, chances, squares, mines: knowledge.minesLeft, demands, safe, effort };
}
