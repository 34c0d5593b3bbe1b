import type { LayoutName } from '../../model/mahjongg/layouts.js';
import type { Spot } from '../../model/mahjongg/pile.js';
import { kindOf, type DealSetup } from '../../model/mahjongg/setup.js';
import type { Tile } from '../../model/mahjongg/tiles.js';
import { dailyName } from '../../text/daily-name.js';
import { coordinateText } from '../../text/coordinate-text.js';
import type { MahjonggKey, MahjonggTranslator } from './types.js';

export function tileName(t: MahjonggTranslator, tile: Tile): string {
  const [suit, rank] = tile;
  return t(('WR'.includes(suit) ? `tile${tile}` : `suit${suit}`) as MahjonggKey, { rank });
}

/** Players count layers from 1, as they do rows. */
export function spotName(t: MahjonggTranslator, spot: Spot, isLayered: boolean): string {
  const place = coordinateText(t, spot);
  return isLayered ? `${t('layer', { layer: spot.layer + 1 })}, ${place}` : place;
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
