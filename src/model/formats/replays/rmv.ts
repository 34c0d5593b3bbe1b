/* Viennasweeper: a version, the lengths of its sections, and then those sections. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { listedMines } from '../mine-list.js';
import { refuse } from '../problems.js';
import { ByteReader, startsWith } from './byte-reader.js';
import { decodeName } from './player-name.js';
import {
  modeRefusal,
  NUMBERED_CODES,
  SQUARE_PIXELS,
  type MouseInput,
  type ReplayResult,
  type ReplaySource,
} from './source.js';

const format = 'RMV';
const SECTIONS: Record<number, string[]> = {
  1: ['result', 'program', 'player', 'board', 'flags', 'properties', 'events', 'checksum'],
  2: ['program', 'player', 'board', 'flags', 'properties', 'extensions', 'events', 'checksum'],
};
const ENDINGS: Record<number, ReplayResult> = { 15: 'lost', 16: 'won', 17: 'unfinished' };
const SHORT_MOVE = 28;
/** Version 1 counts from the corner of its window. */
const [BOARD_LEFT, BOARD_TOP] = [12, 56];

export const isRmv = (bytes: Uint8Array): boolean => startsWith(bytes, '*rmv');

function readEvents(reader: ByteReader, version: number): [MouseInput[], ReplayResult] {
  const events: MouseInput[] = [];
  const [left, top] = version === 1 ? [BOARD_LEFT, BOARD_TOP] : [0, 0];
  for (;;) {
    const number = reader.byte();
    const [code, last] = [NUMBERED_CODES[number - 1], events.at(-1)];
    if (code) {
      const ms = reader.number(3);
      const event = { code, ms, x: reader.skip(1).signed16() - left, y: reader.signed16() - top };
      // The first press is not stored.
      if (!last && code === 'lr') events.push({ ...event, code: 'lc' });
      events.push(event);
    } else if (number === SHORT_MOVE && version === 2 && last) {
      const [wait, step] = reader.take(2);
      const [x, y] = [last.x + ((step << 24) >> 28), last.y + ((step << 28) >> 28)];
      events.push({ code: 'mv', ms: last.ms + wait, x, y });
    } else if (ENDINGS[number]) return [events, ENDINGS[number]];
    else if (number >= 9 && number < SHORT_MOVE) reader.skip(2);
    else if (!number && version === 1) reader.skip(4);
    else throw refuse('replayEvent', { format, code: number });
  }
}

function readFlags(reader: ByteReader, squarePixels: number): MouseInput[] {
  const flags = reader.section(reader.left && 2 * reader.number(2));
  const middle = (): number => (flags.byte() + 0.5) * squarePixels;
  const events: MouseInput[] = [];
  while (flags.left) events.push({ code: 'pf', ms: 0, x: middle(), y: middle() });
  return events;
}

export function readRmv(bytes: Uint8Array, longestSide?: number): ReplaySource {
  const reader = new ByteReader(bytes, format).skip(4);
  const version = reader.number(2);
  const names = SECTIONS[version];
  if (!names) throw refuse('replayVersion', { format, version });
  reader.skip(version === 2 ? 6 : 4);
  const lengths = names.map((name) => reader.number(name === 'events' ? 4 : 2));
  const { player, board, flags, properties, events } = Object.fromEntries(
    names.map((name, at) => [name, reader.section(lengths[at])]),
  );
  const [marks, , mode] = properties.take(3);
  const squarePixels = version === 2 ? properties.skip(3).byte() : SQUARE_PIXELS;
  const decode = version === 2 || properties.bytes[4] === 1 ? legacyHookDecode : decodeName;
  const [columns, rows] = board.skip(4).take(2);
  const layout = listedMines(
    { rows, columns, pairs: board.take(2 * board.number(2)) },
    longestSide,
  );
  const refusal = modeRefusal(format, mode);
  if (refusal) return { format, layout, player: '', events: [], refusal };
  const [mouse, statedResult] = readEvents(events, version);
  return {
    format,
    layout,
    player: player.number(2) ? decode(player.counted()) : '',
    events: readFlags(flags, squarePixels).concat(mouse),
    squarePixels,
    hasQuestionMarks: !!marks,
    statedResult,
  };
}
