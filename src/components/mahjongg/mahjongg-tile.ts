import { render } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { Place } from '../../model/mahjongg/pile.js';
import type { Tile } from '../../model/mahjongg/tiles.js';
import { faceSvg } from './tile-art.js';

const drawings = new Map<Tile, Element>();

/** Each face is parsed once and then copied, so that a whole deal can be drawn in one frame. */
export function drawingOf(tile: Tile): Node {
  if (!drawings.has(tile)) {
    const holder = document.createElement('div');
    render(unsafeHTML(faceSvg(tile)), holder);
    drawings.set(tile, holder.firstElementChild!);
  }
  return drawings.get(tile)!.cloneNode(true);
}

/** One tile. It has no shadow root: its board places it, fills it, styles it and hears for it. */
export class MahjonggTile extends HTMLElement {
  declare place: Place;
}
