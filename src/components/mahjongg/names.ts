import type { LayoutName } from '../../model/mahjongg/layouts.js';
import { freeByKind, type TileKind } from '../../model/mahjongg/matches.js';
import type { Place, Spot } from '../../model/mahjongg/pile.js';
import { kindOf, type DealSetup } from '../../model/mahjongg/setup.js';
import type { PlacedTile } from '../../model/mahjongg/snapshot.js';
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
  const sentences = ([4, 3, 2, 1] as const).flatMap((count) => {
    const names = kinds.flatMap(([kind, { length }]) =>
      length === count ? tileName(t, kind) : [],
    );
    return names.length ? t(`free${count}`, { tiles: names.join(', ') }) : [];
  });
  return sentences.join(' ');
}

export const layoutName = (t: MahjonggTranslator, layout: LayoutName): string =>
  t(`${layout}Layout`);

/** Such as "Game 42" or "Daily 1/31/2027". */
export function nameDeal(t: MahjonggTranslator, { game, date }: DealSetup): string {
  return date ? dailyName(t, date) : t('gameNumber', { game: game! });
}

export function nameTable(t: MahjonggTranslator, table: string): string {
  const kind = kindOf(table);
  return kind ? `${kind.isDaily ? `${t('daily')} · ` : ''}${layoutName(t, kind.layout)}` : table;
}
