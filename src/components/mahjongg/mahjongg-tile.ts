import { html, render } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { Place } from '../../model/mahjongg/pile.js';
import type { Tile } from '../../model/mahjongg/tiles.js';
import { faceSvg } from './tile-art.js';

/** One tile. It has no shadow root: its board places it, styles it and hears for it. */
export class MahjonggTile extends HTMLElement {
  declare place: Place;

  /** Without a tile, the face is blank. */
  showFace(tile?: Tile, asText?: boolean): void {
    render(tile && (asText ? html`<b>${tile}</b>` : html`${unsafeHTML(faceSvg(tile))}`), this);
  }
}
