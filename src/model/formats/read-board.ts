import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { LONGEST_SHOWN_SIDE, type Layout } from '../board/layout.js';
import { linesOf } from '../board/rows.js';
import { orRefusal, quote, Refusal } from '../refusal.js';
import { finish, type Work } from '../work.js';
import { readForeignBoard } from './foreign-board.js';
import { hexBytes, isMbf, readMbf } from './mbf.js';
import { refuse } from './problems.js';
import { isAvf, readAvf } from './replays/avf.js';
import { readEvf } from './replays/evf.js';
import { isMvf, isOldMvf, readMvf, readOldMvf } from './replays/mvf.js';
import { decodeName } from './replays/player-name.js';
import { isRawvf, readRawvfBoard } from './replays/rawvf-board.js';
import { readRawvf } from './replays/rawvf.js';
import { replayOf, type Replay } from './replays/replay.js';
import { isRmv, readRmv } from './replays/rmv.js';
import type { ReplaySource } from './replays/source.js';
import { readTextGrid } from './text-grid.js';
import { checkBoardText, checkReplayLines } from './text-size.js';

const MEGABYTE = 2 ** 20;
/** In bytes, or in characters for a string. */
export const LARGEST_FILE = 5 * MEGABYTE;

export interface GameFile {
  layout: Layout;
  /** The game in a replay whose events change the board. */
  replay: Replay | null;
}

/** A file's board and, for a replay, the way to its events. */
interface Content {
  layout: Layout;
  source?(): Work<ReplaySource>;
}

/** Throws for a file that is too large, so that a caller need not load it first. */
export function checkFileSize(size: number): void {
  if (size > LARGEST_FILE) throw refuse('fileTooLarge', { most: LARGEST_FILE / MEGABYTE }, 'limit');
}

/** Null if the bytes are not text. */
function decodeText(bytes: Uint8Array): string | null {
  const text = legacyHookDecode(bytes);
  // eslint-disable-next-line no-control-regex -- control characters are what tells binary files
  return /[\0-\x08\x0e-\x1f]/.test(text) ? null : text;
}

const trimmedLines = (text: string): string[] => linesOf(text).map((line) => line.trim());

function readRawvfText(text: string, longestSide?: number): Content | undefined {
  if (!/(rawvf_version|width|height)\s*:/i.test(text)) return undefined;
  checkReplayLines(text, longestSide);
  const lines = trimmedLines(text);
  if (!isRawvf(lines)) return undefined;
  const board = readRawvfBoard(lines, longestSide);
  return { layout: board.layout, source: () => readRawvf(lines, board) };
}

function readText(text: string, longestSide?: number): Content {
  if (!text.trim()) throw refuse('fileEmpty');
  const replay = readRawvfText(text, longestSide);
  if (replay) return replay;
  checkBoardText(text, longestSide);
  const foreign = readForeignBoard(text, longestSide);
  if (foreign?.layout) return { layout: foreign.layout };
  if (foreign) throw refuse(foreign.form === '.mine' ? 'mineNoLayout' : 'boardNoLayout');
  const bytes = hexBytes(trimmedLines(text));
  if (bytes && isMbf(bytes)) return { layout: readMbf(bytes, longestSide) };
  const grid = orRefusal(() => readTextGrid(text, longestSide));
  if (!(grid instanceof Refusal)) return { layout: grid };
  // Of hex that is no board, MBF's reader has the better reason.
  if (bytes) readMbf(bytes, longestSide);
  throw grid;
}

/** The surest signs are asked first. */
function readBytes(bytes: Uint8Array, longestSide?: number): Content {
  const ofReplay = (source: ReplaySource): Content => ({
    layout: source.layout,
    *source() {
      yield 0;
      return source;
    },
  });
  // Clone 0.96 starts as MBF does, and the header of a 255 × 254 board is also a byte-order mark.
  if (isMbf(bytes)) return { layout: readMbf(bytes, longestSide) };
  if (isRmv(bytes)) return ofReplay(readRmv(bytes, longestSide));
  if (isMvf(bytes)) return ofReplay(readMvf(bytes, longestSide));
  if (isAvf(bytes)) return ofReplay(readAvf(bytes, longestSide));
  if (isOldMvf(bytes)) return ofReplay(readOldMvf(bytes, longestSide));
  const text = decodeText(bytes);
  if (text !== null) {
    const hasName = /^[ \t]*player[ \t]*:/im.test(text);
    return readText(hasName ? decodeName(bytes) : text, longestSide);
  }
  const evf = readEvf(bytes, longestSide);
  // What is left may be a faulty MBF file, whose reader can tell.
  return evf ? ofReplay(evf) : { layout: readMbf(bytes, longestSide) };
}

/** Empty for a binary file. */
export const textIn = (data: string | Uint8Array): string =>
  typeof data === 'string' ? data : (decodeText(data) ?? '');

/** Refuses what is neither text nor bytes, or is too large. */
export function checkFile(data: string | Uint8Array): void {
  // Not `instanceof`, which fails for bytes from another frame.
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  if (typeof data !== 'string' && !isBytes) throw refuse('fileType', { value: quote(data) });
  checkFileSize(data.length);
}

function contentOf(data: string | Uint8Array, longestSide?: number): Content {
  checkFile(data);
  return typeof data === 'string' ? readText(data, longestSide) : readBytes(data, longestSide);
}

/** The layout in a text grid, a board link, a `.board`, an MBF file or a replay, told apart by content. */
export function readBoard(data: string | Uint8Array): Layout {
  return contentOf(data).layout;
}

/** As `readBoard`, with the game that a replay records. */
export function* readGameFile(data: string | Uint8Array, longestSide?: number): Work<GameFile> {
  const { layout, source } = contentOf(data, longestSide);
  return { layout, replay: source ? yield* replayOf(yield* source()) : null };
}

/** The game in a RAWVF, AVF, RMV, EVF or MVF file, told apart by content. */
export function readReplay(data: string | Uint8Array): Replay {
  const { replay } = finish(readGameFile(data, LONGEST_SHOWN_SIDE));
  if (!replay) throw refuse('replayMissing');
  return replay;
}
