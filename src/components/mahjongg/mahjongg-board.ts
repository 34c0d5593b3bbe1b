import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import css from '../../../styles/mahjongg-board.css';
import { COLUMNS, ROWS, type Tile } from '../../model/mahjongg/tiles.js';
import type { Position } from '../../model/position.js';
import { placeName } from '../../text/place-name.js';
import { tell } from '../dom/events.js';
import { hasFocus } from '../dom/focus.js';
import { moveByKey, plainKey, takeKey } from '../dom/grid-keys.js';
import type { Obstacles } from '../dom/placement.js';
import { BASE_STYLES } from '../elements/styles.js';
import type { MahjonggTile } from './mahjongg-tile.js';
import { faceSvg } from './tile-art.js';
import { tileName } from './tile-name.js';
import type { MahjonggTranslator } from './types.js';

export interface TilesView {
  t: MahjonggTranslator;
  board: (Tile | null)[][];
  isFree(row: number, column: number): boolean;
  selected: Position | null;
  hinted?: Position[];
  /** The blocked tile that was just tried. */
  blocked?: Position;
  /** The pair that was just taken, and its face. */
  taken?: { tile: Tile; places: Position[] };
  asText?: boolean;
  /** Faces are hidden while the clock stands still. */
  faceDown?: boolean;
}

/**
 * The tiles, played by pointer and keyboard.
 *
 * @fires board-intent - The player wants to select the tile at this position.
 * @fires board-say - Text for the live region.
 */
export class MahjonggBoard extends LitElement {
  static override styles = [BASE_STYLES, unsafeCSS(css)];
  static override properties = { view: { attribute: false } };

  declare view?: TilesView;

  #cursor: Position = { row: 0, column: 0 };
  #hadFocus = false;

  #tiles(selector = 'mahjongg-tile'): MahjonggTile[] {
    return [...this.renderRoot.querySelectorAll<MahjonggTile>(selector)];
  }

  /** The tile nearest to a place, in its row if that has any. */
  #nearest(to: Position, tiles = this.#tiles()): MahjonggTile | undefined {
    const distance = ({ place }: MahjonggTile): number =>
      Math.abs(place.row - to.row) * COLUMNS + Math.abs(place.column - to.column);
    return tiles.sort((a, b) => distance(a) - distance(b))[0];
  }

  #moveCursor(tile?: MahjonggTile): void {
    for (const other of this.#tiles()) other.tabIndex = other === tile ? 0 : -1;
    if (tile) this.#cursor = tile.place;
  }

  #onClick = ({ target }: Event): void => {
    const tile = (target as Element).closest<MahjonggTile>('mahjongg-tile');
    if (!tile) return;
    this.#moveCursor(tile);
    // A tile that was refused before must be able to show it again.
    for (const animation of tile.getAnimations()) animation.play();
    tell(this, 'board-intent', tile.place);
  };

  #onKey = (event: KeyboardEvent): void => {
    const cursor = this.#cursor;
    const moved = moveByKey(event, cursor, ROWS, COLUMNS);
    const key = plainKey(event);
    if (moved) this.#goTo(this.#toward(moved));
    else if (key === 'j') this.#goTo(this.#nextFree(event.shiftKey));
    else if (key === 'a') {
      tell(
        this,
        'board-say',
        this.#tiles('.free')
          .map((tile) => tile.ariaLabel)
          .join('; '),
      );
    } else if (key !== 'enter' && key !== ' ') return;
    else if (!event.repeat) tell(this, 'board-intent', cursor);
    takeKey(event);
  };

  /** Rows that have been cleared are passed over. */
  #toward(to: Position): MahjonggTile | undefined {
    const down = Math.sign(to.row - this.#cursor.row);
    const ahead = ({ place }: MahjonggTile): boolean =>
      Math.sign(place.row - this.#cursor.row) === down;
    return this.#nearest(to, this.#tiles().filter(ahead));
  }

  #nextFree(backwards: boolean): MahjonggTile {
    const stops = this.#tiles('.free,[tabindex="0"]');
    const next = stops.findIndex((tile) => !tile.tabIndex) + (backwards ? -1 : 1);
    return stops.at(next % stops.length)!;
  }

  #goTo(tile?: MahjonggTile): void {
    if (!tile) return;
    this.#moveCursor(tile);
    tile.focus();
  }

  override focus(): void {
    (this.#nearest(this.#cursor) ?? this.#tiles('.tiles')[0])?.focus({ preventScroll: true });
  }

  async obstacles(): Promise<Obstacles> {
    await this.updateComplete;
    return { board: this.#tiles('.tiles')[0], marks: this.#tiles() };
  }

  override shouldUpdate(): boolean {
    this.#hadFocus = hasFocus(this);
    return !!this.view;
  }

  override updated(): void {
    this.#moveCursor(this.#nearest(this.#cursor));
    // The tile that had the focus may have been taken.
    if (this.#hadFocus) this.focus();
  }

  #renderPlace(view: TilesView, tile: Tile | null, place: Position): TemplateResult {
    const { t, taken, faceDown } = view;
    const isHere = (at?: Position | null): boolean =>
      at?.row === place.row && at.column === place.column;
    const face = (shown: Tile): unknown =>
      faceDown ? '' : view.asText ? html`<b>${shown}</b>` : unsafeHTML(faceSvg(shown));
    if (!tile) {
      const leaving = taken?.places.some(isHere) && face(taken.tile);
      return html`<div aria-hidden="true" class=${leaving ? 'taken' : ''}>${leaving || ''}</div>`;
    }
    const state = view.isFree(place.row, place.column) ? 'free' : 'blocked';
    // Who speaks to the computer says the text that they see.
    const label = `${view.asText ? `${tile}, ` : ''}${tileName(t, tile)}, ${t(state)}, `;
    return html`<mahjongg-tile
      role="gridcell"
      class="${state}${view.hinted?.some(isHere) ? ' hinted' : ''}${isHere(view.blocked) ? ' refused' : ''}"
      aria-label=${(faceDown ? '' : label) + placeName(t, place)}
      aria-selected=${isHere(view.selected)}
      .place=${place}
      >${face(tile)}</mahjongg-tile
    >`;
  }

  override render(): TemplateResult {
    const view = this.view!;
    const hasTiles = view.board.flat().some(Boolean);
    return html`<div
      class="tiles"
      dir="ltr"
      tabindex="-1"
      role=${hasTiles ? 'grid' : 'group'}
      aria-label=${view.t('mahjongg')}
      @click=${this.#onClick}
      @keydown=${this.#onKey}
    >
      ${view.board.map(
        (tiles, row) =>
          html`<div role=${tiles.some(Boolean) ? 'row' : nothing}>
            ${tiles.map((tile, column) => this.#renderPlace(view, tile, { row, column }))}
          </div>`,
      )}
    </div>`;
  }
}
