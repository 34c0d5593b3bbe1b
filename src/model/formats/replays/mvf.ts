/* Minesweeper Clone. A record holds the whole state of the mouse, so events are what changed. */
import type { Layout } from '../../board/layout.js';
import { listedMines } from '../mine-list.js';
import { refuse } from '../problems.js';
import { ByteReader, signed16, startsWith } from './byte-reader.js';
import { decodeName } from './player-name.js';
import { bitPlaces, fieldsOf } from './mvf-bits.js';
import type { MouseInput, ReplaySource } from './source.js';

const format = 'MVF';
const BUTTONS = ['l', 'r', 'm'] as const;
/** Version 0.96 has no header, and is known by its levels: columns, rows and two bytes of mines. */
const OLD_LEVELS = ['8,8,0,10', '16,16,0,40', '30,16,0,99'];
const [OLD_TAIL_BYTES, OLD_NAME_BYTES, OLD_RECORD_BYTES] = [125, 100, 8];
const LONGEST_OLD_MS = 256_000;
const LAST_FAIR_MODE = 3;
const LATER_MARGIN = 32;

interface MouseState {
  ms: number;
  x: number;
  y: number;
  /** Left, right and middle: 0 while up. */
  down: number[];
}

function eventsOf(states: MouseState[]): MouseInput[] {
  const events: MouseInput[] = [];
  let before: MouseState = { ms: 0, x: NaN, y: NaN, down: [] };
  for (const state of states) {
    const { ms, x, y, down } = state;
    if (x !== before.x || y !== before.y) events.push({ code: 'mv', ms, x, y });
    for (const change of ['c', 'r'] as const) {
      BUTTONS.forEach((button, at) => {
        const hasChanged = !down[at] !== !before.down[at] && !down[at] === (change === 'r');
        if (hasChanged) events.push({ code: `${button}${change}`, ms, x, y });
      });
    }
    before = state;
  }
  return events;
}

function readBoard(reader: ByteReader, from: number, longestSide?: number): Layout {
  const [columns, rows] = reader.take(2);
  return listedMines(
    { rows, columns, pairs: reader.take(2 * reader.number(2)), from },
    longestSide,
  );
}

export const isMvf = (bytes: Uint8Array): boolean => startsWith(bytes, '\x11Minesweeper Clone');

/** It starts just as MBF does, but goes on. */
export const isOldMvf = (bytes: Uint8Array): boolean =>
  OLD_LEVELS.includes(bytes.subarray(0, 4).join()) &&
  bytes.length > 4 + 2 * bytes[3] + OLD_RECORD_BYTES;

export function readOldMvf(bytes: Uint8Array, longestSide?: number): ReplaySource {
  const reader = new ByteReader(bytes, format);
  const layout = readBoard(reader, 0, longestSide);
  const [marks] = reader.take(2);
  const records = reader.section(Math.max(0, reader.left - OLD_TAIL_BYTES));
  const tail = reader.section(OLD_TAIL_BYTES);
  const clockMs = tail.number(2) * 1000 + tail.byte() * 10;
  const name = tail.take(OLD_NAME_BYTES);
  const isName = name.every((byte) => byte >= 0x20);
  if (/\d/.test(String.fromCharCode(bytes.at(-1)!)))
    throw refuse('replayVersion', { format, version: '< 0.96' });
  // Nothing gives the file's length, so only a name in its place shows that it is whole.
  if (!isName || bytes.at(-1)) throw refuse('replayCutOff', { format });
  const states: MouseState[] = [];
  while (records.left >= OLD_RECORD_BYTES) {
    const [seconds, hundredths, buttons] = records.take(3);
    const [x, y] = [records.number(2), records.number(2)].map(signed16);
    const ms = seconds * 1000 + hundredths * 10;
    if (ms < (states.at(-1)?.ms ?? 0) || ms > clockMs) break;
    states.push({ ms, x, y, down: [buttons & 1, buttons & 4, buttons & 2] });
    records.skip(1);
  }
  if (states.length) states.push({ ...states.at(-1)!, down: [] });
  // How a record holds a later time is unknown, so such a game must not pass for one given up.
  const statedMs = clockMs < LONGEST_OLD_MS ? undefined : clockMs;
  const player = decodeName(name);
  return { format, layout, player, events: eventsOf(states), hasQuestionMarks: !!marks, statedMs };
}

function readState(record: Uint8Array, places: number[]): MouseState {
  if (record.length === 5) {
    const [right, middle, left, y, x, hundredths, seconds] = fieldsOf(
      record,
      places,
      [1, 1, 1, 9, 9, 7, 10],
    );
    return { ms: seconds * 1000 + hundredths * 10, x, y, down: [left, right, middle] };
  }
  const [right, middle, left, y, x, ms] = fieldsOf(record, places, [1, 1, 1, 11, 11, 22]);
  return { ms, x: x - LATER_MARGIN, y: y - LATER_MARGIN, down: [left, right, middle] };
}

export function readMvf(bytes: Uint8Array, longestSide?: number): ReplaySource {
  const reader = new ByteReader(bytes, format);
  const version = String.fromCharCode(reader.skip(27).byte());
  if (!'567'.includes(version))
    throw refuse('replayVersion', { format, version: version === '8' ? 'Funny Mode' : bytes[27] });
  const is097 = version === '5';
  const mode = reader.skip((is097 ? 74 : 71) + 8 - reader.at).byte();
  const marks = reader.skip(is097 ? 13 : 3).byte();
  const layout = readBoard(reader, 1, longestSide);
  const player = decodeName(reader.counted());
  if (!mode || mode > LAST_FAIR_MODE)
    return { format, layout, player, events: [], refusal: refuse('replayCheat', { format }) };
  const size = is097 ? 5 : 6;
  const places = bitPlaces(reader.number(2), size);
  const records = reader.section(size * reader.number(3));
  const states: MouseState[] = [];
  while (records.left) states.push(readState(records.take(size), places));
  return { format, layout, player, events: eventsOf(states), hasQuestionMarks: !!marks };
}
