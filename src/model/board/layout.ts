import { quote, refusals } from '../refusal.js';
import { Grid, type Square } from './grid.js';
import {
  filledLines,
  lineOf,
  plain,
  readRows,
  SEPARATORS,
  unwrapped,
  type Spelling,
} from './rows.js';

/** A string for each row: `X` for a mine and `.` for a safe square. */
export type Layout = string[];

export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 1000;
/** The most rows or columns that an element draws. */
export const LONGEST_SHOWN_SIDE = 100;
/** Room for the largest board on show, with its squares spaced out. */
const MOST_CELLS = 2 * LONGEST_SHOWN_SIDE ** 2;

/** In characters, with room for far more between the squares than anyone writes. */
export const longestText = (side: number): number => 40_000 + 6 * side ** 2;

export const LAYOUT_PROBLEMS = {
  layoutType: 'A layout is rows of . and X, not {value}.',
  layoutSize: 'A board has 2 to {most} rows and columns, not {rows} × {columns}.',
  layoutLarge: 'A board has at most {most} rows and columns.',
  layoutRagged: 'Row {row} has {found} squares, but row 1 has {expected}.',
  layoutSymbol: 'Row {row} holds {value}; a square is . or X.',
  gridGap: 'Line {line} has an empty square. Write . for a safe square.',
  layoutMines: 'A board needs at least one mine and one safe square.',
};
const refuse = refusals(LAYOUT_PROBLEMS);

const FAULTS = { symbol: 'layoutSymbol', gap: 'gridGap', ragged: 'layoutRagged' } as const;
export const LAYOUT: Spelling = {
  stranger: /[^.x]/iu,
  refuse: (fault, values) => refuse(FAULTS[fault], values),
};

export function checkSize(rows: number, columns: number, most = LONGEST_SIDE): void {
  const tooLarge = Math.max(rows, columns) > most;
  if (tooLarge || Math.min(rows, columns) < SHORTEST_SIDE) {
    throw refuse('layoutSize', { rows, columns, most }, tooLarge ? 'limit' : 'input');
  }
}

/** The rows in an attribute or an option, which is a text or a list. Undefined for any other value. */
export function givenRows(value: unknown, spelling: Spelling, most: number): string[] | undefined {
  const isText = typeof value === 'string';
  if (!isText && !Array.isArray(value)) return undefined;
  // Before anything is parsed.
  const isHuge = isText
    ? value.length > longestText(most) ||
      plain(value).split(SEPARATORS, MOST_CELLS + 1).length > MOST_CELLS
    : value.length > 4 * LONGEST_SIDE;
  if (isHuge) throw refuse('layoutLarge', { most }, 'limit');
  if (isText) return readRows(filledLines(unwrapped(value)), spelling);
  if ([...value].some((row) => typeof row !== 'string')) return undefined;
  const lines = value.map((row, index) => lineOf(plain(row).trim(), index + 1));
  return readRows(lines, spelling);
}

/** A clean layout from its rows. */
export function checkLayout(value: unknown, longestSide = LONGEST_SIDE): Layout {
  const layout = givenRows(value, LAYOUT, longestSide);
  if (!layout) throw refuse('layoutType', { value: quote(value) });
  checkSize(layout.length, layout[0]?.length ?? 0, longestSide);
  const symbols = layout.join('');
  if (!symbols.includes('X') || !symbols.includes('.')) throw refuse('layoutMines');
  return layout;
}

export function gridOf(rows: readonly string[]): Grid {
  return new Grid(rows.length, rows[0].length);
}

/** The rows, with new symbols on these squares. A row that has none stays the same string. */
export function withSymbols(
  rows: readonly string[],
  squares: readonly Square[],
  symbolOf: (square: Square) => string,
): string[] {
  const grid = gridOf(rows);
  const changed: string[][] = [];
  for (const square of squares) {
    const { row, column } = grid.position(square);
    (changed[row] ??= [...rows[row]])[column] = symbolOf(square);
  }
  return rows.map((text, row) => changed[row]?.join('') ?? text);
}

/** 1 for each square that holds a mine. */
export function minesOf(layout: Layout): Uint8Array {
  const text = layout.join('');
  return new Uint8Array(text.length).map((_, square) => Number(text[square] === 'X'));
}

export function countMines(layout: Layout): number {
  return layout.join('').replaceAll('.', '').length;
}

export function layoutOf(grid: Grid, mines: Uint8Array): Layout {
  return grid.spell((square) => '.X'[mines[square]]);
}
