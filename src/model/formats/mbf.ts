/* Width, height, the mine count in two bytes (high first), then column and row of each mine. */
import { Grid } from '../mines/grid.js';
import {
  checkLayout,
  checkSize,
  countMines,
  gridOf,
  layoutOf,
  minesOf,
  type Layout,
} from '../mines/layout.js';
import { Refusal } from '../refusal.js';
import { refuse } from './problems.js';

const HEADER_BYTES = 4;
const LONGEST_MBF_SIDE = 255;

export function writeMbf(layout: Layout): Uint8Array {
  const checked = checkLayout(layout);
  const grid = gridOf(checked);
  const { rows, columns } = grid;
  if (Math.max(rows, columns) > LONGEST_MBF_SIDE) {
    throw refuse('mbfTooLarge', { rows, columns, most: LONGEST_MBF_SIDE }, 'limit');
  }
  const mineCount = countMines(checked);
  const bytes = [columns, rows, mineCount >> 8, mineCount & 0xff];
  minesOf(checked).forEach((mine, square) => {
    const { row, column } = grid.position(square);
    if (mine) bytes.push(column, row);
  });
  return Uint8Array.from(bytes);
}

function checkLength(bytes: Uint8Array): void {
  const found = bytes.length;
  if (found < HEADER_BYTES) throw refuse('mbfCutOff', { found, expected: HEADER_BYTES });
  const mines = (bytes[2] << 8) | bytes[3];
  const expected = HEADER_BYTES + 2 * mines;
  if (found === expected) return;
  // MBF has no signature. What fits neither its length nor its board is some other kind of file.
  const squares = bytes[0] * bytes[1];
  if (mines >= squares || found > HEADER_BYTES + 2 * squares) throw refuse('fileUnknown');
  throw refuse(found < expected ? 'mbfCutOff' : 'mbfCount', { found, expected, mines });
}

export function readMbf(bytes: Uint8Array, longestSide?: number): Layout {
  checkLength(bytes);
  const [columns, rows] = bytes;
  checkSize(rows, columns, longestSide);
  const grid = new Grid(rows, columns);
  const mines = new Uint8Array(grid.squares);
  for (let at = HEADER_BYTES; at < bytes.length; at += 2) {
    const column = bytes[at];
    const row = bytes[at + 1];
    const place = { row: row + 1, column: column + 1, rows, columns };
    if (row >= rows || column >= columns) throw refuse('mbfOffBoard', place);
    if (mines[grid.square({ row, column })]++) throw refuse('mbfTwice', place);
  }
  return checkLayout(layoutOf(grid, mines));
}

export function isMbf(bytes: Uint8Array): boolean {
  try {
    readMbf(bytes);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
