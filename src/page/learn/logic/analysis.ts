import { gridOf } from '../../../model/board/layout.js';
import type { Position } from '../../../model/position.js';
import { Refusal } from '../../../model/refusal.js';
import { chooseMove, type BestMove } from '../../../model/solver/best-move/best-move.js';
import { clashingNumbers } from '../../../model/solver/misfit.js';
import { mineChances } from '../../../model/solver/probabilities.js';
import { isPastLimit } from '../../../model/solver/problems.js';
import type { Work } from '../../../model/work.js';
import { squaresWith, type Board } from './board.js';
import type { Problem } from './problem.js';

export interface Analysis {
  chances: number[][];
  /** The covered squares that are certain. */
  safe: Position[];
  mined: Position[];
  /** Missing once every safe square is open. */
  best?: BestMove;
}

function* count(board: Board, mines: number): Work<Analysis> {
  const all = yield* mineChances(board, mines);
  const chances = board.map(({ length }, row) => [
    ...all.subarray(row * length, (row + 1) * length),
  ]);
  const covered = squaresWith(board, /[.F]/);
  const [safe, mined] = [0, 1].map((chance) =>
    covered.filter(({ row, column }) => chances[row][column] === chance),
  );
  if (mined.length === covered.length) return { chances, safe, mined };
  const { row, column, chance, winChance } = yield* chooseMove(board, mines);
  return { chances, safe, mined, best: { row, column, chance, winChance } };
}

/** All that can be said of a position. */
export function* analyse(board: Board, mines: number): Work<Analysis | Problem> {
  const grid = gridOf(board);
  try {
    const numbers = (yield* clashingNumbers(board)).map((square) => grid.position(square));
    if (numbers.length) return { say: numbers[1] ? 'numbersUnfit' : 'numberUnfit', numbers };
    if (Number.isInteger(mines) && mines >= 0) return yield* count(board, mines);
    return { say: 'totalRange', values: { most: grid.squares } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return isPastLimit(error) ? { say: 'tooIntricate' } : { say: 'totalUnfit', values: { mines } };
  }
}
