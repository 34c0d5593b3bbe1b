import type { Square } from '../../../model/board/grid.js';
import { Refusal } from '../../../model/refusal.js';
import { chooseMove, type BestMove } from '../../../model/solver/best-move/best-move.js';
import { clashingNumbers } from '../../../model/solver/misfit.js';
import { mineChances } from '../../../model/solver/probabilities.js';
import { isPastLimit } from '../../../model/solver/problems.js';
import type { Work } from '../../../model/work.js';
import type { LearnKey } from '../text/en.js';
import { squaresWith, type Board } from '../board.js';

export interface Analysis {
  chances: Float64Array;
  /** How many covered squares are certain. */
  safe: number;
  mined: number;
  /** Missing once every safe square is open. */
  best?: BestMove;
}

/** Why a position cannot be analysed. */
export interface Problem {
  /** One of Learn's own messages, or what a reader refused. */
  say: LearnKey | Refusal;
  values?: Record<string, string | number>;
  /** The numbers that no layout fits. */
  numbers?: Square[];
}

function* count(board: Board, mines: number): Work<Analysis> {
  const chances = yield* mineChances(board, mines);
  const covered = squaresWith(board, '.F');
  const safe = covered.filter((square) => chances[square] === 0).length;
  const mined = covered.filter((square) => chances[square] === 1).length;
  if (mined === covered.length) return { chances, safe, mined };
  return { chances, safe, mined, best: yield* chooseMove(board, mines) };
}

/** All that can be said of a position. */
export function* analyse(board: Board, mines: number): Work<Analysis | Problem> {
  try {
    const numbers = yield* clashingNumbers(board);
    if (numbers.length) return { say: numbers[1] ? 'numbersUnfit' : 'numberUnfit', numbers };
    if (Number.isInteger(mines) && mines >= 0) return yield* count(board, mines);
    return { say: 'totalRange', values: { most: board.join('').length } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return isPastLimit(error) ? { say: 'tooIntricate' } : { say: 'totalUnfit', values: { mines } };
  }
}
