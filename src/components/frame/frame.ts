import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import themeStyles from '../../../styles/themes.css';
import baseStyles from '../../../styles/base.css';
import css from '../../../styles/frame.css';
import { tell } from '../dom/events.js';
import { plainKey, takeKey } from '../dom/grid-keys.js';
import { nextTask } from '../dom/next-task.js';
import { pageScheme } from '../dom/page-scheme.js';
import { properties } from '../dom/properties.js';
import type { Control } from '../controls/controls.js';
import {
  lowered,
  naturalPlan,
  planFor,
  USUAL_FIT,
  type Bars,
  type Plan,
  type Shape,
} from './fit.js';
import { mendInks } from './inks.js';
import type { Theme } from '../controls/themes.js';
import { artOf } from '../dom/art.js';

/** The height of the ruler's text, at the browser's usual size. */
const RULER_PX = 120;
/** Round the board and the result, when one makes way for the other. */
const CLEARANCE_PX = 12;

/** A host may slot fields of its own into the end dialog. */
const FIELDS = 'input,textarea,select,[contenteditable]';

const isOther = (value: unknown, old: unknown): boolean =>
  JSON.stringify(value) !== JSON.stringify(old);

/**
 * The themed panel that lays a game out around its board, and hears its shortcuts.
 *
 * @slot toolbar
 * @slot status
 * @slot board - The board, and what covers it.
 * @slot race - The lanes, where there is no panel for them.
 * @slot notice
 * @slot tools - The tools, or a bar in their place.
 * @slot end - The end dialog, a hint, or what the panel has between them.
 * @slot - Modal dialogs and hidden buttons.
 *
 * The end dialog says with a `foot-room` event how much room it takes, so that the board can make way.
 *
 * @fires game-command - A shortcut was pressed.
 * @fires frame-fit - With a `Fit`, when that has changed.
 * @fires frame-sight - With whether it is laid out, and not in a closed or hidden part of its page.
 */
export class Frame extends LitElement {
  static override styles = [baseStyles, themeStyles, css];
  static override properties = {
    ...properties(['theme', 'backdrop', 'shortcuts', 'hasEndDialog'], ['scheme']),
    lang: { reflect: true },
    shape: { attribute: false, hasChanged: isOther },
    bars: { attribute: false, hasChanged: isOther },
  };

  declare lang: string;
  declare theme?: Theme;
  /** Our own SVG. */
  declare backdrop?: string;
  declare hasEndDialog?: boolean;
  declare shape: Shape;
  declare bars: Bars;
  /** The controls whose `keys` are to be heard. */
  declare shortcuts?: Pick<Control, 'name' | 'keys' | 'disabled'>[];
  /** The `color-scheme` for the `auto` theme. Missing while the page is to be asked. */
  declare private scheme?: string;

  #fit = USUAL_FIT;
  #footRoom = 0;
  #isInSight = true;
  // A closed <details> changes no size, and what is scrolled away intersects nothing.
  #observers = [ResizeObserver, IntersectionObserver].map(
    (Observer) => new Observer(() => this.#look()),
  );

  #look(): void {
    const isInSight = this.checkVisibility();
    if (isInSight !== this.#isInSight) tell(this, 'frame-sight', (this.#isInSight = isInSight));
    // In a later task, because a size that changes inside an observer is an error in the page.
    void nextTask().then(() => this.#layOut());
  }

  #part(name: string): HTMLElement {
    return this.renderRoot.querySelector(`.${name}`)!;
  }

  /** Asks for the height that the board would like, and then fits it into the height that it gets. */
  #layOut(): void {
    const root = this.#part('root');
    const gauge = this.#part('gauge');
    const width = root.clientWidth;
    if (!width) return;
    const scale = Math.max(1, this.#part('ruler').offsetHeight / RULER_PX);
    const room = { width, height: gauge.offsetHeight, largest: gauge.offsetWidth, scale };
    const natural = naturalPlan(this.shape, room, this.bars);
    this.#part('spacer').style.height = `${natural.height}px`;
    const height = root.clientHeight;
    this.#apply(planFor(this.shape, { ...room, height }, this.bars), height);
  }

  #apply(plan: Plan, frameHeight: number): void {
    const { fit, table, head, lead, counters } = plan;
    const isBeside = fit.hasPanel || fit.arrangement === 'side';
    const left = table - head - lead - counters - this.#footRoom - CLEARANCE_PX;
    const shown = this.#footRoom && !isBeside ? lowered(plan, this.shape, left) : plan;
    const { square, boardWidth: shownWidth, boardHeight: shownHeight } = shown;
    const lengths = { ...plan, square, shownWidth, shownHeight, frameHeight };
    const frame = this.#part('frame');
    const boardSlot = this.#part('for-board');
    for (const [name, pixels] of Object.entries(lengths)) {
      const property = `--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`;
      if (typeof pixels !== 'number') continue;
      frame.style.setProperty(property, `${pixels}px`);
      // A change that the squares inherited would restyle thousands of them.
      if (name !== 'square') boardSlot.style.setProperty(property, '0');
    }
    frame.dataset.arrangement = fit.arrangement;
    frame.toggleAttribute('data-panel', fit.hasPanel);
    if (isOther(fit, this.#fit)) tell(this, 'frame-fit', (this.#fit = fit));
  }

  #observe(): void {
    for (const observer of this.#observers)
      for (const name of ['root', 'gauge', 'ruler']) observer.observe(this.#part(name));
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

  /** The text colour that it inherits has changed. */
  #onTransition = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) this.scheme = undefined;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.scheme = undefined;
    void this.updateComplete.then(() => this.isConnected && this.#observe());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const observer of this.#observers) observer.disconnect();
    this.#isInSight = true;
  }

  /** Before drawing, because reading the page's styles afterwards would force a second layout. */
  override willUpdate(): void {
    this.scheme ??= pageScheme(this);
  }

  override updated(changed: PropertyValues): void {
    if (!this.hasEndDialog) this.#makeRoom(0);
    if (changed.has('shape') || changed.has('bars')) this.#layOut();
    if (changed.has('theme') || changed.has('scheme')) mendInks(this.renderRoot);
  }

  override render(): TemplateResult {
    const { backdrop } = this;
    const isBare = !Object.values(this.bars).some(Boolean);
    const tools = this.bars.tools === 'tall' ? 'tall-tools' : '';
    return html`<div
      class="root"
      .style=${`color-scheme:${this.scheme}`}
      @transitionend=${this.#onTransition}
    >
      <div class="spacer"></div>
      <div
        class="frame ${this.theme} ${isBare ? 'bare' : ''} ${tools}"
        part="frame"
        lang=${this.lang}
      >
        <div class="backdrop" part="backdrop" aria-hidden="true">
          ${guard([backdrop], () => backdrop && artOf(backdrop))}
        </div>
        <div class="unseen">
          <div class="gauge"></div>
          <div class="ruler"></div>
          <div class="swatch" @transitionend=${() => mendInks(this.renderRoot)}></div>
          <div class="probe"></div>
        </div>
        <div class="inked">
          <div class="table" @keydown=${this.#onKey}>
            <slot name="toolbar"></slot><slot name="status"></slot>
            <div class="stage">
              <div class="board"><slot class="for-board" name="board"></slot></div>
            </div>
            <slot name="race"></slot><slot name="notice"></slot><slot name="tools"></slot>
          </div>
          <slot
            class="over"
            name="end"
            @keydown=${this.#onDialogKey}
            @foot-room=${({ detail }: CustomEvent<number>) => this.#makeRoom(detail)}
          ></slot>
          <slot></slot>
        </div>
      </div>
    </div>`;
  }
}
