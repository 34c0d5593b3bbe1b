import { LONGEST_SHOWN_SIDE, longestText } from '../board/layout.js';
import { plain, readRows, rowsIn } from '../board/rows.js';
import { GAP_PROBLEMS } from '../board/start-position.js';
import { orRefusal, Refusal, refusals } from '../refusal.js';
import { rowWithBlankZeros } from './blank-zeros.js';
import { bareLines, undressed } from './dress.js';
import { readForeignBoard, type ForeignBoard } from './foreign-board.js';
import { refuseRulers } from './rulers.js';
import { withoutTitle, type Titled } from './titles.js';

/** Expert fits either way up. A larger board would be slow to count and to draw at each edit. */
export const LONGEST_POSITION_SIDE = 30;
const LONGEST_TEXT = 10_000;

export const POSITION_TEXT_PROBLEMS = {
  textEmpty: 'Type a position, with a line for each row.',
  textTooLong: 'That text is too long: the limit is {most} characters.',
  textSymbol:
    'Row {row}, column {column} holds “{value}”, which is not a square. Use a dot, 0 to 8, X or F.',
  textRagged:
    'Row {row} has length {found}, but row 1 has length {expected}. Write 0 for an empty open square.',
  tooLarge: 'A position has 1 to {most} rows and columns.',
};
const refuse = refusals({ ...POSITION_TEXT_PROBLEMS, ...GAP_PROBLEMS });

const POSITION: Titled = {
  stranger: /[^0-8.?#_fx*m!]/iu,
  usual: '012345678.?#_FfXx*!',
  hasRivals: true,
  refuse(fault, { row, column, symbol, found, expected }) {
    if (fault === 'gap') return refuse('textGap', { row });
    if (fault === 'ragged') return refuse('textRagged', { row, found, expected });
    return refuse('textSymbol', { row, column, value: symbol });
  },
};

/** Unicode lists the digits of each script in a run from 0 to 9, and some runs adjoin. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return `${before % 10}`;
}

/** Undoes what the keyboards of other scripts make of the symbols. */
const latin = (text: string): string =>
  plain(text)
    .replace(/\p{Nd}/gu, latinDigit)
    .replaceAll('。', '.');

function clean(squares: string): string {
  return squares.toUpperCase().replace(/[?#_]/g, '.').replace(/[*M]/g, 'X');
}

/** The symbol that a typed character stands for, if any. */
export function symbolFor(character: string): string | undefined {
  const typed = latin(character);
  return typed.length === 1 && !POSITION.stranger.test(typed) ? clean(typed) : undefined;
}

export const positionTooLarge = (): Refusal =>
  refuse('tooLarge', { most: LONGEST_POSITION_SIDE }, 'limit');

function checkSides(rows: readonly string[]): void {
  if (Math.max(rows.length, rows[0].length) > LONGEST_POSITION_SIDE) throw positionTooLarge();
}

/** A position as people type it, in clean rows of `.`, `F`, `X`, `!` and digits. */
export function readPosition(given: string): string[] {
  if (given.length > LONGEST_TEXT) throw refuse('textTooLong', { most: LONGEST_TEXT }, 'limit');
  const texts = bareLines(latin(given));
  const lines = withoutTitle(undressed(texts, POSITION), POSITION);
  if (!lines.length) throw refuse('textEmpty');
  refuseRulers(rowsIn(lines));
  const rows = readRows(lines, POSITION).map(clean);
  checkSides(rows);
  const blank = rowWithBlankZeros(rowsIn(lines), texts);
  if (blank >= 0) throw refuse('textGap', { row: blank + 1 });
  return rows;
}

export interface ReadPosition {
  rows: string[];
  /** The total, where the text states it. */
  mines?: number;
}

/** A layout with no position shows as its mines, as a text grid does. */
function positionOf({ position, layout, mines }: ForeignBoard): ReadPosition {
  const rows = position ?? layout!;
  checkSides(rows);
  return { rows, mines };
}

/** A position as people type it, or as another program writes it. */
export function readAnyPosition(text: string): ReadPosition {
  const foreign = text.length <= LONGEST_TEXT && readForeignBoard(text);
  return foreign ? positionOf(foreign) : { rows: readPosition(text) };
}

/** The position in a text that gives no layout. Undefined unless the text is surely meant as one. */
export function positionWithoutLayout(text: string): ReadPosition | undefined {
  if (text.length > longestText(LONGEST_SHOWN_SIDE)) return undefined;
  const foreign = readForeignBoard(text);
  if (foreign) return foreign.layout ? undefined : positionOf(foreign);
  const rows = orRefusal(() => readPosition(text));
  if (rows instanceof Refusal || rows.length < 2) return undefined;
  // With a mine it may be a faulty layout, and with only lone points a list of numbers.
  const squares = rows.join(' ');
  const isPosition = !squares.includes('X') && /[1-8]/.test(squares) && /[.F]{2}/.test(squares);
  return isPosition ? { rows } : undefined;
}
