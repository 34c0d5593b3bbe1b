/*
 * The board links of the PTTACG calculator and LlamaSweeper. `b` is a level, or the width and then
 * the height. `m` has five squares in each base-32 digit, the first in the highest bit.
 */
import { Grid } from '../board/grid.js';
import { checkLayout, checkSize, layoutOf, type Layout } from '../board/layout.js';
import { LEVELS } from '../board/levels.js';
import { linesOf } from '../board/rows.js';
import { quote } from '../refusal.js';
import { withoutPercentCodes } from '../race/link-text.js';
import { refuse } from './problems.js';

const SQUARES_PER_DIGIT = 5;
const LEVELS_FROM_1 = [LEVELS.beginner, LEVELS.intermediate, LEVELS.expert];

const SIZE = /(?:^|\W)b=([\w-]*)/;
/** With the lines below it, onto which a mail program may have wrapped it. */
const MINES = /(?:^|\W)m=([\da-z\n]*)/;
const THEIR_SITES = /zini-calculator\/|llamasweeper\.com\//;

/** The query that is meant as a board, in what mail and chat programs made of the link. */
function findQuery(text: string): string | undefined {
  const lines = linesOf(withoutPercentCodes(text).toLowerCase()).map((line) => line.trim());
  const plain = lines.filter(Boolean).join('\n').replaceAll('&amp;', '&');
  const parts = plain.split(/[?#]|[^\S\n]/);
  const whole = parts.find((part) => part.includes('&') && SIZE.test(part) && MINES.test(part));
  if (whole || !THEIR_SITES.test(plain)) return whole;
  return parts.find((part) => SIZE.test(part) || MINES.test(part));
}

/** Whether the text is meant as such a link, even one that cannot be read. */
export const hasCalculatorLink = (text: string): boolean => findQuery(text) !== undefined;

function field(query: string, name: string, pattern: RegExp): string {
  const found = pattern.exec(query);
  if (!found) throw refuse('queryMissing', { name });
  return found[1];
}

function readSize(size: string): { rows: number; columns: number } {
  if (/^[1-3]$/.test(size)) return LEVELS_FROM_1[+size - 1];
  if (!/^\d{2,12}$/.test(size)) throw refuse('querySize', { value: quote(size) });
  const half = Math.floor(size.length / 2);
  return { columns: +size.slice(0, half), rows: +size.slice(half) };
}

/** A line of letters alone is not joined on: it may be a word under a link that is cut off. */
function unwrapped(mines: string, expected: number): string {
  const [first, ...below] = mines.split('\n');
  let digits = first;
  for (const line of below) {
    if (digits.length >= expected || !/\d/.test(line)) break;
    digits += line;
  }
  return digits;
}

export function readCalculatorLink(text: string, longestSide?: number): Layout {
  const query = findQuery(text) ?? '';
  const { rows, columns } = readSize(field(query, 'b', SIZE));
  checkSize(rows, columns, longestSide);
  const grid = new Grid(rows, columns);
  const expected = Math.ceil(grid.squares / SQUARES_PER_DIGIT);
  const digits = unwrapped(field(query, 'm', MINES), expected);
  const stranger = /[w-z]/.exec(digits);
  if (stranger) throw refuse('queryDigit', { value: quote(stranger[0]) });
  if (digits.length !== expected) {
    throw refuse('queryLength', { found: digits.length, expected, rows, columns });
  }
  const bits = digits.replace(/./g, (digit) =>
    parseInt(digit, 32).toString(2).padStart(SQUARES_PER_DIGIT, '0'),
  );
  if (bits.includes('1', grid.squares)) throw refuse('queryPadding', { rows, columns });
  return checkLayout(layoutOf(grid, Uint8Array.from(bits, Number)), longestSide);
}
