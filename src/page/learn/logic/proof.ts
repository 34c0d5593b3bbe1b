/*
 * Finds which numbers a conclusion rests on, by asking the solver about boards on which the other
 * numbers are unseen (`!`).
 */
import { probabilities, type Position } from '../../../model/index.js';
import { distance, isSameSquare, squaresWith, withSymbol, type Board } from './board.js';

export interface Proof {
  isMine: boolean;
  numbers: Position[];
  /** The numbers are not enough without the count of mines left. */
  needsTotal: boolean;
}

/**
 * A board and total on which only the numbers count. Spare squares, behind a wall of safe ones,
 * take up however many mines the numbers leave over.
 */
export function withAnyTotal(board: Board): [board: string[], mines: number] {
  const columns = board[0].length;
  const spareRows = Array<string>(board.length + 2).fill('.'.repeat(columns));
  // One more than the board can take, so that no spare square is ever certain.
  const mines = squaresWith(board, /[.FX]/).length + 1;
  return [[...board, '!'.repeat(columns), ...spareRows], mines];
}

/**
 * Leaves out all of `numbers` that `holds` can do without, the first ones first. Whole runs are
 * tried before single numbers, so the tries grow with the logarithm of the board. It yields after each.
 */
export function* fewestNumbers(
  board: Board,
  numbers: Position[],
  holds: (board: Board) => boolean,
): Generator<void, Position[]> {
  const needed: Position[] = [];
  const runs = [numbers];
  for (let run = runs.pop(); run?.length; run = runs.pop()) {
    const without = withSymbol(board, run, '!');
    const half = run.length >> 1;
    if (holds(without)) board = without;
    else if (half) runs.push(run.slice(half), run.slice(0, half));
    else needed.push(...run);
    yield;
  }
  return needed.sort((a, b) => a.row - b.row || a.column - b.column);
}

export function finish<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Why a square that is certain is so. The `preferred` numbers are kept longest, then the nearest. */
export function proofOf(
  board: Board,
  mines: number,
  square: Position,
  preferred: Position[] = [],
): Proof {
  const isCertain = (...position: [Board, number]): boolean =>
    Number.isInteger(probabilities(...position)[square.row][square.column]);
  const needsTotal = !isCertain(...withAnyTotal(board));
  const holds = (seen: Board): boolean =>
    needsTotal ? isCertain(seen, mines) : isCertain(...withAnyTotal(seen));
  const remoteness = (number: Position): number =>
    preferred.some((other) => isSameSquare(other, number)) ? 0 : distance(number, square);
  const numbers = squaresWith(board, /\d/).sort((a, b) => remoteness(b) - remoteness(a));
  const isMine = probabilities(board, mines)[square.row][square.column] === 1;
  return { isMine, numbers: finish(fewestNumbers(board, numbers, holds)), needsTotal };
}
