/* JSMinesweeper's `.mine`: a line `<width>x<height>x<mines>`, then the rows of a position. */
import type { Line } from '../board/rows.js';
import { quote } from '../refusal.js';
import { readStatedRows, type Alphabet } from './stated-rows.js';
import { hasWord } from './titles.js';

const SIZE = /^([1-9]\d{0,8})[x×]([1-9]\d{0,8})[x×](\d{1,9})$/i;
const SQUARES: Alphabet = { stranger: /[^0-8fh?]/iu, symbols: 'H ? F 0-8' };
/** What text grids and typed positions have, and a `.mine` has not. */
const OUR_SYMBOL = /[.x*mo#_!-]/i;

const isSize = ({ squares }: Line): boolean => SIZE.test(squares);

const isRowWithH = ({ squares }: Line): boolean =>
  /h/i.test(squares) && 2 * squares.replace(/[^\dfh?]/gi, '').length > squares.length;

/** A line such as `1x2x1` may also be the title of a grid in our symbols, or one of its rows. */
export function isJsMinesweeperPosition(lines: readonly Line[]): boolean {
  const at = lines.findIndex(isSize);
  if (at < 0) return false;
  const rows = lines.slice(at + 1).filter((line) => !hasWord(line, SQUARES));
  if (rows.some(isRowWithH)) return true;
  if (!rows.length) return lines.length === 1;
  const size = lines[at].squares;
  const isRow = size.length === rows[0].squares.length && parseInt(size) !== size.length;
  return !isRow && !rows.some(({ squares }) => OUR_SYMBOL.test(squares));
}

export function readJsMinesweeperPosition(lines: readonly Line[]): {
  position: string[];
  mines: number;
} {
  const at = lines.findIndex(isSize);
  const size = lines[at].squares;
  const [, columns, rows, mines] = SIZE.exec(size)!.map(Number);
  const read = readStatedRows(lines.slice(at + 1), quote(size), { rows, columns }, SQUARES);
  return { position: read.map((row) => row.replace(/[H?]/g, '.')), mines };
}
