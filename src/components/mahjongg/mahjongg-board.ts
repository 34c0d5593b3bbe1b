import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import viewportStyles from '../../../styles/viewport.css';
import baseStyles from '../../../styles/base.css';
import css from '../../../styles/mahjongg-board.css';
import { nextMatch } from '../../model/mahjongg/matches.js';
import type { Pile, Place } from '../../model/mahjongg/pile.js';
import type { Spot } from '../../model/mahjongg/shape.js';
import type { PlacedTile } from '../../model/mahjongg/snapshot.js';
import type { Tile } from '../../model/mahjongg/tiles.js';
import { tell } from '../dom/events.js';
import { hasFocus } from '../dom/focus.js';
import { moveByKey, plainKey, takeKey } from '../dom/grid-keys.js';
import { aimingMouse } from '../dom/mouse.js';
import { elementUnder, Presses } from '../dom/presses.js';
import { showAll, Viewport } from '../dom/viewport.js';
import { DEPTH_OF_A_LAYER, Geometry } from './geometry.js';
import { drawingOf, type MahjonggTile } from './mahjongg-tile.js';
import { freeTilesText, spotName, tileName } from './names.js';
import { isInSight, nearestTo, stepTowards } from './sight.js';
import type { MahjonggTranslator } from './types.js';

