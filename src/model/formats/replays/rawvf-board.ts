/* RAWVF is a header of `Key: value` lines, `Board:` and its rows, then a line for each event. */
import { wholeNumber } from '../../input.js';
import { checkLayout, checkSize, countMines, type Layout } from '../../board/layout.js';
import { quote } from '../../refusal.js';
import { refuse } from '../problems.js';

/** Far above any sound header value, so that a large board gets the message about size. */
export const LARGEST_VALUE = 1e9;

const BOARD_LINE = /^board\s*:$/i;

/** Keys are in lower case. */
export type Header = Map<string, string>;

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
  const [width, height] = ['Width', 'Height'].map((key) => required(header, key));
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
  const mines = header.has('mines') ? required(header, 'Mines') : found;
  if (found !== mines) throw refuse('rawvfCount', { found, expected: mines });
  return { header, layout: checkLayout(rows, longestSide), eventsFrom: at };
}
