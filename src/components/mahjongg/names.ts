import type { OwnLayout } from '../../model/mahjongg/collection.js';
import { isBuiltIn } from '../../model/mahjongg/layouts.js';
import { freeByKind, type TileKind } from '../../model/mahjongg/matches.js';
import { idOf } from '../../model/mahjongg/picture.js';
import type { Place } from '../../model/mahjongg/pile.js';
import type { Spot } from '../../model/mahjongg/shape.js';
import { layoutIn, type DealSetup } from '../../model/mahjongg/setup.js';
import type { PlacedTile } from '../../model/mahjongg/snapshot.js';
import { isDaily } from '../../model/records/statistics.js';
import { dailyName } from '../../text/daily-name.js';
import { coordinateText } from '../../text/coordinate-text.js';
import type { Geometry } from './geometry.js';
import type { MahjonggKey, MahjonggTranslator } from './types.js';

export function tileName(t: MahjonggTranslator, tile: TileKind): string {
  if (tile === 'F' || tile === 'S') return t(`kind${tile}`);
  const [suit, rank] = tile;
  return t(('WR'.includes(suit) ? `tile${tile}` : `suit${suit}`) as MahjonggKey, { rank });
}

/** Where the player sees a tile, counted from 1. One that lies between two rows is in the first. */
export function spotName(t: MahjonggTranslator, spot: Spot, geometry: Geometry): string {
  const { row, column, layer } = geometry.onScreen(spot);
  const place = coordinateText(t, { row: Math.floor(row), column: Math.floor(column) });
  return geometry.isLayered ? `${t('layer', { layer: layer + 1 })}, ${place}` : place;
}

/** Names each kind once, and those that can be taken first. */
export function freeTilesText(
  t: MahjonggTranslator,
  tiles: ReadonlyMap<Place, PlacedTile>,
): string {
  const kinds = [...freeByKind(tiles)];
  const sentences = ([5, 4, 3, 2, 1] as const).flatMap((count) => {
    const names = kinds.flatMap(([kind, { length }]) =>
      Math.min(length, 5) === count ? tileName(t, kind) : [],
    );
    return names.length ? t(`free${count}`, { tiles: names.join(', ') }) : [];
  });
  return sentences.join(' ');
}

/** By its id. One of the player's `own` has their name for it. */
export function layoutName(
  t: MahjonggTranslator,
  id: string,
  own: readonly OwnLayout[] = [],
): string {
  if (isBuiltIn(id)) return t(`${id}Layout`);
  return own.find(({ layout }) => idOf(layout) === id)?.name || t('customLayout');
}

/** Such as "Game 42" or "Daily 1/31/2027". */
export function nameDeal(t: MahjonggTranslator, { game, date }: DealSetup): string {
  return date ? dailyName(t, date) : t('gameNumber', { game: game! });
}

export function nameTable(
  t: MahjonggTranslator,
  table: string,
  own?: readonly OwnLayout[],
): string {
  const id = layoutIn(table);
  return id ? `${isDaily(table) ? `${t('daily')} · ` : ''}${layoutName(t, id, own)}` : table;
}
