import type { Position } from '../../model/position.js';

/** One tile. It has no shadow root: its board gives it its face, styles it and hears for it. */
export class MahjonggTile extends HTMLElement {
  declare place: Position;
}
