import type { Tile } from '../../model/mahjongg/tiles.js';
import type { MahjonggKey, MahjonggTranslator } from './types.js';

export function tileName(t: MahjonggTranslator, [suit, rank]: Tile): string {
  return t(`suit${suit}` as MahjonggKey, { rank });
}
