import { html, LitElement, nothing, type TemplateResult } from 'lit';
import css from '../../../styles/toolbar.css';
import type { Translator } from '../../text/translator.js';
import { takeKey } from '../dom/grid-keys.js';
import { properties } from '../dom/properties.js';
import { renderControl, renderIconButton } from '../controls/buttons.js';
import type { Control } from '../controls/controls.js';
import { MENU_ICON } from '../controls/icons.js';
import type { Places } from './places.js';
import { BUTTON_STYLES } from '../controls/styles.js';

/**
 * A host's own control, Daily and the menu.
 *
 * @slot - A control of the host's own.
 *
 * @fires game-command - With the name of the control that was pressed.
 */
export class Toolbar extends LitElement {
  static override styles = [BUTTON_STYLES, css];
  static override properties = properties(['t', 'places'], ['isMenuOpen']);

  declare t: Translator;
  declare places: Omit<Places, 'row'>;
  declare private isMenuOpen?: boolean;

  /**
   * The menu's button takes the focus first. Safari does not give it to a clicked button, and a
   * dialog needs a place to return it to.
   */
  #toggleMenu = (): void => {
    this.#buttons[0].focus();
    this.isMenuOpen = !this.isMenuOpen;
  };

  /** The menu's own comes first. */
  get #buttons(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>('.menu button')];
  }

  #onKey = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!this.isMenuOpen || (!step && event.key !== 'Escape')) return;
    takeKey(event);
    if (!step) return this.#toggleMenu();
    const buttons = this.#buttons;
    buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)!.focus();
  };

  #onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Node).contains(relatedTarget as Node)) this.isMenuOpen = false;
  };

  /** Keeps the focus in the menu, and so the menu open, until the click has landed. */
  #onPress = (event: Event): void => event.preventDefault();

  /** The menu stays open for a small tool, which may be wanted again. */
  #onItemClick = {
    handleEvent: ({ target }: Event) => (target as Element).closest('.small') ?? this.#toggleMenu(),
    capture: true,
  };

  #renderMenu(controls: Control[], small: Control[]): TemplateResult {
    const opener = { label: this.t('menu'), icon: MENU_ICON, expanded: !!this.isMenuOpen };
    const items = html`<div
      class="items"
      data-lenis-prevent
      @mousedown=${this.#onPress}
      @click=${this.#onItemClick}
    >
      ${controls.map((control) => renderControl(this, control, 'inline'))}
      <div class="small" ?hidden=${!small.length}>
        ${small.map((control) => renderControl(this, control))}
      </div>
    </div>`;
    const scrim = html`<div
      class="scrim"
      @mousedown=${this.#onPress}
      @click=${this.#toggleMenu}
    ></div>`;
    return html`<div class="menu" @keydown=${this.#onKey} @focusout=${this.#onFocusOut}>
        ${renderIconButton(opener, this.#toggleMenu)} ${this.isMenuOpen ? items : nothing}
      </div>
      ${this.isMenuOpen ? scrim : nothing}`;
  }

  override render(): TemplateResult {
    const { pinned, menu, small } = this.places;
    return html`<div><slot></slot></div>
      <div class="buttons">
        ${pinned.map((control) => renderControl(this, control))}
        ${menu.length + small.length ? this.#renderMenu(menu, small) : nothing}
      </div>`;
  }
}
