import { html, LitElement, unsafeCSS, type PropertyValues, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import css from '../../../styles/frame.css';
import { tell } from '../dom/events.js';
import { plainKey, takeKey } from '../dom/grid-keys.js';
import { nextTask } from '../dom/next-task.js';
import { properties } from '../dom/properties.js';
import type { Control } from '../controls/controls.js';
import {
  lowered,
  naturalPlan,
  planFor,
  type Bars,
  type Fit,
  type Plan,
  type Shape,
} from './fit.js';
import { mendInks, THEME_STYLES } from './inks.js';
import { BASE_STYLES } from '../controls/styles.js';
import type { Theme } from '../controls/themes.js';

export const USUAL_FIT: Fit = { arrangement: 'column', turned: false, isSmall: false };

/** A host may slot fields of its own into the end dialog. */
const FIELDS = 'input,textarea,select,[contenteditable]';

/** What a dialog or a bubble finds its place by. */
export interface Landmarks {
  /** The room that the board has in play. */
  stage: DOMRect;
  /** The height in the window at which the tools begin. */
  floor: number;
}

/** For a piece that stands in a frame. */
export const landmarksAround = (piece: Element): Landmarks | undefined =>
  (piece.parentElement as Frame | null)?.landmarks;

const isOther = (value: unknown, old: unknown): boolean =>
  JSON.stringify(value) !== JSON.stringify(old);

/**
 * The themed panel that lays a game out around its board, and hears its shortcuts.
 *
 * @slot toolbar
 * @slot status
 * @slot board - The board, and what covers it.
 * @slot notice
 * @slot tools - The tools, or a bar in their place.
 * @slot end - The end dialog, and what celebrates a win.
 * @slot - Modal dialogs and hidden buttons.
 *
 * An `end` that stands at the foot says how much room it takes there, with a `foot-room` event.
 *
 * @fires game-command - A shortcut was pressed.
 * @fires frame-fit - With a `Fit`, when that has changed.
 * @fires frame-sight - With whether it is laid out, and not in a closed or hidden part of its page.
 * @fires page-colours - The text colour that the game inherits has changed.
 */
export class Frame extends LitElement {
  static override styles = [BASE_STYLES, THEME_STYLES, unsafeCSS(css)];
  static override properties = {
    ...properties(['theme', 'scheme', 'backdrop', 'shortcuts']),
    lang: { reflect: true },
    shape: { attribute: false, hasChanged: isOther },
    bars: { attribute: false, hasChanged: isOther },
  };

  declare lang: string;
  declare theme?: Theme;
  /** The `color-scheme` for the `auto` theme. */
  declare scheme?: string;
  /** Our own SVG. */
  declare backdrop?: string;
  declare shape: Shape;
  declare bars: Bars;
  /** The controls whose `keys` are to be heard. */
  declare shortcuts?: Pick<Control, 'name' | 'keys' | 'disabled'>[];

  #fit = USUAL_FIT;
  #footRoom = 0;
  /** In a later task, because a size that changes inside an observer is an error in the page. */
  #observer = new ResizeObserver(() => void nextTask().then(() => this.#layOut()));

  #isInSight = true;
  // A closed <details> changes no size, and what is scrolled away intersects nothing.
  #lookouts = [ResizeObserver, IntersectionObserver].map(
    (Observer) => new Observer(() => this.#look()),
  );

  #look(): void {
    const isInSight = this.checkVisibility();
    if (isInSight !== this.#isInSight) tell(this, 'frame-sight', (this.#isInSight = isInSight));
  }

  #part(name: string): HTMLElement {
    return this.renderRoot.querySelector(`.${name}`)!;
  }

  /** Asks for the height that the board would like, and then fits it into the height that it gets. */
  #layOut(): void {
    const [root, gauge] = [this.#part('root'), this.#part('gauge')];
    const width = root.clientWidth;
    if (!width) return;
    const room = { width, height: gauge.offsetHeight, largest: gauge.offsetWidth };
    const natural = naturalPlan(this.shape, room, this.bars);
    this.#part('spacer').style.setProperty('height', `${natural.height}px`);
    const height = root.clientHeight;
    const isNatural = height === natural.height;
    const plan = planFor(this.shape, { ...room, height }, this.bars);
    // A frame that is just as high as it asked for has nothing to spare.
    this.#apply(isNatural ? { ...natural, isTall: false } : plan, height);
  }

  #apply(plan: Plan, height: number): void {
    const { arrangement, turned, isSmall, isNarrow, wantsZoom, isTall } = plan;
    const left = height - this.#footRoom - this.#part('stage').offsetTop;
    const board = this.#footRoom ? lowered(plan, this.shape, left) : plan;
    const lengths = {
      '--square': board.square,
      '--board-width': board.boardWidth,
      '--board-height': board.boardHeight,
      '--stage-width': plan.boardWidth,
      '--stage-height': plan.boardHeight,
      '--bar-width': plan.barWidth,
      '--table-height': plan.height,
      '--frame-height': height,
    };
    const frame = this.#part('frame');
    for (const [name, pixels] of Object.entries(lengths))
      frame.style.setProperty(name, `${pixels}px`);
    frame.dataset.arrangement = arrangement;
    frame.toggleAttribute('data-tall', !!isTall);
    const fit = {
      arrangement,
      turned,
      isSmall,
      ...(isNarrow && { isNarrow }),
      ...(wantsZoom && { wantsZoom }),
      ...(isTall && { isTall }),
    };
    if (isOther(fit, this.#fit)) tell(this, 'frame-fit', (this.#fit = fit));
  }

  #mendInks = (): void => mendInks(this.renderRoot);

  #observe(): void {
    for (const name of ['root', 'gauge']) this.#observer.observe(this.#part(name));
    for (const lookout of this.#lookouts) lookout.observe(this);
  }

  #onKey = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    const key = plainKey(event);
    const isTyping = (event.composedPath()[0] as Element).matches(FIELDS) && key.length < 2;
    const control = isTyping ? undefined : this.shortcuts?.find(({ keys }) => keys?.includes(key));
    if (!control) return;
    takeKey(event);
    if (!event.repeat && !control.disabled) tell(this, 'game-command', control.name);
  };

  /** The end dialog keeps its keys from the page, so they are heard on their way in. */
  #onDialogKey = { handleEvent: this.#onKey, capture: true };

  #makeRoom(pixels: number): void {
    if (pixels === this.#footRoom) return;
    this.#footRoom = pixels;
    this.#layOut();
  }

  #onFootRoom = ({ detail }: CustomEvent<number>): void => this.#makeRoom(detail);

  #onEndChange = ({ target }: Event): void => {
    if (!(target as HTMLSlotElement).assignedElements().some((end) => end.matches('[result]')))
      this.#makeRoom(0);
  };

  #onTransition = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) tell(this, 'page-colours');
  };

  get landmarks(): Landmarks {
    const [tools] = this.renderRoot
      .querySelector<HTMLSlotElement>('[name=tools]')!
      .assignedElements();
    const floor = tools?.checkVisibility() ? tools.getBoundingClientRect().top : Infinity;
    const stage = this.#part('stage').getBoundingClientRect();
    // Bars that are wider than the board stay clear too, unless they are beside it.
    const { x, width } =
      this.#fit.arrangement === 'side' ? stage : this.#part('table').getBoundingClientRect();
    return { stage: new DOMRect(x, stage.y, width, stage.height), floor };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.#observe();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const observer of [this.#observer, ...this.#lookouts]) observer.disconnect();
    this.#isInSight = true;
  }

  override firstUpdated(): void {
    if (this.isConnected) this.#observe();
  }

  override updated(changed: PropertyValues<this>): void {
    if (changed.has('shape') || changed.has('bars')) this.#layOut();
    if (changed.has('theme') || changed.has('scheme')) this.#mendInks();
  }

  override render(): TemplateResult {
    const isBare = !Object.values(this.bars).some(Boolean);
    const tools = this.bars.tools === 'tall' ? 'tall-tools' : '';
    return html`<div
      class="root"
      .style=${`color-scheme:${this.scheme ?? 'inherit'}`}
      @transitionend=${this.#onTransition}
    >
      <div class="spacer"></div>
      <div
        class="frame ${this.theme} ${isBare ? 'bare' : ''} ${tools}"
        part="frame"
        lang=${this.lang}
      >
        <div class="backdrop" part="backdrop" aria-hidden="true">${unsafeHTML(this.backdrop)}</div>
        <div class="unseen">
          <div class="gauge"></div>
          <div class="swatch" @transitionend=${this.#mendInks}></div>
          <div class="probe"></div>
        </div>
        <div class="inked">
          <div class="table" @keydown=${this.#onKey}>
            <div class="head"><slot name="toolbar"></slot><slot name="status"></slot></div>
            <div class="stage">
              <div class="board"><slot name="board"></slot></div>
            </div>
            <div class="foot"><slot name="notice"></slot><slot name="tools"></slot></div>
          </div>
          <slot
            name="end"
            @keydown=${this.#onDialogKey}
            @foot-room=${this.#onFootRoom}
            @slotchange=${this.#onEndChange}
          ></slot>
          <slot></slot>
        </div>
      </div>
    </div>`;
  }
}
