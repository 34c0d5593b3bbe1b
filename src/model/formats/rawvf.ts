/* A header of `Key: value` lines, `Board:` and its rows, then a line for each mouse event. */
import { wholeNumber } from '../input.js';
import { Field } from '../mines/field.js';
import type { Grid, Square } from '../mines/grid.js';
import {
  checkLayout,
  checkSize,
  countMines,
  gridOf,
  minesOf,
  type Layout,
} from '../mines/layout.js';
import { levelOf, MOST_LIVES, type Level } from '../mines/levels.js';
import type { ActionKind, Recording } from '../mines/recording.js';
import { threeBV } from '../mines/three-bv.js';
import { quote } from '../refusal.js';
import { refuse } from './problems.js';
import { RawvfMouse, type ButtonCode } from './rawvf-mouse.js';

const SQUARE_PIXELS = 16;
/** Our own key. Other programs pass over it, and so end the game at the first mine. */
const LIVES_KEY = 'ExtraLives';
/** Far above any sound header value, so that a large board gets the message about size. */
const LARGEST_VALUE = 1e9;

const BOARD_LINE = /^board\s*:$/i;
const BUTTON_EVENT = /^(\S+)\s+([lrm][cr]|sc|mt)\b(.*)/i;
const TIME = /^-?\d{1,9}([.,]\d+)?$/;
const PLACE = /^(?:\s+(-?\d+)\s+(-?\d+))?\s*\(\s*(-?\d+)\s+(-?\d+)\s*\)/;

/** Keys are in lower case. */
type Header = Map<string, string>;

export interface RawvfBoard {
  header: Header;
  layout: Layout;
  /** The index of the first line after the board. */
  eventsFrom: number;
}

export function isRawvf(lines: readonly string[]): boolean {
  const has = (pattern: RegExp): boolean => lines.some((line) => pattern.test(line));
  return has(/^rawvf_version\s*:/i) || (has(BOARD_LINE) && has(/^(width|height)\s*:/i));
}

function readHeader(lines: readonly string[]): Header {
  const header: Header = new Map();
  for (const line of lines) {
    const colon = line.indexOf(':');
    if (colon < 0) continue;
    header.set(line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim());
  }
  return header;
}

function required(header: Header, name: string): number {
  const value = header.get(name.toLowerCase());
  if (value === undefined) throw refuse('rawvfMissing', { name });
  return wholeNumber(name, value, 0, LARGEST_VALUE);
}

function readRow(text: string, line: number, width: number): string {
  const stranger = /[^*0]/u.exec(text);
  if (stranger) throw refuse('rawvfSymbol', { line, value: quote(stranger[0]) });
  if (text.length !== width) {
    throw refuse('rawvfWidth', { line, found: text.length, expected: width });
  }
  return text.replaceAll('*', 'X').replaceAll('0', '.');
}

export function readRawvfBoard(lines: readonly string[], longestSide?: number): RawvfBoard {
  const boardAt = lines.findIndex((line) => BOARD_LINE.test(line));
  if (boardAt < 0) throw refuse('rawvfMissing', { name: 'Board' });
  const header = readHeader(lines.slice(0, boardAt));
  const [width, height, mines] = ['Width', 'Height', 'Mines'].map((key) => required(header, key));
  checkSize(height, width, longestSide);

  const rows: string[] = [];
  let at = boardAt + 1;
  for (; at < lines.length; at++) {
    const text = lines[at];
    if (!text) continue;
    if (rows.length === height) {
      if (/^[*0]{2,}$/.test(text)) throw refuse('rawvfHeight', { line: at + 1, expected: height });
      break;
    }
    if (/^events\s*:|\s[a-z]{2}/i.test(text)) break;
    rows.push(readRow(text, at + 1, width));
  }
  if (rows.length < height) throw refuse('rawvfCutOff', { found: rows.length, expected: height });
  const found = countMines(rows);
  if (found !== mines) throw refuse('rawvfCount', { found, expected: mines });
  return { header, layout: checkLayout(rows, longestSide), eventsFrom: at };
}

