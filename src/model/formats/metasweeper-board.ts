/* Metasweeper's `.board`: comments, `key: value` lines, then a `[real]` block, a `[view]` or both. */
import { wholeNumber } from '../input.js';
import { checkLayout, checkSize, countMines, type Layout } from '../board/layout.js';
import type { Line } from '../board/rows.js';
import { refuse } from './problems.js';
import { LARGEST_STATED, readStatedRows, type Alphabet, type StatedSize } from './stated-rows.js';

const REAL: Alphabet = { stranger: /[^*0-8]/u, symbols: '* 0-8' };
const VIEW: Alphabet = { stranger: /[^u?f0-8x@*#]/iu, symbols: 'U ? F 0-8 X @ #' };

/** In the symbols of a position. A wrong flag is known to be safe. */
const SEEN: Record<string, string> = { U: '.', '?': '.', '@': 'X', '*': 'X', '#': '!' };

export interface MetasweeperBoard {
  layout?: Layout;
  position?: string[];
  mines: number;
}

function blockNameOf({ text, squares }: Line): string | undefined {
  const isName = /^(real|view)$/i.test(squares) && text.includes('[');
  return isName ? `[${squares.toLowerCase()}]` : undefined;
}

/** The lines above the first block, and those of each block by its name. */
function partsOf(lines: readonly Line[]): { header: Line[]; blocks: Map<string, Line[]> } {
  const header: Line[] = [];
  const blocks = new Map<string, Line[]>();
  let part = header;
  for (const line of lines) {
    const name = blockNameOf(line);
    if (name) blocks.set(name, (part = blocks.get(name) ?? []));
    else part.push(line);
  }
  return { header, blocks };
}

function valueOf(header: readonly Line[], key: string): string | undefined {
  const line = header.find(({ squares }) => squares.toLowerCase().startsWith(`${key}:`));
  return line?.squares.slice(key.length + 1);
}

/** A `[real]` with no header above it is only the title of a text grid. */
export function isMetasweeperBoard(lines: readonly Line[]): boolean {
  const { header, blocks } = partsOf(lines);
  if (header.some(({ squares }) => /#minesweeper-board(v\d|$)/i.test(squares))) return true;
  return blocks.has('[view]') || (blocks.has('[real]') && valueOf(header, 'rows') !== undefined);
}

function readReal(lines: Line[], size: StatedSize, mines: number, longestSide?: number): Layout {
  checkSize(size.rows, size.columns, longestSide);
  const rows = readStatedRows(lines, '[real]', size, REAL);
  const layout = rows.map((row) => row.replace(/\d/g, '.').replaceAll('*', 'X'));
  const found = countMines(layout);
  if (found !== mines) throw refuse('rawvfCount', { found, expected: mines });
  return checkLayout(layout, longestSide);
}

function readView(lines: Line[], size: StatedSize, mines: number): string[] {
  const rows = readStatedRows(lines, '[view]', size, VIEW);
  const position = rows.map((row) => row.replace(/./g, (symbol) => SEEN[symbol] ?? symbol));
  const found = position.join('').replace(/[^X]/g, '').length;
  if (found > mines) throw refuse('rawvfCount', { found, expected: mines });
  return position;
}

export function readMetasweeperBoard(
  lines: readonly Line[],
  longestSide?: number,
): MetasweeperBoard {
  const { header, blocks } = partsOf(lines);
  if (valueOf(header, '#render')?.toLowerCase() === 'emoji') throw refuse('boardEmoji');
  const [rows, columns, mines] = ['rows', 'columns', 'mines'].map((name) => {
    const value = valueOf(header, name);
    if (value === undefined) throw refuse('boardMissing', { name: `${name}:` });
    return wholeNumber(name, value, name === 'mines' ? 0 : 1, LARGEST_STATED);
  });
  if (!blocks.size) throw refuse('boardMissing', { name: '[real] / [view]' });
  const [real, view] = [blocks.get('[real]'), blocks.get('[view]')];
  return {
    layout: real && readReal(real, { rows, columns }, mines, longestSide),
    position: view && readView(view, { rows, columns }, mines),
    mines,
  };
}