const IN_SIGHT = 'mahjongg-tile[role]';
const FAN = ['F1', 'F2', 'F3', 'F4', 'S1', 'S2', 'S3', 'S4'] as Tile[];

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
  /** A quarter clockwise. Keys and names follow the screen; events keep the pile's own spots. */
  isTurned?: boolean;
  asText?: boolean;
  dimsBlocked?: boolean;
  showsIndices?: boolean;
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
  static override styles = [baseStyles, viewportStyles, css];
  static override properties = { view: { attribute: false } };

  declare view?: TilesView;

  #geometry!: Geometry;
  /** Of the tiles that are drawn. The `view` may have another layout already. */
  #spots: readonly Spot[] = [];
  /** Where the keys are in the pile, once they have been anywhere. */
  #cursor?: Spot;
  #hadFocus = false;
  /** A finger or a mouse was used last, so the focus needs no ring. */
  #isPointedAt = false;
  #viewport?: Viewport;

  #tiles(selector = IN_SIGHT): MahjonggTile[] {
    return [...this.renderRoot.querySelectorAll<MahjonggTile>(selector)];
  }

  #spotOf({ place }: MahjonggTile): Spot {
    return this.#spots[place];
  }

  /** The tile that `pick` chooses by where it is on the screen, of those in sight. */
  #find(pick: (spots: Spot[]) => Spot | undefined): MahjonggTile | undefined {
    const tiles = this.#tiles();
    const spots = tiles.map((tile) => this.#geometry.onScreen(this.#spotOf(tile)));
    return tiles[spots.indexOf(pick(spots)!)];
  }

  get #atCursor(): MahjonggTile | undefined {
    const cursor = this.#cursor ? this.#geometry.onScreen(this.#cursor) : { row: 0, column: 0 };
    return this.#find((spots) => nearestTo(cursor, spots));
  }

  #tileAt(place?: Place): MahjonggTile | undefined {
    return this.#tiles().find((tile) => tile.place === place);
  }

  #focusOn(element?: HTMLElement): void {
    const ring = this.#isPointedAt && { focusVisible: false };
    element?.focus({ preventScroll: true, ...ring });
  }

  #moveCursor(tile?: MahjonggTile): void {
    if (!tile) return;
    const [old] = this.#tiles('mahjongg-tile[tabindex]');
    this.#cursor = this.#spotOf(tile);
    tile.tabIndex = 0;
    if (hasFocus(this)) this.#focusOn(tile);
    if (old !== tile) old?.removeAttribute('tabindex');
  }

  #press(tile: MahjonggTile): void {
    // Another finger may have taken it meanwhile.
    if (!tile.isConnected) return;
    this.#isPointedAt = true;
    if (tile.matches(IN_SIGHT)) this.#moveCursor(tile);
    this.focus();
    // A tile that was refused before must be able to show it again.
    for (const animation of tile.getAnimations()) animation.play();
    tell(this, 'board-intent', this.#spotOf(tile));
  }

  #onKey = (event: KeyboardEvent): void => {
    const [tile, key] = [this.#atCursor, plainKey(event)];
    this.#isPointedAt = false;
    if (!tile) return;
    const { t, tiles, faceDown } = this.view!;
    const from = this.#geometry.onScreen(this.#spotOf(tile));
    const to = moveByKey(event, from, this.#geometry.rows, this.#geometry.columns);
    if (to) this.#goTo(this.#find((spots) => stepTowards(from, to, spots)));
    else if (key === 'j') this.#goTo(this.#nextFree(event.shiftKey));
    else if (key === 'm' && !faceDown) this.#goToMatch(tile);
    else if (key === 'a' && !faceDown) tell(this, 'board-say', freeTilesText(t, tiles));
    else if (key !== 'enter' && key !== ' ') return;
    else if (!event.repeat) tell(this, 'board-intent', this.#spotOf(tile));
    takeKey(event);
  };

  #goToMatch({ place }: MahjonggTile): void {
    const { t, tiles } = this.view!;
    const match = this.#tileAt(nextMatch(tiles, place));
    if (match) this.#goTo(match);
    else tell(this, 'board-say', t('noMatch'));
  }

  #nextFree(backwards: boolean): MahjonggTile | undefined {
    const stops = this.#tiles('.free,[tabindex="0"]');
    const next = stops.findIndex((tile) => tile.matches('[tabindex]')) + (backwards ? -1 : 1);
    return stops.at(next % stops.length);
  }

  #goTo(tile?: MahjonggTile): void {
    this.#moveCursor(tile);
    if (tile) tile.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  zoomBy(factor: number): void {
    this.#viewport?.zoomBy(factor);
  }

  override focus(): void {
    this.#focusOn(this.#atCursor ?? this.#tiles('.tiles')[0]);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#viewport?.connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#viewport?.disconnect();
  }

  override shouldUpdate(): boolean {
    this.#hadFocus = hasFocus(this);
    return !!this.view;
  }

  override willUpdate(): void {
    this.#geometry = new Geometry(this.view!.pile, this.view!.isTurned);
    this.#spots = this.view!.pile.spots;
  }

  override firstUpdated(): void {
    const [box, edges] = this.#tiles('.box,.edges');
    this.#viewport = new Viewport(box, edges);
    new Presses<MahjonggTile>(box.querySelector('.tiles')!, {
      targetAt: (event) => elementUnder(event)?.closest<MahjonggTile>('mahjongg-tile') ?? undefined,
      boxOf: (tile) => tile.getBoundingClientRect(),
      act: (_, tile) => this.#press(tile),
      mouse: aimingMouse,
    });
    if (this.isConnected) this.#viewport.connect();
  }

  override updated(changed: PropertyValues<this>): void {
    const [view, old] = [this.view!, changed.get('view')];
    const isNewDeal = view.tiles !== old?.tiles && view.tiles.size === view.pile.spots.length;
    if (isNewDeal || view.pile !== old?.pile || view.isTurned !== old.isTurned)
      this.#viewport!.setZoom(1);
    // The frame turns a pile just after it is first drawn, and the keys should begin at its top.
    if (view.isTurned !== old?.isTurned && !this.#hadFocus) this.#cursor = undefined;
    this.#moveCursor(this.#atCursor);
    // The tile that had the focus may have been taken.
    if (this.#hadFocus) this.focus();
    if (view.hinted && view.hinted !== old?.hinted)
      showAll(this.#viewport!, this.#tiles('.hinted'));
  }

  #styleOf(spot: Spot): string {
    const { x, y, depth } = this.#geometry.cornerOf(spot);
    return `left:${x}em;top:${y}em;z-index:${depth};--layer:${spot.layer}`;
  }

  #renderFace(tile: Tile): unknown {
    const { asText } = this.view!;
    return guard([tile, asText], () => (asText ? html`<b>${tile}</b>` : drawingOf(tile)));
  }

  /** On a turned pile, the edges at which a free tile can leave, as classes. */
  #exitsOf(place: Place): string {
    const { pile, tiles, isTurned } = this.view!;
    if (!isTurned || !tiles.get(place)!.free) return '';
    const isOpen = (side: readonly Place[][]): boolean => !side[place].some((at) => tiles.has(at));
    return `${isOpen(pile.left) ? ' up' : ''}${isOpen(pile.right) ? ' down' : ''}`;
  }

  #renderTile = (place: Place): unknown => {
    const { t, pile, tiles, selected, hinted, blocked, asText, faceDown } = this.view!;
    const placed = tiles.get(place);
    if (!placed) return nothing;
    const { tile, free } = placed;
    const state = free ? 'free' : 'blocked';
    const isSeen = isInSight(pile, place, (other) => tiles.has(other));
    // Who speaks to the computer says the text that they see.
    const face = (): string => `${asText ? `${tile}, ` : ''}${tileName(t, tile)}, ${t(state)}, `;
    return html`<mahjongg-tile
      role=${isSeen ? 'gridcell' : nothing}
      class="${state}${this.#exitsOf(place)}${hinted?.includes(place) ? ' hinted' : ''}${place === blocked ? ' refused' : ''}"
      aria-label=${isSeen ? (faceDown ? '' : face()) + spotName(t, placed, this.#geometry) : nothing}
      aria-selected=${isSeen ? place === selected : nothing}
      .place=${place}
      .style=${this.#styleOf(placed)}
      >${isSeen && !faceDown ? this.#renderFace(tile) : nothing}</mahjongg-tile
    >`;
  };

  /** Each place keeps its position in the page, so that taking a pair moves no other tile. */
  #renderRows(): unknown {
    const { pile, tiles, isTurned } = this.view!;
    const inOrder = pile.spots
      .map((spot, place) => ({ place, ...this.#geometry.onScreen(spot) }))
      .sort((a, b) => a.row - b.row || a.column - b.column);
    const renderRow = (row: number): TemplateResult => {
      const places = inOrder.filter((spot) => spot.row === row).map(({ place }) => place);
      const isSeen = places.some(
        (place) => tiles.has(place) && isInSight(pile, place, (other) => tiles.has(other)),
      );
      return html`<div role=${isSeen ? 'row' : nothing}>${places.map(this.#renderTile)}</div>`;
    };
    const rows = [...new Set(inOrder.map(({ row }) => row))];
    return keyed(pile, keyed(isTurned, rows.map(renderRow)));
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
      ${this.#renderFace(taken.tile)}
    </div>`;

  #renderFan(): TemplateResult {
    const renderTile = (tile: Tile, place: number): TemplateResult =>
      html`<div .style=${`--place:${place}`}>${this.#renderFace(tile)}</div>`;
    return html`<div class="fan" aria-hidden="true" dir="ltr">${FAN.map(renderTile)}</div>`;
  }

  override render(): TemplateResult {
    const { t, tiles, taken, dimsBlocked, showsIndices = true } = this.view!;
    const { size, isLayered, isTurned } = this.#geometry;
    return html`<div class="box" dir="ltr" tabindex="-1" @keydown=${this.#onKey}>
        <div
          class="tiles ${isLayered ? 'layered' : ''} ${isTurned ? 'turned' : ''} ${dimsBlocked ? 'dimmed' : ''} ${showsIndices ? '' : 'unindexed'}"
          tabindex="-1"
          role=${tiles.size ? 'grid' : 'group'}
          aria-label=${t('mahjongg')}
          aria-describedby="keys"
          .style=${`width:${size.columns}em;height:${size.rows}em`}
        >
          ${this.#renderRows()} ${this.#geometry.outlinesOf(tiles.values()).map(this.#renderShadow)}
          ${keyed(taken, taken?.map(this.#renderTaken))}
        </div>
      </div>
      ${tiles.size ? nothing : this.#renderFan()}
      <p id="keys" hidden>${t('tileKeys')}</p>
      <div class="edges"><i></i><i></i><i></i><i></i></div>`;
  }
}
