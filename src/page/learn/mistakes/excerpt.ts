import type { Square } from '../../../model/board/grid.js';
import { gridOf, withSymbols } from '../../../model/board/layout.js';
import type { Board } from '../board.js';

/** So many squares fit across a phone at the size of a finger. */
export const EXCERPT_SIDE = 9;

/** A part of a board. It proves nothing that the whole board does not. */
export interface Excerpt {
  position: Board;
  /** Where a square of the whole board is in it, if it is. */
  place(square: Square): Square | undefined;
}

/** The part around these squares. A number that counts squares beyond the cut is only shown as safe. */
export function excerptAround(board: Board, squares: readonly Square[]): Excerpt {
  const grid = gridOf(board);
  const span = (axis: 'row' | 'column', length: number): [number, number] => {
    const places = squares.map((square) => grid.position(square)[axis]);
    const size = Math.min(length, EXCERPT_SIDE);
    const centred = Math.round((Math.min(...places) + Math.max(...places) + 1 - size) / 2);
    return [Math.max(0, Math.min(centred, length - size)), size];
  };
  const [[top, rows], [left, columns]] = [span('row', grid.rows), span('column', grid.columns)];
  const place = (square: Square): Square | undefined => {
    const { row, column } = grid.position(square);
    const [down, across] = [row - top, column - left];
    const isInside = down >= 0 && down < rows && across >= 0 && across < columns;
    return isInside ? down * columns + across : undefined;
  };
  const symbols = board.join('');
  const isOpen = (square: Square): boolean => /\d/.test(symbols[square]);
  const cut = Array.from({ length: rows * columns }, (_, at) =>
    grid.square({ row: top + Math.floor(at / columns), column: left + (at % columns) }),
  ).filter(
    (square) =>
      isOpen(square) &&
      grid.neighbours(square).some((near) => place(near) === undefined && !isOpen(near)),
  );
  const position = withSymbols(board, cut, () => '!')
    .slice(top, top + rows)
    .map((row) => row.slice(left, left + columns));
  return { position, place };
}