/** The square that an event names, else the one under its pointer. Null off the board. */
function squareAt(grid: Grid, place: RegExpExecArray, squarePixels: number): Square | null {
  const [, namedColumn, namedRow, x, y] = place.map(Number);
  const column = place[1] ? namedColumn - 1 : Math.floor(x / squarePixels);
  const row = place[2] ? namedRow - 1 : Math.floor(y / squarePixels);
  const onBoard = Math.min(x, y, row, column) >= 0 && row < grid.rows && column < grid.columns;
  return onBoard ? grid.square({ row, column }) : null;
}

/** Null if no event changes the board. */
export function readRawvfEvents(
  lines: readonly string[],
  { header, layout, eventsFrom }: RawvfBoard,
): Recording | null {
  const optional = (name: string, usual: number, least: number, most: number): number =>
    wholeNumber(name, header.get(name.toLowerCase()) ?? usual, least, most);
  const lives = optional(LIVES_KEY, 0, 0, MOST_LIVES);
  const squarePixels = optional('SquareSize', SQUARE_PIXELS, 1, LARGEST_VALUE);
  const grid = gridOf(layout);
  const mouse = new RawvfMouse(layout, lives, header.get('marks')?.toLowerCase() === 'on');

  for (let at = eventsFrom; at < lines.length && !mouse.ended; at++) {
    const event = BUTTON_EVENT.exec(lines[at]);
    if (!event) continue;
    const [text, time, , rest] = event;
    const code = event[2].toLowerCase() as ButtonCode;
    const place = PLACE.exec(rest);
    if (!TIME.test(time) || (!place && code !== 'mt')) {
      throw refuse('rawvfEvent', { line: at + 1, value: quote(text) });
    }
    const timeMs = Math.round(1000 * Number(time.replace(',', '.')));
    mouse.handle(code, place && squareAt(grid, place, squarePixels), timeMs);
  }
  return mouse.actions.length ? { layout, lives, actions: mouse.actions } : null;
}

const CLICKS: Record<ActionKind, ButtonCode[]> = {
  reveal: ['lc', 'lr'],
  chord: ['mc', 'mr'],
  flag: ['rc', 'rr'],
};
const RAWVF_LEVELS: Partial<Record<Level, string>> = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  expert: 'Expert',
};

function seconds(timeMs: number): string {
  return (timeMs / 1000).toFixed(3);
}

export function writeRawvf({ layout, lives, actions }: Recording): string {
  const grid = gridOf(layout);
  const { rows, columns } = grid;
  const mines = countMines(layout);
  const endTime = seconds(actions.at(-1)?.at ?? 0);
  const lines = [
    'RawVF_Version: Rev6',
    'Program: mines-game',
    `Level: ${RAWVF_LEVELS[levelOf({ rows, columns, mines })] ?? 'Custom'}`,
    `Width: ${columns}`,
    `Height: ${rows}`,
    `Mines: ${mines}`,
    ...(lives ? [`${LIVES_KEY}: ${lives}`] : []),
    'Marks: Off',
    `Time: ${endTime}`,
    `BBBV: ${threeBV(layout)}`,
    'Board:',
    ...layout.map((row) => row.replaceAll('X', '*').replaceAll('.', '0')),
    'Events:',
  ];
  const field = new Field(grid, lives).lay(minesOf(layout));
  const middle = (index: number): number => (index + 0.5) * SQUARE_PIXELS;
  for (const { kind, square, at } of actions) {
    const { row, column } = grid.position(square);
    const place = `${column + 1} ${row + 1} (${middle(column)} ${middle(row)})`;
    for (const code of CLICKS[kind]) lines.push(`${seconds(at)} ${code} ${place}`);
    field.play(kind, square);
  }
  if (field.won || field.lost) lines.push(`${endTime} ${field.won ? 'won' : 'boom'}`);
  return `${lines.join('\n')}\n`;
}
