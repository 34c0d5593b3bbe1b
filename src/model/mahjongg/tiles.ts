import type { Pair, Pile, Place } from './pile.js';

type Four = 1 | 2 | 3 | 4;

/** Bamboo, Dots, Characters; Winds, dRagons, Flowers, Seasons. */
export type Tile =
  `${'B' | 'D' | 'C'}${Four | 5 | 6 | 7 | 8 | 9}` | `${'W' | 'F' | 'S'}${Four}` | `R${1 | 2 | 3}`;

/** A letter for each place of a pile, or `.` where the tile has gone. */
export type Board = string;

/** Saved games hold these letters, so their order is fixed. The flat game has the first 21. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOP';
const TILES =
  'B1B2B3B4B5B6B7D1D2D3D4D5D6D7C1C2C3C4C5C6C7B8B9D8D9C8C9W1W2W3W4R1R2R3F1F2F3F4S1S2S3S4';
const FLOWERS = 34;

export const FLAT_KINDS = 21;
/** Tiles of one kind match. The flowers are one kind, and the seasons another. */
export const KINDS = 36;

/** From 0 to 35, or −1 for no tile. */
export function kindAt(board: Board, place: Place): number {
  const face = LETTERS.indexOf(board[place]);
  return face < FLOWERS ? face : FLOWERS + ((face - FLOWERS) >> 2);
}

/** The four tiles of a kind. */
export function fourOf(kind: number): string {
  const from = FLOWERS + 4 * (kind - FLOWERS);
  return kind < FLOWERS ? LETTERS[kind].repeat(4) : LETTERS.slice(from, from + 4);
}

export function tileAt(board: Board, place: Place): Tile | null {
  const face = LETTERS.indexOf(board[place]);
  return face < 0 ? null : (TILES.slice(2 * face, 2 * face + 2) as Tile);
}

export function lettersOn(board: Board): string[] {
  return board.match(/\w/g) ?? [];
}

/** A board of the same shape that holds these tiles, in the order of its places. */
export function laidOut(board: Board, letters: readonly string[]): Board {
  let next = 0;
  return board.replace(/\w/g, () => letters[next++]);
}

export function isRearrangement(other: unknown, board: Board): other is Board {
  const sorted = (tiles: Board): Board => laidOut(tiles, lettersOn(tiles).sort());
  return typeof other === 'string' && sorted(other) === sorted(board);
}

/** Every two free tiles that match. */
export function freePairs(pile: Pile, board: Board): Pair[] {
  const free = pile.freePlaces(board);
  const kinds = free.map((place) => kindAt(board, place));
  return free.flatMap((second, at) =>
    free
      .slice(0, at)
      .flatMap((first, before): Pair[] => (kinds[before] === kinds[at] ? [[first, second]] : [])),
  );
}

export function without(board: Board, places: readonly Place[]): Board {
  return places.reduce((rest, place) => `${rest.slice(0, place)}.${rest.slice(place + 1)}`, board);
}
