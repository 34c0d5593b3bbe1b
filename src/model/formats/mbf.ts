/* Width, height, the mine count in two bytes (high first), then column and row of each mine. */
import { checkLayout, countMines, gridOf, minesOf, type Layout } from '../board/layout.js';
import { Refusal } from '../refusal.js';
import { listedMines } from './mine-list.js';
import { refuse } from './problems.js';

const HEADER_BYTES = 4;
export const LONGEST_MBF_SIDE = 255;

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
  return listedMines({ rows, columns, pairs: bytes.subarray(HEADER_BYTES) }, longestSide);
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

/** The bytes of MBF that was pasted as pairs of hex digits, perhaps under a title. */
export function hexBytes(lines: readonly string[]): Uint8Array | undefined {
  const wordsOf = (line: string): string[] => line.split(/[\s,;]+/).filter(Boolean);
  const isHex = (line: string): boolean =>
    wordsOf(line).every((word) => /^(0x)?[\da-f]{2}$/i.test(word));
  const body = lines.filter((line) => !line.startsWith('```'));
  const words = body.slice(body.findLastIndex((line) => !isHex(line)) + 1).flatMap(wordsOf);
  return words.length > HEADER_BYTES
    ? Uint8Array.from(words, (word) => parseInt(word, 16))
    : undefined;
}
