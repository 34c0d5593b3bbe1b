import type { Square } from '../board/grid.js';
import { gridOf, minesOf, type Layout } from '../board/layout.js';

/** The empty square nearest the centre; of several, the first in reading order. */
export function centralEmptySquare(layout: Layout): Square | undefined {
  const grid = gridOf(layout);
  const mines = minesOf(layout);
  const centre = grid.position(grid.centre);
  let best: Square | undefined;
  let lowest = Infinity;
  grid.countAround(mines).forEach((around, square) => {
    const { row, column } = grid.position(square);
    const distance = (row - centre.row) ** 2 + (column - centre.column) ** 2;
    if (!around && !mines[square] && distance < lowest) [best, lowest] = [square, distance];
  });
  return best;
}
