/*
 * The hard part is where a title ends and the grid begins. A row wrongly dropped as a title would
 * give another board without a word, so a line that might be a faulty row is refused instead.
 */
import { checkLayout, checkSize, type Layout } from '../mines/layout.js';
import { quote } from '../refusal.js';
import { refuse } from './problems.js';

/** With quotes and brackets, for rows from a spreadsheet or from code. */
const SEPARATORS = /[\s,;"'`[\]]+/g;
const STRANGER = /[^x*m.o\d-]/iu;
const CODE_FENCE = /^(```|~~~)\w*$/;

interface Line {
  number: number;
  text: string;
  /** The text without its separators. */
  squares: string;
}

export function writeTextGrid(layout: Layout): string {
  return `${layout.join('\n')}\n`;
}

/** Undoes what autocorrection and East Asian keyboards make of the symbols. */
function plain(text: string): string {
  return text.replaceAll('…', '...').replace(/[！-～]/g, (symbol) => symbol.normalize('NFKC'));
}

function filledLines(texts: readonly string[]): Line[] {
  const lines: Line[] = [];
  texts.forEach((given, index) => {
    if (!given || CODE_FENCE.test(given)) return;
    const text = plain(given);
    const squares = text.replace(SEPARATORS, '');
    if (squares) lines.push({ number: index + 1, text, squares });
  });
  return lines;
}

function cellsOf({ text }: Line): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

function isRow({ squares }: Line): boolean {
  return !STRANGER.test(squares);
}

/** The symbols of these rows, and those so usual that any grid may use them. */
function symbolsOf(rows: readonly Line[]): Set<string> {
  const symbols = new Set('X*.0');
  for (const { squares } of rows) for (const symbol of squares) symbols.add(symbol);
  return symbols;
}

/** How many of the line's characters are among the symbols, and the longest run of them. */
function likeness({ squares }: Line, symbols: Set<string>): { shared: number; run: number } {
  let shared = 0;
  let run = 0;
  let current = 0;
  for (const symbol of squares) {
    current = symbols.has(symbol) ? current + 1 : 0;
    if (current) shared++;
    run = Math.max(run, current);
  }
  return { shared, run };
}

/** A title that happens to be spelt in squares, such as `9 x 9`, `2024` or an underline. */
function isTitleOf(line: Line, rows: readonly Line[]): boolean {
  if (!rows.length) return false;
  const symbols = symbolsOf(rows);
  const { squares } = line;
  const columns = rows[0].squares.length;
  const sizes = [`${rows.length}x${columns}`, `${columns}x${rows.length}`];
  const statesSize = sizes.some((size) => squares.toLowerCase().startsWith(size));
  if (squares.length === columns) return statesSize && !symbols.has(squares[0]);
  return statesSize || 2 * likeness(line, symbols).shared < squares.length;
}

/** Whether a line above the grid is a row with a wrong symbol, or a row with words beside it. */
function isFaultyRow(line: Line, symbols: Set<string>, columns: number): boolean {
  const { length } = line.squares;
  const { shared, run } = likeness(line, symbols);
  if (run >= Math.max(columns, 3)) return true;
  const soundCells = cellsOf(line).filter((cell) => symbols.has(cell));
  if (soundCells.length >= Math.max(columns - 1, 2)) return true;
  if (Math.abs(length - columns) <= 1 && 2 * shared >= length) return true;
  if (length !== columns || !shared) return false;
  // A word has several different letters; a row in a foreign spelling has one.
  return [...new Set(line.squares)].filter((symbol) => STRANGER.test(symbol)).length < 2;
}

function refuseStranger({ number, squares }: Line): void {
  const stranger = STRANGER.exec(squares);
  if (stranger) throw refuse('gridSymbol', { line: number, value: quote(stranger[0]) });
}

/** An empty spreadsheet cell would shift the squares after it. Empty margins do no harm. */
function refuseGaps(rows: readonly Line[]): void {
  const margin = ({ text }: Line): number => text.search(/[^,;]/);
  const firstMargin = margin(rows[0]);
  for (const row of rows) {
    const gap = /[x*m.o\d-][ "]*[,;\t][ "]*[,;\t][ ",;\t]*[x*m.o\d-]/i.test(row.text);
    if (gap || margin(row) !== firstMargin) throw refuse('gridGap', { line: row.number });
  }
}

/** A cell such as `-1` or `2.0` is spelt in squares, but is meant as one. */
function refuseNumbers(row: Line): void {
  const cells = cellsOf(row);
  const number = cells.length > 1 && cells.find((cell) => /^(-\d|\d\.\d+)$/.test(cell));
  if (number) throw refuse('gridSymbol', { line: row.number, value: quote(number) });
}

/** A grid on a single line has its rows parted by separators, as in the `layout` attribute. */
function squaresOf(rows: readonly Line[]): string[] {
  const parts = rows.length === 1 ? cellsOf(rows[0]) : [];
  return parts[0]?.length > 1 ? parts : rows.map(({ squares }) => squares);
}

export function readTextGrid(texts: readonly string[], longestSide?: number): Layout {
  const lines = filledLines(texts);
  let first = lines.findIndex(isRow);
  if (first < 0) throw refuse('fileUnknown');
  const below = lines.slice(first + 1).filter(isRow);
  if (isTitleOf(lines[first], below)) first = lines.indexOf(below[0]);

  const rows = lines.slice(first);
  rows.forEach(refuseStranger);
  const squares = squaresOf(rows);
  const columns = squares[0].length;
  const symbols = symbolsOf(rows);
  for (const line of lines.slice(0, first)) {
    if (isFaultyRow(line, symbols, columns)) refuseStranger(line);
  }
  refuseGaps(rows);
  rows.forEach(refuseNumbers);
  if (squares.every((row) => row.length === columns)) {
    checkSize(squares.length, columns, longestSide);
  }
  const layout = squares.map((row) => row.replace(/[*m]/gi, 'X').replace(/[^x]/gi, '.'));
  return checkLayout(layout, longestSide);
}
