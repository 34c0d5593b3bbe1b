import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/toolbar.css';
import type { Translator } from '../../text/translator.js';
import { takeKey } from '../dom/grid-keys.js';
import { properties } from '../dom/properties.js';
import { renderControl } from '../controls/buttons.js';
import type { Control } from '../controls/controls.js';
import type { Fit } from './fit.js';
import { icon, MENU_ICON } from '../controls/icons.js';
import { BUTTON_STYLES } from '../controls/styles.js';

/** How many controls stand beside the menu. Daily is one more, unless the bar is narrow. */
function roomIn({ arrangement, isSmall }: Fit): number {
  if (arrangement === 'column') return isSmall ? 3 : 4;
  if (arrangement === 'tight') return isSmall ? 1 : 2;
  return isSmall ? 1 : 4;
}

/** It never goes into the menu. */
const isPinned = ({ name }: Control): boolean => name === 'daily';

/**
 * The first few controls and Daily in a row, and the rest in a menu.
 *
 * @slot - A control of the host's own, before the others.
 *
 * @fires game-command - With the name of the control that was pressed.
 */
export class Toolbar extends LitElement {
  static override styles = [BUTTON_STYLES, unsafeCSS(css)];
  static override properties = properties(['t', 'controls', 'fit'], ['isMenuOpen', 'hasLinks']);

  declare t: Translator;
  /** The most used first. */
  declare controls: Control[];
  declare fit: Fit;
  declare private isMenuOpen?: boolean;
  declare private hasLinks?: boolean;

  #onLinks = ({ currentTarget }: Event): void => {
    this.hasLinks = !!(currentTarget as HTMLSlotElement).assignedElements({ flatten: true }).length;
  };

  #onMenuButton = (event: Event): void => {
    // Safari does not focus a clicked button, and the menu closes when the focus leaves it.
    (event.currentTarget as HTMLElement).focus();
    this.isMenuOpen = !this.isMenuOpen;
  };

  /** The focus goes to the menu's button first, so that a dialog has a place to return it to. */
  #leaveMenu = (): void => {
    this.renderRoot.querySelector<HTMLElement>('.menu > button')!.focus();
    this.isMenuOpen = false;
  };

  #onKey = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!this.isMenuOpen || (!step && event.key !== 'Escape')) return;
    takeKey(event);
    if (!step) return this.#leaveMenu();
    const buttons = [...this.renderRoot.querySelectorAll<HTMLElement>('.menu button')];
    buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)!.focus();
  };

  #onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Node).contains(relatedTarget as Node)) this.isMenuOpen = false;
  };

  /** Keeps the focus in the menu, and so the menu open, until the click has landed. */
  #onPress = (event: Event): void => event.preventDefault();

  #onItemClick = { handleEvent: this.#leaveMenu, capture: true };

  #renderMenu(controls: Control[], look: string): TemplateResult {
    const label = this.t('menu');
    const items = html`<div
      class="items"
      data-lenis-prevent
      @mousedown=${this.#onPress}
      @click=${this.#onItemClick}
    >
      ${controls.map((control) => renderControl(this, control, 'tool'))}
    </div>`;
    const scrim = html`<div
      class="scrim"
      @mousedown=${this.#onPress}
      @click=${this.#leaveMenu}
    ></div>`;
    return html`<div class="menu" @keydown=${this.#onKey} @focusout=${this.#onFocusOut}>
        <button
          class=${look}
          aria-label=${label}
          aria-expanded=${!!this.isMenuOpen}
          @click=${this.#onMenuButton}
        >
          ${icon(MENU_ICON)}<span>${look === 'bare' ? '...' : label}</span>
        </button>
        ${this.isMenuOpen ? items : nothing}
      </div>
      ${this.isMenuOpen ? scrim : nothing}`;
  }

  override render(): TemplateResult {
    const { controls, fit } = this;
    const most = roomIn(fit) - +(!!this.hasLinks && (fit.arrangement === 'side' || fit.isSmall));
    const others = controls.filter((control) => !isPinned(control));
    const room = most - +(!!fit.isNarrow && controls.some(isPinned));
    const folded = others.length > room + 1 ? others.slice(room) : [];
    const inSight = controls.filter((control) => !folded.includes(control));
    const look = fit.arrangement === 'column' ? 'tool' : 'bare';
    return html`<slot
        class=${this.hasLinks ? 'filled' : nothing}
        @slotchange=${this.#onLinks}
      ></slot
      >${inSight.map((control) => renderControl(this, control, look))}
      ${folded.length ? this.#renderMenu(folded, look) : nothing}`;
  }
}
