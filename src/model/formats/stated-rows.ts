/* Rows of symbols under a header that states their size. */
import { quote } from '../refusal.js';
import { refuse } from './problems.js';
import { hasWord, type Line } from './symbol-rows.js';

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
  for (const { number: line, squares } of block) {
    const stranger = alphabet.stranger.exec(squares);
    if (stranger) {
      const { symbols } = alphabet;
      throw refuse('statedSymbol', { line, value: quote(stranger[0]), name, symbols });
    }
    if (squares.length !== columns) {
      throw refuse('statedWidth', { line, found: squares.length, expected: columns });
    }
  }
  if (block.length !== rows) {
    throw refuse('statedHeight', { name, found: block.length, expected: rows });
  }
  return block.map(({ squares }) => squares.toUpperCase());
}
