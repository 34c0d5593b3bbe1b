import { Grid } from '../board/grid.js';
import { checkLayout, checkSize, layoutOf, type Layout } from '../board/layout.js';
import { refuse } from './problems.js';

export interface MineList {
  rows: number;
  columns: number;
  /** Two bytes for each mine: column and row, unless `rowFirst`. */
  pairs: Uint8Array;
  rowFirst?: boolean;
  /** The number of the first row and column. */
  from?: number;
}

/** The layout of a binary file that lists its mines. */
export function listedMines(list: MineList, longestSide?: number): Layout {
  const { rows, columns, pairs, rowFirst = false, from = 0 } = list;
  checkSize(rows, columns, longestSide);
  const grid = new Grid(rows, columns);
  const mines = new Uint8Array(grid.squares);
  for (let at = 0; at < pairs.length; at += 2) {
    const [row, column] = [pairs[at + +!rowFirst] - from, pairs[at + +rowFirst] - from];
    const place = { row: row + 1, column: column + 1, rows, columns };
    if (Math.min(row, column) < 0 || row >= rows || column >= columns)
      throw refuse('mbfOffBoard', place);
    if (mines[grid.square({ row, column })]++) throw refuse('mbfTwice', place);
  }
  return checkLayout(layoutOf(grid, mines));
}
