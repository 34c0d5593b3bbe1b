/* Metasweeper: a header, texts, a bit for each square, then events; in version 4, as differences. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Grid } from '../../board/grid.js';
import { checkLayout, layoutOf } from '../../board/layout.js';
import { orRefusal, Refusal } from '../../refusal.js';
import { refuse } from '../problems.js';
import { ByteReader } from './byte-reader.js';
import { decodeName } from './player-name.js';
import {
  modeRefusal,
  NUMBERED_CODES,
  type MouseCode,
  type MouseInput,
  type ReplaySource,
} from './source.js';

const format = 'EVF';
const LATEST_VERSION = 4;
const [WAS_CONVERTED, WAS_WON] = [0x08, 0x80];
const [PRESET_FLAG, OTHER_BUTTON, LAST_MOUSE_CODE, WAIT] = [8, 9, 12, 255];
const CHECKSUM_BYTES = 32;

interface Header {
  version: number;
  summary: number;
  grid: Grid;
  squarePixels: number;
  mode: number;
  player: string;
  mines: Uint8Array;
}

function readPlayer(reader: ByteReader, version: number, summary: number): string {
  const texts = (count: number): Uint8Array[] =>
    Array.from({ length: count }, () => reader.terminated());
  if (version < 4) return decodeName(texts(version < 2 ? 7 : 8)[1]);
  reader.skip(18);
  const name = texts(summary & WAS_CONVERTED ? 6 : 4).at(-3)!;
  reader.skip(reader.number(2));
  return legacyHookDecode(name);
}

/** Undefined unless the mines agree with their count, which is all that marks such a file. */
function readHeader(reader: ByteReader): Header | undefined {
  const [version, summary] = reader.take(2);
  if (version > LATEST_VERSION) return undefined;
  const [rows, columns] = reader.skip(version < 3 ? 0 : 1).take(2);
  const [count, squarePixels, mode] = [reader.number(2), reader.byte(), reader.number(2)];
  const player = readPlayer(reader.skip(version < 4 ? 5 : 6), version, summary);
  const grid = new Grid(rows, columns);
  const bits = reader.take(Math.ceil(grid.squares / 8));
  const mines = new Uint8Array(grid.squares).map((_, at) => (bits[at >> 3] >> (7 - (at & 7))) & 1);
  if (!count || mines.reduce((sum, mine) => sum + mine, 0) !== count) return undefined;
  return { version, summary, grid, squarePixels, mode, player, mines };
}

/** Some codes say only that a button changed, so this follows which are down. */
class EventList {
  readonly events: MouseInput[] = [];
  #down = new Set<string>();

  add(number: number, ms: number, x: number, y: number): void {
    for (const code of this.#codesOf(number)) {
      if (code[1] === 'c') this.#down.add(code[0]);
      if (code[1] === 'r') this.#down.delete(code[0]);
      this.events.push({ code, ms, x, y });
    }
  }

  #codesOf(number: number): MouseCode[] {
    if (number < PRESET_FLAG) return [NUMBERED_CODES[number - 1]];
    if (number === PRESET_FLAG) return ['pf'];
    if (number === OTHER_BUTTON)
      return (['lc', 'rc'] as const).filter(([button]) => !this.#down.has(button));
    if (number > LAST_MOUSE_CODE) throw refuse('replayEvent', { format, code: number });
    const button = (['l', 'r', 'm'] as const)[number - OTHER_BUTTON - 1];
    return [`${button}${this.#down.has(button) ? 'r' : 'c'}`];
  }
}

function readPlainEvents(reader: ByteReader, list: EventList): void {
  for (let code; (code = reader.byte());) {
    if (code === WAIT) return;
    list.add(code, reader.number(3), reader.signed16(), reader.signed16());
  }
  reader.skip(CHECKSUM_BYTES);
}

/** Passes over a record that tells of the board or the game's figures. */
function skipRemark(reader: ByteReader, code: number): void {
  if (code >= 100 && code <= 121) reader.skip(2);
  else if (code === 200) reader.skip(10);
  else if (code === 201) reader.skip(2).terminated();
  else if (code < 81 || code > 99) throw refuse('replayEvent', { format, code });
}

function readDifferences(reader: ByteReader, list: EventList): void {
  for (let names = reader.number(2); names; names--) reader.terminated();
  let [ms, x, y] = [0, 0, 0];
  for (let code; (code = reader.byte());) {
    ms += reader.number(code === WAIT ? 2 : 1);
    if (code <= LAST_MOUSE_CODE)
      list.add(code, ms, (x += reader.signed16()), (y += reader.signed16()));
    else if (code !== WAIT) skipRemark(reader, code);
  }
  reader.skip(reader.number(2));
}

/**
 * Undefined if the file is of some other kind. Question marks are off whatever it says: real games
 * that claim them are won only without.
 */
export function readEvf(bytes: Uint8Array, longestSide?: number): ReplaySource | undefined {
  const reader = new ByteReader(bytes, format);
  const header = orRefusal(() => readHeader(reader));
  if (!header || header instanceof Refusal) return undefined;
  const { version, summary, grid, squarePixels, mode, player, mines } = header;
  const layout = checkLayout(layoutOf(grid, mines), longestSide);
  const refusal = modeRefusal(format, mode);
  if (refusal) return { format, layout, player, events: [], refusal };
  const list = new EventList();
  (version < 4 ? readPlainEvents : readDifferences)(reader, list);
  const statedResult = summary & WAS_WON ? 'won' : undefined;
  return { format, layout, player, events: list.events, squarePixels, statedResult };
}
