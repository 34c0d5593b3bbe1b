import type { Layout } from '../mines/layout.js';
import type { Recording } from '../mines/recording.js';
import { quote } from '../refusal.js';
import { isMbf, readMbf } from './mbf.js';
import { refuse } from './problems.js';
import { isRawvf, readRawvfBoard, readRawvfEvents } from './rawvf.js';
import { readTextGrid } from './text-grid.js';
import { decodeText, linesOf } from './text.js';

const MEGABYTE = 2 ** 20;
/** In bytes, or in characters for a string. */
export const LARGEST_FILE = 5 * MEGABYTE;

export interface GameFile {
  layout: Layout;
  /** The game in a RAWVF file whose events change the board. */
  recording: Recording | null;
}

/** Throws for a file that is too large, so that a caller need not load it first. */
export function checkFileSize(size: number): void {
  if (size > LARGEST_FILE) throw refuse('fileTooLarge', { most: LARGEST_FILE / MEGABYTE }, 'limit');
}

/** The lines of a text file, or the bytes of any other. */
function contentOf(data: string | Uint8Array): string[] | Uint8Array {
  // Not `instanceof`, which fails for bytes from another frame.
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  if (typeof data !== 'string' && !isBytes) throw refuse('fileType', { value: quote(data) });
  checkFileSize(data.length);
  // MBF is asked first: the header of a 255 × 254 board is also a byte-order mark.
  const content = typeof data === 'string' || isMbf(data) ? data : (decodeText(data) ?? data);
  if (typeof content !== 'string') return content;
  if (!content.trim()) throw refuse('fileEmpty');
  return linesOf(content);
}

function readLayout(content: string[] | Uint8Array, longestSide?: number): Layout {
  if (!Array.isArray(content)) return readMbf(content, longestSide);
  if (isRawvf(content)) return readRawvfBoard(content, longestSide).layout;
  return readTextGrid(content, longestSide);
}

/** The layout in a text grid, an MBF file or a RAWVF file, told apart by content. */
export function readBoard(data: string | Uint8Array): Layout {
  return readLayout(contentOf(data));
}

/** As `readBoard`, with the game that a RAWVF file records. */
export function readGameFile(data: string | Uint8Array, longestSide?: number): GameFile {
  const content = contentOf(data);
  if (!Array.isArray(content) || !isRawvf(content)) {
    return { layout: readLayout(content, longestSide), recording: null };
  }
  const board = readRawvfBoard(content, longestSide);
  return { layout: board.layout, recording: readRawvfEvents(content, board) };
}
