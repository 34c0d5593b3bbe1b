/* Minesweeper Arbiter: a level, the mines, filler around a text block, events of 8 bytes, a name. */
import { listedMines } from '../mine-list.js';
import { refuse } from '../problems.js';
import { ByteReader, signed16 } from './byte-reader.js';
import { decodeName } from './player-name.js';
import type { MouseCode, MouseInput, ReplaySource } from './source.js';

const format = 'AVF';
const LATEST_VERSION = 52;
const CUSTOM = 6;
/** Rows, columns and mines. */
const LEVELS: Record<number, number[]> = { 3: [8, 8, 10], 4: [16, 16, 40], 5: [16, 30, 99] };
// prettier-ignore
const CODES: Record<number, MouseCode> = {
  1: 'mv', 3: 'lc', 5: 'lr', 21: 'lr', 9: 'rc', 17: 'rr', 145: 'rr', 33: 'mc', 65: 'mr', 193: 'mr', 11: 'sc',
};
const MARKS_ON = 17;
const [OPEN, BAR, CLOSE, ZERO, RETURN] = [0x5b, 0x7c, 0x5d, 0x30, 0x0d];

/** Where `[0|` to `[3|` stands, or −1. The filler may hold a stray bracket. */
function textBlockAt(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(OPEN, from); at >= 0; at = bytes.indexOf(OPEN, at + 1)) {
    if (bytes[at + 1] >= ZERO && bytes[at + 1] <= ZERO + 3 && bytes[at + 2] === BAR) return at;
  }
  return -1;
}

export const isAvf = (bytes: Uint8Array): boolean =>
  (bytes[5] in LEVELS || bytes[5] === CUSTOM) && textBlockAt(bytes, 6) >= 0;

function readEvents(reader: ByteReader): MouseInput[] {
  const { bytes } = reader;
  while (!(bytes[reader.at + 1] <= 1 && bytes[reader.at + 2] === 1)) reader.skip(1);
  const events: MouseInput[] = [];
  for (;;) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(8);
    const seconds = secondsHigh * 256 + secondsLow;
    if (!seconds) return events;
    if (!CODES[code]) throw refuse('replayEvent', { format, code });
    const [x, y] = [xHigh * 256 + xLow, yHigh * 256 + yLow].map(signed16);
    events.push({ code: CODES[code], ms: (seconds - 1) * 1000 + hundredths * 10, x, y });
  }
}

/** The last line names the program, and the one before it the player. */
function readName(tail: Uint8Array): string {
  const end = tail.lastIndexOf(RETURN, -3);
  const start = end > 0 ? tail.lastIndexOf(RETURN, end - 1) : -1;
  if (start < 0 || !/sweeper|arbiter/i.test(decodeName(tail.subarray(end))))
    throw refuse('replayCutOff', { format });
  return decodeName(tail.subarray(start + 1, end));
}

export function readAvf(bytes: Uint8Array, longestSide?: number): ReplaySource {
  const reader = new ByteReader(bytes, format);
  const version = reader.byte();
  if (version > LATEST_VERSION) throw refuse('replayVersion', { format, version });
  const readCustom = (): number[] => {
    const columns = reader.byte() + 1;
    return [reader.byte() + 1, columns, reader.number(2)];
  };
  const [rows, columns, mines] = LEVELS[reader.skip(4).byte()] ?? readCustom();
  const pairs = reader.take(2 * mines);
  const layout = listedMines({ rows, columns, pairs, rowFirst: true, from: 1 }, longestSide);
  const block = textBlockAt(bytes, reader.at);
  const blockEnd = block < 0 ? -1 : bytes.indexOf(CLOSE, block);
  if (blockEnd < 0) throw refuse('replayCutOff', { format });
  const events = readEvents(reader.skip(blockEnd + 1 - reader.at));
  const player = readName(reader.take(reader.left));
  return { format, layout, player, events, hasQuestionMarks: bytes[block - 2] === MARKS_ON };
}
