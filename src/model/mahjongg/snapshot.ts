import { wholeNumber } from '../input.js';
import { quote, refusals } from '../refusal.js';
import type { Pile, Place } from './pile.js';
import type { Spot } from './shape.js';
import { tileAt, type Board, type Tile } from './tiles.js';

export const PLACE_PROBLEMS = {
  badHalf: '{name} must be a whole or half number from 0 to {most}, not {value}.',
};
const refuse = refusals(PLACE_PROBLEMS);

export interface PlacedTile extends Spot {
  tile: Tile;
  free: boolean;
}

export interface MahjonggMove {
  /** A redo is reported as the action that it repeats. */
  action: 'pair' | 'undo' | 'shuffle';
  /** Of a pair, the two that were taken. */
  tiles?: PlacedTile[];
}

/** A tile's place. On the flat layout it has no `layer`. */
export type TilePosition = Omit<Spot, 'layer'> & { layer?: number };

export function positionOf({ spots, isLayered }: Pile, place: Place): TilePosition {
  const { row, column, layer } = spots[place];
  return isLayered ? { row, column, layer } : { row, column };
}

/** The tiles that remain, by their places. */
export function placedTiles(pile: Pile, board: Board): Map<Place, PlacedTile> {
  const free = new Set(pile.freePlaces(board));
  const tiles = new Map<Place, PlacedTile>();
  pile.spots.forEach((spot, place) => {
    const tile = tileAt(board, place);
    if (tile) tiles.set(place, { ...spot, tile, free: free.has(place) });
  });
  return tiles;
}

/** The flat layout as rows and columns. A layered one has no such picture. */
export function rowsOf({ spots, rows, columns, isLayered }: Pile, board: Board): (Tile | null)[][] {
  if (isLayered) return [];
  const tiles = Array.from({ length: rows }, () => Array<Tile | null>(columns).fill(null));
  spots.forEach(({ row, column }, place) => (tiles[row][column] = tileAt(board, place)));
  return tiles;
}

function halfNumber(name: string, value: unknown, most: number): number {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  if (typeof number === 'number' && Number.isInteger(2 * number) && number >= 0 && number <= most)
    return number;
  throw refuse('badHalf', { name, most, value: quote(value) });
}

/** The place of the top tile at a row and column, or of that in one layer; −1 if there is none. */
export function placeAt(
  pile: Pile,
  board: Board,
  row: unknown,
  column: unknown,
  layer?: unknown,
): Place {
  const read = (name: string, value: unknown, size: number): number =>
    pile.isLayered ? halfNumber(name, value, size - 1) : wholeNumber(name, value, 0, size - 1);
  const at = { row: read('row', row, pile.rows), column: read('column', column, pile.columns) };
  const level = (layer ?? null) === null ? null : wholeNumber('layer', layer, 0, pile.layers - 1);
  return pile.spots.findLastIndex(
    (spot, place) =>
      spot.row === at.row &&
      spot.column === at.column &&
      spot.layer === (level ?? spot.layer) &&
      board[place] !== '.',
  );
}
