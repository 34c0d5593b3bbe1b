import { keyword, textOf, wholeNumber } from '../input.js';
import type { Square } from '../board/grid.js';
import {
  checkLayout,
  countMines,
  givenRows,
  gridOf,
  LAYOUT,
  LAYOUT_PROBLEMS,
  LONGEST_SHOWN_SIDE,
  type Layout,
} from '../board/layout.js';
import type { Spelling } from '../board/rows.js';
import { checkStartPosition, GAP_PROBLEMS, POSITION_PROBLEMS } from '../board/start-position.js';
import { quote, refusals } from '../refusal.js';

export const PUZZLE_PROBLEMS = {
  puzzleEmpty: 'A puzzle needs a position, such as “... 121”.',
  puzzleSymbol:
    'The position holds {value} at row {row}, column {column}; a square is one of . F X * ! or 0 to 8.',
  puzzleLayoutSymbol: 'Row {row} of the layout holds {value}; a square is . or X or !',
  puzzleMines: 'mines is {mines}, but the layout has {found}.',
  puzzleNumber: 'No layout of mines fits the {value} at row {row}, column {column}.',
  puzzleNumbers:
    'No layout of mines fits the {value} at row {row}, column {column} together with the other marked numbers.',
  puzzleTotal: 'The numbers fit each other, but not a total of {mines} mines.',
  puzzleUnprovable: 'Logic proves no covered square safe, so there is nothing to solve.',
  puzzleChances: 'Chances can be shown only if the total of mines is given.',
};
export const refuse = refusals({
  ...PUZZLE_PROBLEMS,
  ...LAYOUT_PROBLEMS,
  ...POSITION_PROBLEMS,
  ...GAP_PROBLEMS,
});

/** To open `all` squares that logic proves safe, or any `one`. */
export type Goal = 'all' | 'one';

export interface PuzzleSetup {
  /** Rows as in `state.board`, where `!` is known to be safe. */
  position: readonly string[];
  /** Without a total, logic may assume none. */
  mines?: number;
  /** Without it, a safe square is ticked. In it, `!` is a safe square that opens with no number. */
  layout?: Layout;
  /** Of a riddle. */
  level?: number;
}

export const isGiven = (value: unknown): boolean => !!textOf(value).trim();

export const goalOf = (given: unknown): Goal =>
  isGiven(given) ? keyword('goal', given, ['all', 'one']) : 'all';

/** Such as `{ value: '3', row: 1, column: 2 }`, as a reader counts. */
export function nameSquare(
  board: readonly string[],
  square: Square,
): Record<string, string | number> {
  const { row, column } = gridOf(board).position(square);
  return { value: board[row][column], row: row + 1, column: column + 1 };
}

const FAULTS = { symbol: 'puzzleSymbol', gap: 'textGap', ragged: 'layoutRagged' } as const;
export const PUZZLE: Spelling = {
  stranger: /[^.f0-8x*!]/iu,
  refuse: (fault, values) => refuse(FAULTS[fault], values),
};

/** Stars are mines, but those of bold rows or of a list are not meant as such. */
function refuseMarkdown(given: unknown, rows: readonly string[]): void {
  const isList = /^\s*\* /.test(textOf(given));
  const dress = isList ? /^\*./ : /^\*\*.+\*\*$/;
  if (rows.length < 2 || !rows.every((row) => dress.test(row))) return;
  throw refuse('puzzleSymbol', { value: quote(isList ? '* ' : '**'), row: 1, column: 1 });
}

function readPosition(given: unknown): string[] {
  const most = LONGEST_SHOWN_SIDE;
  const rows = givenRows(given, PUZZLE, most);
  if (!rows?.[0]) throw refuse('puzzleEmpty');
  if (Math.max(rows.length, rows[0].length) > most) throw refuse('layoutLarge', { most }, 'limit');
  refuseMarkdown(given, rows);
  return rows;
}

const SOLUTION: Spelling = {
  stranger: /[^.x!]/iu,
  refuse: (fault, values) =>
    fault === 'symbol' ? refuse('puzzleLayoutSymbol', values) : LAYOUT.refuse(fault, values),
};

/** A layout in which every safe square has its number. */
const plainLayout = (layout: Layout): Layout => layout.map((row) => row.replaceAll('!', '.'));

function readLayout(given: unknown, position: string[]): Layout {
  const layout = givenRows(given, SOLUTION, LONGEST_SHOWN_SIDE);
  checkStartPosition(
    position.map((row) => row.replace(/[X*!]/g, '.')),
    checkLayout(layout ? plainLayout(layout) : given, LONGEST_SHOWN_SIDE),
  );
  const solution = layout!.join('');
  for (const { 0: found, index } of position.join('').matchAll(/[^.F]/g)) {
    const expected = solution[index];
    const fitting = found === '!' ? '.!' : 'X*'.includes(found) ? 'X' : '.';
    if (!fitting.includes(expected))
      throw refuse('positionDigit', { ...nameSquare(position, index), found, expected });
  }
  return layout!;
}

/** What a host has given, checked for its form. `Puzzle` finds out whether any layout fits it. */
export function puzzleSetup(given: Partial<Record<keyof PuzzleSetup, unknown>>): PuzzleSetup {
  const position = readPosition(given.position);
  const layout = isGiven(given.layout) ? readLayout(given.layout, position) : undefined;
  if (!isGiven(given.mines)) return { position, layout };
  const mines = wholeNumber('mines', given.mines, 0, gridOf(position).squares);
  const found = layout ? countMines(plainLayout(layout)) : mines;
  if (found !== mines) throw refuse('puzzleMines', { mines, found });
  return { position, layout, mines };
}
