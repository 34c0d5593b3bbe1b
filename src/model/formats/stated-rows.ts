/* Rows of symbols under a header that states their size. */
import { LAYOUT } from '../board/layout.js';
import { readRows, type Line, type Spelling } from '../board/rows.js';
import { refuse } from './problems.js';
import { hasWord } from './titles.js';

/** Far above any sound header value, so that a large board gets the message about size. */
export const LARGEST_STATED = 1e9;

/** How another program writes its squares. */
export interface Alphabet {
  /** Matches a character that is no square. */
  stranger: RegExp;
  /** The squares, as a message lists them. */
  symbols: string;
}

export interface StatedSize {
  rows: number;
  columns: number;
}

/** The rows in upper case, without any words below them. `name` is the line that they stand under. */
export function readStatedRows(
  lines: readonly Line[],
  name: string,
  { rows, columns }: StatedSize,
  alphabet: Alphabet,
): string[] {
  const block = lines.slice(0, lines.findLastIndex((line) => !hasWord(line, alphabet)) + 1);
  const spelling: Spelling = {
    stranger: alphabet.stranger,
    refuse(fault, values) {
      if (fault === 'gap') return LAYOUT.refuse(fault, values);
      const key = fault === 'symbol' ? 'statedSymbol' : 'statedWidth';
      return refuse(key, { ...values, name, symbols: alphabet.symbols });
    },
  };
  const read = readRows(block, spelling, columns);
  if (read.length === rows) return read;
  throw refuse('statedHeight', { name, found: read.length, expected: rows });
}
