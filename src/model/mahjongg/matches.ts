import type { Place } from './pile.js';
import type { PlacedTile } from './snapshot.js';
import type { Tile } from './tiles.js';

type Tiles = ReadonlyMap<Place, PlacedTile>;

/** What tiles that match have in common: the face, or for flowers and seasons the suit alone. */
export type TileKind = Tile | 'F' | 'S';

export const kindOfTile = (tile: Tile): TileKind => tile.replace(/^([FS])./, '$1') as TileKind;

/** The places of the free tiles of each kind, by suit and then by rank. */
export function freeByKind(tiles: Tiles): Map<TileKind, Place[]> {
  const kinds = new Map<TileKind, Place[]>();
  for (const [place, { tile, free }] of tiles) {
    const kind = kindOfTile(tile);
    if (free) kinds.set(kind, [...(kinds.get(kind) ?? []), place]);
  }
  return new Map([...kinds].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The next free tile that matches this one. Asked again from there, it goes round them all. */
export function nextMatch(tiles: Tiles, from: Place): Place | undefined {
  const free = freeByKind(tiles).get(kindOfTile(tiles.get(from)!.tile)) ?? [];
  return free.find((place) => place > from) ?? free.find((place) => place < from);
}
