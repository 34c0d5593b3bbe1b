/*
 * The one reader of rows of symbols. A text becomes lines by `filledLines`, and
 * `readRows` makes rows of them. Where a guess could give another board, it refuses.
 */
import { quote, type Refusal, type Values } from '../refusal.js';

/** With quotes and brackets, for rows from a spreadsheet or from code. */
export const SEPARATORS = /[\s,;"'`[\]]+/g;
const TWO_SQUARES = /[^\s,;"'`[\]]{2}/;
const EMPTY_CELL = /[^\s,;"'`[\]][ "']*[,;\t][ "']*[,;\t][ "',;\t]*[^\s,;"'`[\]]/;
/** What follows the fence is a language, unless it is spelt in squares. */
const CODE_FENCE = /^(```|~~~)(?![\dxmof_]+$)\w*$/i;

export interface Line {
  /** In the whole text, from 1. */
  number: number;
  text: string;
  /** The text without its separators. */
  squares: string;
}

/** How one kind of rows writes its squares, and words its faults. Places count from 1. */
export interface Spelling {
  /** Matches a character that is no square. */
  stranger: RegExp;
  refuse(fault: 'symbol' | 'gap' | 'ragged', values: Values): Refusal;
}

/** Drops invisible marks, and undoes what editors and East Asian keyboards do to symbols. */
export function plain(text: string): string {
  return (
    visible(text)
      .replace(/<\/?(br|p|div)\b[^<>]*>/gi, '\n')
      .replace(/&(nbsp|#160);/gi, ' ')
      .replace(/…|&(hellip|#8230);/gi, '...')
      .replace(/×|&(times|#215);/gi, 'x')
      .replace(/[‘-„]/g, '"')
      // Few at a time, as a run of accents takes quadratic time. A caseless letter may grow eighteenfold.
      .replace(/[^ -~\t\r\n\p{Lo}]{1,16}/gu, (each) => each.normalize('NFKC'))
  );
}

const visible = (text: string): string => text.replace(/[\xad\u200b-\u200f\u2060\ufeff]/g, '');

/** Blank lines stay, so that messages can number the others. */
export const linesOf = (text: string): string[] =>
  visible(text).split(/\r{0,2}\n|[\r\u2028\u2029]/);

export function lineOf(text: string, number: number): Line {
  return { number, text, squares: text.replace(SEPARATORS, '') };
}

export const isFence = (text: string): boolean => CODE_FENCE.test(text.trim());

/** The lines that hold more than separators or a code fence. */
export function filledLines(whole: string): Line[] {
  return linesOf(plain(whole)).flatMap((text, index) => {
    const line = lineOf(text, index + 1);
    return line.squares && !isFence(text) ? line : [];
  });
}

/** An attribute may be wrapped and indented anyhow, so a space ends a row unless it parts squares. */
export function unwrapped(attribute: string): string {
  const text = plain(attribute);
  const isTable = /\S[^\S\r\n]+\S/.test(text) && /[\r\n]/.test(text.trim());
  return isTable && !TWO_SQUARES.test(text) ? text : text.replace(/([^\s,;])\s+/g, '$1\n').trim();
}

export const cellsOf = ({ text }: Line): string[] => text.split(SEPARATORS).filter(Boolean);

/** A single line may hold all the rows, as words or as lists in a list. */
export function rowsIn(lines: readonly Line[]): readonly Line[] {
  if (lines.length !== 1) return lines;
  const [{ number, text }] = lines;
  const cells = cellsOf(lines[0]);
  const rows = cells[0]?.length > 1 ? cells : text.split(/\]\s*,\s*\[/);
  return rows.map((row) => lineOf(row, number));
}

export function refuseStrangers(rows: readonly Line[], { stranger, refuse }: Spelling): void {
  rows.forEach(({ number: line, squares }, index) => {
    const found = stranger.exec(squares);
    if (found) throw refuse('symbol', symbolAt(line, index, found.index, found[0]));
  });
}

function symbolAt(line: number, row: number, column: number, symbol: string): Values {
  return { line, row: row + 1, column: column + 1, symbol, value: quote(symbol) };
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
  if (at >= 0) throw refuse('gap', { line: rows[at].number, row: at + 1 });
}

/** A cell such as `-1`, `2.0` or `2,0` is spelt in squares, but is meant as one. */
function refuseNumbers(rows: readonly Line[], { refuse }: Spelling): void {
  rows.forEach((row, index) => {
    for (const cells of [cellsOf(row), row.text.trim().split(/[;\t]/).filter(Boolean)]) {
      const at = cells.length > 1 ? cells.findIndex((cell) => /^(-\d|\d[.,]\d+)$/.test(cell)) : -1;
      if (at >= 0) throw refuse('symbol', symbolAt(row.number, index, at, cells[at]));
    }
  });
}

/** Equally long rows in upper case; none for no lines. A header may have stated their length. */
export function readRows(lines: readonly Line[], spelling: Spelling, columns?: number): string[] {
  if (!lines.length) return [];
  const rows = rowsIn(lines);
  refuseStrangers(rows, spelling);
  refuseGaps(lines, spelling);
  const expected = columns ?? rows[0].squares.length;
  const at = rows.findIndex(({ squares }) => squares.length !== expected);
  refuseNumbers(at < 0 ? rows : lines, spelling);
  if (at < 0) return rows.map(({ squares }) => squares.toUpperCase());
  const { number: line, squares } = rows[at];
  throw spelling.refuse('ragged', { line, row: at + 1, found: squares.length, expected });
}
