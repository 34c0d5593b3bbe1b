import type { Position } from '../../../model/index.js';

/** A string for each row, in the symbols of `state.board`. */
export type Board = readonly string[];

export const symbolAt = (board: Board, { row, column }: Position): string => board[row][column];

/** The squares whose symbol matches, in reading order. */
export function squaresWith(board: Board, symbols: RegExp): Position[] {
  return board.flatMap((text, row) =>
    [...text].flatMap((symbol, column) => (symbols.test(symbol) ? [{ row, column }] : [])),
  );
}

/** Cuts a board down, or adds covered squares below it and to its right. */
export function resized(board: Board, rows: number, columns: number): string[] {
  return Array.from({ length: rows }, (_, row) =>
    (board[row] ?? '').slice(0, columns).padEnd(columns, '.'),
  );
}

/** The solver trusts no flag, so flags that are proven go to it as known mines. */
export const trustingFlags = (board: Board): string[] =>
  board.map((text) => text.replaceAll('F', 'X'));
