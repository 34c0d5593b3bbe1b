import type { Place } from '../../model/mahjongg/pile.js';
import type { Tile } from '../../model/mahjongg/tiles.js';
import { faceSvg } from './tile-art.js';
import { artOf } from '../dom/art.js';

const faces: Partial<Record<Tile, string>> = {};

export const drawingOf = (tile: Tile): Node => artOf((faces[tile] ??= faceSvg(tile)));

/** One tile. It has no shadow root: its board places it, fills it, styles it and hears for it. */
export class MahjonggTile extends HTMLElement {
  declare place: Place;
}
