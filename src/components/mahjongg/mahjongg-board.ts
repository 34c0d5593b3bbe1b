import {
  html,
  LitElement,
  nothing,
  unsafeCSS,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import css from '../../../styles/mahjongg-board.css';
import type { Pile, Place, Spot } from '../../model/mahjongg/pile.js';
import type { PlacedTile } from '../../model/mahjongg/snapshot.js';
import type { Position } from '../../model/position.js';
import { Backlog } from '../dom/backlog.js';
import { tell } from '../dom/events.js';
import { hasFocus } from '../dom/focus.js';
import { moveByKey, plainKey, takeKey } from '../dom/grid-keys.js';
import type { Obstacles } from '../dom/placement.js';
import { Viewport } from '../dom/viewport.js';
import { BASE_STYLES, VIEWPORT_STYLES } from '../elements/styles.js';
import { cornerOf, DEPTH_OF_A_LAYER, outlinesOf, sizeOf } from './geometry.js';
import type { MahjonggTile } from './mahjongg-tile.js';
import { spotName, tileName } from './names.js';
import { isInSight, nearestTo, stepTowards } from './sight.js';
import { faceSvg } from './tile-art.js';
import type { MahjonggTranslator } from './types.js';

const LEAST_FACES_IN_A_FRAME = 8;
const IN_SIGHT = 'mahjongg-tile[role]';

export interface TilesView {
  t: MahjonggTranslator;
  pile: Pile;
  tiles: ReadonlyMap<Place, PlacedTile>;
  selected: Place | null;
  hinted?: readonly Place[];
  /** The blocked tile that was just tried. */
  blocked?: Place;
  /** The pair that was just taken. */
  taken?: readonly PlacedTile[];
  asText?: boolean;
  dimsBlocked?: boolean;
  /** Faces are hidden while the clock stands still. */
  faceDown?: boolean;
}

/**
 * The tiles of any layout, played by pointer and keyboard. A tile that others hide has no face and
 * no name, so it tells a screen reader no more than it tells the eye.
 *
 * @fires board-intent - The player wants to select the tile at this spot.
 * @fires board-say - Text for the live region.
 */
export class MahjonggBoard extends LitElement {
  static override styles = [BASE_STYLES, VIEWPORT_STYLES, unsafeCSS(css)];
  static override properties = { view: { attribute: false } };

  declare view?: TilesView;

  #cursor: Position = { row: 0, column: 0 };
  #hadFocus = false;
  #viewport?: Viewport;
  #elements = new Map<Place, MahjonggTile>();
  #drawnFaces = new WeakMap<MahjonggTile, string>();
  #backlog = new Backlog(
    (place) => this.#drawFace(this.#elements.get(place)),
    LEAST_FACES_IN_A_FRAME,
  );

  #tiles(selector = IN_SIGHT): MahjonggTile[] {
    return [...this.renderRoot.querySelectorAll<MahjonggTile>(selector)];
  }

  #spotOf({ place }: MahjonggTile): Spot {
    return this.view!.pile.spots[place];
  }

  /** The tile that `pick` chooses by its spot, of those in sight. */
  #find(pick: (spots: Spot[]) => Spot | undefined): MahjonggTile | undefined {
    const tiles = this.#tiles();
    const spots = tiles.map((tile) => this.#spotOf(tile));
    return tiles[spots.indexOf(pick(spots)!)];
  }

  get #atCursor(): MahjonggTile | undefined {
    return this.#find((spots) => nearestTo(this.#cursor, spots));
  }

  #moveCursor(tile?: MahjonggTile): void {
    if (!tile) return;
    const [old] = this.#tiles('mahjongg-tile[tabindex]');
    this.#cursor = this.#spotOf(tile);
    tile.tabIndex = 0;
    if (hasFocus(this)) tile.focus({ preventScroll: true });
    if (old !== tile) old?.removeAttribute('tabindex');
  }

  #onClick = ({ target }: Event): void => {
    const tile = (target as Element).closest<MahjonggTile>('mahjongg-tile');
    if (!tile) return;
    if (tile.matches(IN_SIGHT)) this.#moveCursor(tile);
    // A tile that was refused before must be able to show it again.
    for (const animation of tile.getAnimations()) animation.play();
    tell(this, 'board-intent', this.#spotOf(tile));
  };

  #onKey = (event: KeyboardEvent): void => {
    const { rows, columns } = this.view!.pile;
    const [from, key] = [this.#cursor, plainKey(event)];
    const to = moveByKey(event, from, rows, columns);
    if (to) this.#goTo(this.#find((spots) => stepTowards(from, to, spots)));
    else if (key === 'j') this.#goTo(this.#nextFree(event.shiftKey));
    else if (key === 'a')
      tell(
        this,
        'board-say',
        this.#tiles('.free')
          .map((tile) => tile.ariaLabel)
          .join('; '),
      );
    else if (key !== 'enter' && key !== ' ') return;
    else if (!event.repeat) tell(this, 'board-intent', from);
    takeKey(event);
  };

  #nextFree(backwards: boolean): MahjonggTile | undefined {
    const stops = this.#tiles('.free,[tabindex="0"]');
    const next = stops.findIndex((tile) => tile.matches('[tabindex]')) + (backwards ? -1 : 1);
    return stops.at(next % stops.length);
  }

  #goTo(tile?: MahjonggTile): void {
    this.#moveCursor(tile);
    if (tile) tile.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** What a tile's face should show now, as text that can be compared. */
  #faceOf(element: MahjonggTile): string {
    const { tiles, faceDown, asText } = this.view!;
    const tile = !faceDown && element.role && tiles.get(element.place)?.tile;
    return tile ? `${tile} ${asText}` : '';
  }

  #drawFace(element?: MahjonggTile, face = element && this.#faceOf(element)): void {
    if (!element) return;
    this.#drawnFaces.set(element, face!);
    element.showFace(
      face ? this.view!.tiles.get(element.place)!.tile : undefined,
      this.view!.asText,
    );
  }

  /** A whole deal is too much for one frame. A face that is out of date goes at once all the same. */
  #drawFaces(): void {
    const all = this.#tiles('mahjongg-tile');
    const stale = all.filter((tile) => (this.#drawnFaces.get(tile) ?? '') !== this.#faceOf(tile));
    const mayWait = stale.length > LEAST_FACES_IN_A_FRAME;
    this.#elements = new Map(all.map((tile) => [tile.place, tile]));
    for (const tile of stale) this.#drawFace(tile, mayWait ? '' : undefined);
    if (mayWait)
      this.#backlog.add(stale.filter((tile) => this.#faceOf(tile)).map(({ place }) => place));
  }

  zoomBy(factor: number): void {
    this.#viewport?.zoomBy(factor);
  }

  override focus(): void {
    (this.#atCursor ?? this.#tiles('.tiles')[0])?.focus({ preventScroll: true });
  }

  async obstacles(): Promise<Obstacles> {
    await this.updateComplete;
    return { board: this, marks: this.#tiles() };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#viewport?.connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#viewport?.disconnect();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#backlog.done;
    return !this.isUpdatePending;
  }

  override shouldUpdate(): boolean {
    this.#hadFocus = hasFocus(this);
    return !!this.view;
  }

  override firstUpdated(): void {
    const [box, edges] = this.#tiles('.box,.edges');
    this.#viewport = new Viewport(box, edges);
    if (this.isConnected) this.#viewport.connect();
  }

  override updated(changed: PropertyValues<this>): void {
    const [view, old] = [this.view!, changed.get('view')];
    const isNewDeal = view.tiles !== old?.tiles && view.tiles.size === view.pile.spots.length;
    if (isNewDeal || view.pile !== old?.pile) this.#viewport!.setZoom(1);
    this.#drawFaces();
    this.#moveCursor(this.#atCursor);
    // The tile that had the focus may have been taken.
    if (this.#hadFocus) this.focus();
    if (view.hinted && view.hinted !== old?.hinted) this.#viewport!.showAll(this.#tiles('.hinted'));
  }

  #styleOf(spot: Spot): string {
    const { x, y, depth } = cornerOf(this.view!.pile, spot);
    return `left:${x}em;top:${y}em;z-index:${depth};--layer:${spot.layer}`;
  }

  #renderTile = ([place, placed]: [Place, PlacedTile]): TemplateResult => {
    const { t, pile, tiles, selected, hinted, blocked, asText, faceDown } = this.view!;
    const { tile, free } = placed;
    const state = free ? 'free' : 'blocked';
    const isSeen = isInSight(pile, place, (other) => tiles.has(other));
    // Who speaks to the computer says the text that they see.
    const face = (): string => `${asText ? `${tile}, ` : ''}${tileName(t, tile)}, ${t(state)}, `;
    return html`<mahjongg-tile
      role=${isSeen ? 'gridcell' : nothing}
      class="${state}${hinted?.includes(place) ? ' hinted' : ''}${place === blocked ? ' refused' : ''}"
      aria-label=${isSeen ? (faceDown ? '' : face()) + spotName(t, placed, pile.layers > 1) : nothing}
      aria-selected=${isSeen ? place === selected : nothing}
      .place=${place}
      .style=${this.#styleOf(placed)}
    ></mahjongg-tile>`;
  };

  #renderRows(): unknown {
    const { pile, tiles } = this.view!;
    const inOrder = [...tiles].sort(([, a], [, b]) => a.row - b.row || a.column - b.column);
    const renderRow = (row: number): TemplateResult => {
      const own = inOrder.filter(([, tile]) => tile.row === row);
      const isSeen = own.some(([place]) => isInSight(pile, place, (other) => tiles.has(other)));
      return html`<div role=${isSeen ? 'row' : nothing}>
        ${repeat(own, ([place]) => place, this.#renderTile)}
      </div>`;
    };
    return keyed(
      pile,
      repeat(new Set(inOrder.map(([, { row }]) => row)), (row) => row, renderRow),
    );
  }

  /** One for a whole layer, so that it falls on those below and never on a tile's neighbours. */
  #renderShadow = (outline: string, layer: number): unknown =>
    layer && outline
      ? html`<svg
          class="shadow"
          viewBox="0 0 1 1"
          aria-hidden="true"
          .style=${`z-index:${layer * DEPTH_OF_A_LAYER - 1}`}
        >
          <path d=${outline} />
        </svg>`
      : nothing;

  #renderTaken = (taken: PlacedTile): TemplateResult =>
    html`<div class="taken" aria-hidden="true" .style=${this.#styleOf(taken)}>
      ${this.view!.asText ? html`<b>${taken.tile}</b>` : unsafeHTML(faceSvg(taken.tile))}
    </div>`;

  override render(): TemplateResult {
    const { t, pile, tiles, taken, dimsBlocked } = this.view!;
    const { width, height } = sizeOf(pile);
    return html`<div class="box" dir="ltr" tabindex="-1" @keydown=${this.#onKey}>
        <div
          class="tiles ${pile.layers > 1 ? 'layered' : ''} ${dimsBlocked ? 'dimmed' : ''}"
          tabindex="-1"
          role=${tiles.size ? 'grid' : 'group'}
          aria-label=${t('mahjongg')}
          .style=${`width:${width}em;height:${height}em`}
          @click=${this.#onClick}
        >
          ${this.#renderRows()} ${outlinesOf(pile, tiles.values()).map(this.#renderShadow)}
          ${keyed(taken, taken?.map(this.#renderTaken))}
        </div>
      </div>
      <div class="edges"><i></i><i></i><i></i><i></i></div>`;
  }
}
