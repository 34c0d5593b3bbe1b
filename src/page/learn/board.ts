import type { Square } from '../../model/board/grid.js';

/** A string for each row, in the symbols of `state.board`. */
export type Board = readonly string[];

/** The squares that show one of these symbols, in reading order. */
export function squaresWith(board: Board, symbols: string): Square[] {
  return [...board.join('')].flatMap((symbol, square) => (symbols.includes(symbol) ? square : []));
}

/** Cuts a board down, or adds covered squares below it and to its right. */
export function resized(board: Board, rows: number, columns: number): string[] {
  return Array.from({ length: rows }, (_, row) =>
    (board[row] ?? '').slice(0, columns).padEnd(columns, '.'),
  );
}
