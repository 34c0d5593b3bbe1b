import { quote, refusals } from '../refusal.js';
import { gridOf, LONGEST_SIDE, minesOf, rowsOf, type Layout } from './layout.js';

export const POSITION_PROBLEMS = {
  positionAlone: 'A position needs a layout.',
  positionShape: 'The position must have {rows} rows of {columns} squares, as the layout has.',
  positionSquare:
    'The position holds {value} at row {row}, column {column}; a square is ., F or a digit.',
  positionDigit:
    'The position has {found} at row {row}, column {column}, but the layout gives {expected}.',
};
const refuse = refusals(POSITION_PROBLEMS);

/** Where play begins on a layout, in clean rows of `.`, `F` and digits. */
export function checkStartPosition(value: unknown, layout?: Layout): string[] {
  if (!layout) throw refuse('positionAlone');
  const grid = gridOf(layout);
  const { rows, columns } = grid;
  const given = rowsOf(value, LONGEST_SIDE);
  if (given?.length !== rows || given.some((row) => row.length !== columns)) {
    throw refuse('positionShape', { rows, columns });
  }
  const mines = minesOf(layout);
  const around = grid.countAround(mines);
  for (const { 0: found, index: square } of given.join('').matchAll(/[^.f]/gi)) {
    const { row, column } = grid.position(square);
    const place = { row: row + 1, column: column + 1 };
    if (!/\d/.test(found)) throw refuse('positionSquare', { ...place, value: quote(found) });
    const expected = mines[square] ? 'X' : `${around[square]}`;
    if (found !== expected) throw refuse('positionDigit', { ...place, found, expected });
  }
  return given.map((row) => row.toUpperCase());
}
