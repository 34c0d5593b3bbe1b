import type { Position } from '../position.js';

/** Bamboo, Dots or Characters, then the rank. */
export type Tile = `${'B' | 'D' | 'C'}${1 | 2 | 3 | 4 | 5 | 6 | 7}`;

/**
 * A character for each place: `a` to `u` for the 21 kinds of tile, `.` for none. An empty place
 * follows every row, so that the ends of rows need no special case.
 */
export type Board = string;
/** An index into a board. */
export type Place = number;
export type Pair = [Place, Place];

export const ROWS = 8;
export const COLUMNS = 12;
export const KINDS = 21;
const RANKS = 7;
const STRIDE = COLUMNS + 1;
const LETTERS = 'abcdefghijklmnopqrstu';

/** Four of each kind, in order, in centred rows. */
export const SORTED_BOARD: Board = /* @__PURE__ */ laidOut(
  [12, 8, 10, 12, 12, 10, 8, 12]
    .map((length) => ('.'.repeat((COLUMNS - length) / 2) + 'a'.repeat(length)).padEnd(STRIDE, '.'))
    .join(''),
  [...LETTERS.repeat(4)],
);

export function placeAt(row: number, column: number): Place {
  return row * STRIDE + column;
}

export function positionOf(place: Place): Position {
  return { row: Math.floor(place / STRIDE), column: place % STRIDE };
}

/** From 0 to 20, or −1 for no tile. */
export function kindAt(board: Board, place: Place): number {
  return LETTERS.indexOf(board[place]);
}

export function tileAt(board: Board, place: Place): Tile | null {
  const kind = kindAt(board, place);
  return kind < 0 ? null : (('BDC'[Math.floor(kind / RANKS)] + ((kind % RANKS) + 1)) as Tile);
}

export function lettersOn(board: Board): string[] {
  return board.match(/\w/g) ?? [];
}

/** A board of the same shape that holds these tiles, in reading order. */
export function laidOut(board: Board, letters: readonly string[]): Board {
  let next = 0;
  return board.replace(/\w/g, () => letters[next++]);
}

export function isRearrangement(other: unknown, board: Board): other is Board {
  const sorted = (tiles: Board): Board => laidOut(tiles, lettersOn(tiles).sort());
  return typeof other === 'string' && sorted(other) === sorted(board);
}

/** Rows only ever shrink from their ends, so a tile with a gap beside it is an end. */
export function freePlaces(board: Board): Place[] {
  const free: Place[] = [];
  for (let place = 0; place < board.length; place++) {
    if (board[place] !== '.' && (!place || board[place - 1] === '.' || board[place + 1] === '.')) {
      free.push(place);
    }
  }
  return free;
}

/** The first two free places with the same label: the same kind, unless labels are given. */
export function freePair(board: Board, labels: ArrayLike<unknown> = board): Pair | undefined {
  const free = freePlaces(board);
  for (const second of free) {
    const first = free.find((place) => labels[place] === labels[second])!;
    if (first !== second) return [first, second];
  }
}

export function without(board: Board, places: readonly Place[]): Board {
  return places.reduce((rest, place) => `${rest.slice(0, place)}.${rest.slice(place + 1)}`, board);
}
