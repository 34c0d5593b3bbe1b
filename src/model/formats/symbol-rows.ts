/*
 * Rows of symbols as people type or paste them, for text grids and for positions. The hard part is
 * where a title ends and the rows begin. A row wrongly dropped as a title would give another board
 * without a word, so a line that might be a faulty row is refused instead.
 */
import type { Refusal } from '../refusal.js';
import { untrimmedLinesOf } from './text.js';

/** With quotes and brackets, for rows from a spreadsheet or from code. */
const SEPARATORS = /[\s,;"'`[\]]+/g;
const EMPTY_CELL = /[^\s,;"'`[\]][ "']*[,;\t][ "']*[,;\t][ "',;\t]*[^\s,;"'`[\]]/;
const CODE_FENCE = /^(```|~~~)\w*$/;
/** A word has this many different letters that are not squares. */
const LETTERS_OF_A_WORD = 3;

export interface Line {
  /** In the whole text, from 1. */
  number: number;
  text: string;
  /** The text without its separators. */
  squares: string;
}

/** Lines, rows and columns count from 1. `noRows` is `symbol` in a text without one sound row. */
export type Fault =
  | { kind: 'symbol' | 'noRows'; line: number; row: number; column: number; value: string }
  | { kind: 'gap'; line: number; row: number };

/** How one format writes its squares. */
export interface Spelling {
  /** Matches a character that is no square. */
  stranger: RegExp;
  /** The symbols that make a line look like a row, even if no other row has them. */
  usual: string;
  /** Whether other programs spell these rows with other letters, so that a title needs a word. */
  hasRivals: boolean;
  refuse(fault: Fault): Refusal;
}

/** Undoes what autocorrection and East Asian keyboards make of the symbols. */
function plain(text: string): string {
  return text.replaceAll('…', '...').replace(/[！-～]/g, (symbol) => symbol.normalize('NFKC'));
}

function lineOf(number: number, text: string): Line {
  return { number, text, squares: text.replace(SEPARATORS, '') };
}

/** The lines that hold more than separators or a code fence. */
export function filledLines(whole: string): Line[] {
  const lines: Line[] = [];
  untrimmedLinesOf(whole).forEach((text, index) => {
    if (!text || CODE_FENCE.test(text.trim())) return;
    const line = lineOf(index + 1, plain(text));
    if (line.squares) lines.push(line);
  });
  return lines;
}

export function cellsOf({ text }: Line): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

/** A single line may hold all the rows: as lists in a list, or as in the `layout` attribute. */
function rowsOf(lines: Line[]): Line[] {
  if (lines.length !== 1) return lines;
  const [{ number, text }] = lines;
  const lists = text.split(/\]\s*,\s*\[/);
  const cells = cellsOf(lines[0]);
  const rows = cells[0].length > 1 ? cells : lists;
  return rows.map((row) => lineOf(number, row));
}

function symbolsOf(rows: readonly Line[], { usual }: Spelling): Set<string> {
  const symbols = new Set(usual);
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

function statesSize({ squares }: Line, rows: readonly Line[]): boolean {
  const columns = rows[0].squares.length;
  const sizes = [`${rows.length}x${columns}`, `${columns}x${rows.length}`];
  return sizes.some((size) => squares.toLowerCase().startsWith(size));
}

/** A title that happens to be spelt in squares, such as `9 x 9`, `2024` or an underline. */
function isTitleOf(line: Line, rows: readonly Line[], spelling: Spelling): boolean {
  if (!rows.length) return false;
  const symbols = symbolsOf(rows, spelling);
  const { squares } = line;
  const isSize = statesSize(line, rows);
  if (squares.length === rows[0].squares.length) return isSize && !symbols.has(squares[0]);
  return isSize || 2 * likeness(line, symbols).shared < squares.length;
}

function strangersIn(text: string, { stranger }: Pick<Spelling, 'stranger'>): number {
  return [...new Set(text)].filter((symbol) => stranger.test(symbol)).length;
}

export function hasWord({ squares }: Line, spelling: Pick<Spelling, 'stranger'>): boolean {
  return squares.split(/\P{L}+/u).some((run) => strangersIn(run, spelling) >= LETTERS_OF_A_WORD);
}

/** Whether a line above the rows is a row with a wrong symbol, or a row with words beside it. */
function isFaultyRow(line: Line, rows: Line[], symbols: Set<string>, spelling: Spelling): boolean {
  const columns = rows[0].squares.length;
  const { length } = line.squares;
  const { shared, run } = likeness(line, symbols);
  const cells = cellsOf(line);
  const isAboutAsWide = Math.abs(length - columns) <= 1;
  if (spelling.hasRivals) {
    if (length !== columns && statesSize(line, rows)) return false;
    const isSetAsRow = cells.length === 1 || cells.length === length || cells.length === columns;
    if (isSetAsRow && (shared || isAboutAsWide) && !hasWord(line, spelling)) return true;
  }
  if (run >= Math.max(columns, 3)) return true;
  if (cells.filter((cell) => symbols.has(cell)).length >= Math.max(columns - 1, 2)) return true;
  if (isAboutAsWide && 2 * shared >= length) return true;
  // A word has several different letters; a row in a foreign spelling has one.
  return length === columns && shared > 0 && strangersIn(line.squares, spelling) < 2;
}

function refuseStrangers(rows: Line[], spelling: Spelling, kind: 'symbol' | 'noRows'): void {
  rows.forEach(({ number: line, squares }, index) => {
    const found = spelling.stranger.exec(squares);
    if (!found) return;
    throw spelling.refuse({ kind, line, row: index + 1, column: found.index + 1, value: found[0] });
  });
}

/** The empty cells before the first square. A tab that parts no squares is only an indent. */
export function marginOf({ text, squares }: Line): number {
  const hasTabs = squares.length === 1 || text.trim().includes('\t');
  return text.slice(0, text.indexOf(squares[0])).replace(hasTabs ? /[^,;\t]/g : /[^,;]/g, '')
    .length;
}

/** An empty spreadsheet cell would shift the squares after it. Even margins shift nothing. */
function refuseGaps(rows: readonly Line[], { refuse }: Spelling): void {
  const margin = marginOf(rows[0]);
  const at = rows.findIndex((row) => EMPTY_CELL.test(row.text) || marginOf(row) !== margin);
  if (at >= 0) throw refuse({ kind: 'gap', line: rows[at].number, row: at + 1 });
}

/** A cell such as `-1`, `2.0` or `2,0` is spelt in squares, but is meant as one. */
function refuseNumbers(rows: readonly Line[], { refuse }: Spelling): void {
  rows.forEach((row, index) => {
    for (const cells of [cellsOf(row), row.text.trim().split(/[;\t]/).filter(Boolean)]) {
      const at = cells.length > 1 ? cells.findIndex((cell) => /^(-\d|\d[.,]\d+)$/.test(cell)) : -1;
      if (at < 0) continue;
      const place = { line: row.number, row: index + 1, column: at + 1 };
      throw refuse({ kind: 'symbol', ...place, value: cells[at] });
    }
  });
}

/** The rows below any title; none in a blank text. They may still differ in length. */
export function readSymbolRows(text: string, spelling: Spelling): Line[] {
  const lines = filledLines(text);
  if (!lines.length) return [];
  const isRow = ({ squares }: Line): boolean => !spelling.stranger.test(squares);
  let first = lines.findIndex(isRow);
  if (first < 0) {
    const titles = lines.findIndex((line) => !hasWord(line, spelling));
    refuseStrangers(titles < 0 ? lines : rowsOf(lines.slice(titles)), spelling, 'noRows');
  }
  const below = lines.slice(first + 1).filter(isRow);
  if (isTitleOf(lines[first], below, spelling)) first = lines.indexOf(below[0]);

  const body = lines.slice(first);
  const rows = rowsOf(body);
  const symbols = symbolsOf(rows, spelling);
  const faulty = lines.slice(0, first).filter((line) => isFaultyRow(line, rows, symbols, spelling));
  refuseStrangers([...faulty, ...rows], spelling, 'symbol');
  refuseGaps(body, spelling);
  const isEven = rows.every(({ squares }) => squares.length === rows[0].squares.length);
  refuseNumbers(isEven ? rows : body, spelling);
  return rows;
}
