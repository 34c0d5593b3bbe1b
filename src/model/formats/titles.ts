/*
 * Where a title ends and the rows begin. A row wrongly dropped as a title would give another board
 * without a word, so a line that might be a faulty row is refused instead.
 */
import { cellsOf, refuseStrangers, rowsIn, type Line, type Spelling } from '../board/rows.js';

/** A word has this many different letters that are not squares. */
const LETTERS_OF_A_WORD = 3;

export interface Titled extends Spelling {
  /** The symbols that make a line look like a row, even if no other row has them. */
  usual: string;
  /** Whether other programs spell these rows with other letters, so that a title needs a word. */
  hasRivals: boolean;
}

function symbolsOf(rows: readonly Line[], { usual }: Titled): Set<string> {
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
function isTitleOf(line: Line, rows: readonly Line[], spelling: Titled): boolean {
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
function isFaultyRow(
  line: Line,
  rows: readonly Line[],
  symbols: Set<string>,
  spelling: Titled,
): boolean {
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
  // An ellipsis that was not saved as Unicode.
  const lost = line.squares.replaceAll('\ufffd', '...');
  if (lost.length === columns && !spelling.stranger.test(lost)) return true;
  // Hyphens that an editor has joined into dashes.
  const parted = line.squares.replace(/[–—]/g, '-');
  if (symbols.has('-') && !spelling.stranger.test(parted)) return true;
  if (run >= Math.max(columns, 3)) return true;
  if (cells.filter((cell) => symbols.has(cell)).length >= Math.max(columns - 1, 2)) return true;
  if (isAboutAsWide && 2 * shared >= length) return true;
  // A word has several different letters; a row in a foreign spelling has one.
  return length === columns && shared > 0 && strangersIn(line.squares, spelling) < 2;
}

/** The lines from the first row on. In a text without one sound row, those below its words. */
export function withoutTitle(lines: readonly Line[], spelling: Titled): readonly Line[] {
  const isRow = ({ squares }: Line): boolean => !spelling.stranger.test(squares);
  let first = lines.findIndex(isRow);
  if (first < 0) {
    const titles = lines.findIndex((line) => !hasWord(line, spelling));
    return lines.slice(Math.max(titles, 0));
  }
  const below = lines.slice(first + 1).filter(isRow);
  if (isTitleOf(lines[first], below, spelling)) first = lines.indexOf(below[0]);

  const body = lines.slice(first);
  const rows = rowsIn(body);
  const symbols = symbolsOf(rows, spelling);
  const faulty = lines.slice(0, first).filter((line) => isFaultyRow(line, rows, symbols, spelling));
  refuseStrangers(faulty, spelling);
  return body;
}
