import { refusals } from '../refusal.js';
import { givenRows, gridOf, LONGEST_SHOWN_SIDE, minesOf, type Layout } from './layout.js';
import type { Spelling } from './rows.js';

export const POSITION_PROBLEMS = {
  positionAlone: 'A position needs a layout.',
  positionShape: 'The position must have {rows} rows of {columns} squares, as the layout has.',
  positionSquare:
    'The position holds {value} at row {row}, column {column}; a square is ., F or a digit.',
  positionDigit:
    'The position has {found} at row {row}, column {column}, but the layout gives {expected}.',
};
/** For a position with no layout, as in a puzzle or a pasted text. */
export const GAP_PROBLEMS = {
  textGap: 'Row {row} has a blank where a square may belong. Write 0 for an empty open square.',
};
const refuse = refusals(POSITION_PROBLEMS);

/** Where play begins on a layout, in clean rows of `.`, `F` and digits. */
export function checkStartPosition(value: unknown, layout?: Layout): string[] {
  if (!layout) throw refuse('positionAlone');
  const grid = gridOf(layout);
  const { rows, columns } = grid;
  const spelling: Spelling = {
    stranger: /[^.f\d]/iu,
    refuse: (fault, values) =>
      refuse(fault === 'symbol' ? 'positionSquare' : 'positionShape', { ...values, rows, columns }),
  };
  const given = givenRows(value, spelling, Math.max(rows, columns, LONGEST_SHOWN_SIDE));
  if (given?.length !== rows || given[0].length !== columns) {
    throw refuse('positionShape', { rows, columns });
  }
  const mines = minesOf(layout);
  const around = grid.countAround(mines);
  for (const { 0: found, index: square } of given.join('').matchAll(/\d/g)) {
    const { row, column } = grid.position(square);
    const place = { row: row + 1, column: column + 1 };
    const expected = mines[square] ? 'X' : `${around[square]}`;
    if (found !== expected) throw refuse('positionDigit', { ...place, found, expected });
  }
  return given;
}
