import { bestMove, probabilities, type BestMove, type Position } from '../../../model/index.js';
import { neighboursWith, squaresWith, symbolAt, type Board } from './board.js';
import type { Problem } from './problem.js';
import { fewestNumbers, withAnyTotal } from './proof.js';

export interface Analysis {
  chances: number[][];
  /** The covered squares that are certain. */
  safe: Position[];
  mined: Position[];
  /** Missing once every safe square is open. */
  best?: BestMove;
}

/** What the solver gives, or the code that it refuses with. */
function orCode<Result>(ask: () => Result): Result | 'input' | 'limit' {
  try {
    return ask();
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === 'input' || code === 'limit') return code;
    throw error;
  }
}

const countWithAnyTotal = (board: Board): number[][] | 'input' | 'limit' =>
  orCode(() => probabilities(...withAnyTotal(board)));

/** A number with too few neighbours or too many known mines. It is found with no counting. */
function impossibleNumber(board: Board): Position | undefined {
  return squaresWith(board, /\d/).find((number) => {
    const count = (symbols: RegExp): number => neighboursWith(board, number, symbols).length;
    const value = +symbolAt(board, number);
    return value < count(/X/) || value > count(/[.FX]/);
  });
}

function* whyNothingFits(board: Board, mines: number): Generator<void, Problem> {
  const numbers = squaresWith(board, /\d/);
  const counted = countWithAnyTotal(board);
  if (counted === 'limit') return { say: 'tooIntricate' };
  if (counted !== 'input') return { say: 'totalUnfit', values: { mines } };
  const clash = (seen: Board): boolean => countWithAnyTotal(seen) === 'input';
  return { say: 'numbersUnfit', numbers: yield* fewestNumbers(board, numbers, clash) };
}

/** All that can be said of a position. It yields between its questions to the solver. */
export function* analyse(board: Board, mines: number): Generator<void, Analysis | Problem> {
  const impossible = impossibleNumber(board);
  if (impossible) return { say: 'numberUnfit', numbers: [impossible] };
  const most = board.length * board[0].length;
  if (!Number.isInteger(mines) || mines < 0) {
    return { say: 'totalRange', values: { most } };
  }
  const chances = orCode(() => probabilities(board, mines));
  yield;
  if (chances === 'limit') return { say: 'tooIntricate' };
  if (chances === 'input') return yield* whyNothingFits(board, mines);
  const covered = squaresWith(board, /[.F]/);
  const [safe, mined] = [0, 1].map((chance) =>
    covered.filter(({ row, column }) => chances[row][column] === chance),
  );
  if (mined.length === covered.length) return { chances, safe, mined };
  const best = orCode(() => bestMove(board, mines));
  return typeof best === 'string' ? { say: 'tooIntricate' } : { chances, safe, mined, best };
}
