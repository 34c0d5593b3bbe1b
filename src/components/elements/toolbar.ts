import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/toolbar.css';
import type { Translator } from '../../text/translator.js';
import { takeKey } from '../dom/grid-keys.js';
import { renderControl } from './buttons.js';
import type { Control } from './controls.js';
import { icon, MENU_ICON } from './icons.js';
import { BUTTON_STYLES } from './styles.js';

/** So many controls stay in the row when the rest fold into the menu. */
const ALWAYS_SHOWN = 4;

/**
 * One row of controls. The style sheet folds it when the game is narrow.
 *
 * @fires game-command - With the name of the control that was pressed.
 */
export class Toolbar extends LitElement {
  static override styles = [BUTTON_STYLES, unsafeCSS(css)];
  static override properties = {
    t: { attribute: false },
    controls: { attribute: false },
    isMenuOpen: { state: true },
  };

  declare t: Translator;
  declare controls: Control[];
  declare private isMenuOpen?: boolean;

  #onMenuButton = (event: Event): void => {
    // Safari does not focus a clicked button, and the menu closes when the focus leaves it.
    (event.currentTarget as HTMLElement).focus();
    this.isMenuOpen = !this.isMenuOpen;
  };

  /** The focus goes to the menu's button first, so that a dialog has a place to return it to. */
  #leaveMenu = (): void => {
    if (!this.isMenuOpen) return;
    this.renderRoot.querySelector<HTMLElement>('.menu > button')!.focus();
    this.isMenuOpen = false;
  };

  #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !this.isMenuOpen) return;
    takeKey(event);
    this.#leaveMenu();
  };

  #onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Node).contains(relatedTarget as Node)) this.isMenuOpen = false;
  };

  /** Keeps the focus in the menu, and so the menu open, until the click has landed. */
  #onItemPress = (event: Event): void => {
    if (this.isMenuOpen) event.preventDefault();
  };

  #onItemClick = { handleEvent: this.#leaveMenu, capture: true };

  #renderMenu(items: TemplateResult[]): TemplateResult {
    return html`<div class="menu" @keydown=${this.#onKey} @focusout=${this.#onFocusOut}>
      <button class="tool" aria-expanded=${!!this.isMenuOpen} @click=${this.#onMenuButton}>
        ${icon(MENU_ICON)}<span>${this.t('menu')}</span>
      </button>
      <div class="items" @mousedown=${this.#onItemPress} @click=${this.#onItemClick}>${items}</div>
      ${
        this.isMenuOpen
          ? html`<div
              class="scrim"
              @mousedown=${this.#onItemPress}
              @click=${this.#leaveMenu}
            ></div>`
          : nothing
      }
    </div>`;
  }

  override render(): TemplateResult {
    const buttons = this.controls.map((control) => renderControl(this, control, 'tool'));
    const folded = buttons.length > ALWAYS_SHOWN + 1 && buttons.splice(ALWAYS_SHOWN);
    return html`${buttons}${folded ? this.#renderMenu(folded) : nothing}`;
  }
}
