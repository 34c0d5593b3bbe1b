import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import backdrop from '../../../styles/art/backdrop.svg';
import css from '../../../styles/frame.css';
import themes from '../../../styles/themes.css';
import type { Theme } from '../controllers/theme.js';
import { tell } from '../dom/events.js';
import { plainKey, takeKey } from '../dom/grid-keys.js';
import type { Control } from './controls.js';
import { BASE_STYLES } from './styles.js';

/**
 * The themed panel that lays a game out, and hears its shortcuts.
 *
 * @slot toolbar
 * @slot status
 * @slot board - The board, and what covers it.
 * @slot end - The end dialog.
 * @slot foot - The notice, and the tools or a bar in their place.
 * @slot - Modal dialogs and hidden buttons.
 *
 * @fires game-command - A shortcut was pressed on the board or in the end dialog.
 * @fires page-colours - The text colour that the game inherits has changed.
 */
export class Frame extends LitElement {
  static override styles = [BASE_STYLES, unsafeCSS(css), unsafeCSS(themes)];
  static override properties = {
    lang: { reflect: true },
    theme: { attribute: false },
    scheme: { attribute: false },
    shortcuts: { attribute: false },
  };

  declare lang: string;
  declare theme?: Theme;
  /** The `color-scheme` for the `auto` theme. */
  declare scheme?: string;
  /** The controls whose `keys` are to be heard. */
  declare shortcuts?: Pick<Control, 'name' | 'keys' | 'idle'>[];

  #onKey = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    const key = plainKey(event);
    const isTyping = (event.composedPath()[0] as Element).localName === 'input' && key.length < 2;
    const control = isTyping ? undefined : this.shortcuts?.find(({ keys }) => keys?.includes(key));
    if (!control) return;
    takeKey(event);
    if (!event.repeat && !control.idle) tell(this, 'game-command', control.name);
  };

  /** The end dialog keeps its keys from the page, so they are heard on their way in. */
  #onDialogKey = { handleEvent: this.#onKey, capture: true };

  #onTransition = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) tell(this, 'page-colours');
  };

  override render(): TemplateResult {
    return html`<div
      class="root"
      .style=${`color-scheme:${this.scheme ?? 'inherit'}`}
      @transitionend=${this.#onTransition}
    >
      <div class="frame ${this.theme}" part="frame" lang=${this.lang}>
        <div class="backdrop" part="backdrop" aria-hidden="true">${unsafeHTML(backdrop)}</div>
        <slot name="toolbar"></slot>
        <div class="table">
          <slot name="status"></slot>
          <div class="stage"><slot name="board" @keydown=${this.#onKey}></slot></div>
          <slot name="end" @keydown=${this.#onDialogKey}></slot>
          <div class="foot"><slot name="foot"></slot></div>
        </div>
        <slot></slot>
      </div>
    </div>`;
  }
}
