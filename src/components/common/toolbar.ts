import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { renderControl, type Control } from './controls.js';
import { takeKey } from './grid-keys.js';
import { icon, MENU_ICON } from './icons.js';

/** So many controls stay in the row when the rest fold into the menu. */
const ALWAYS_SHOWN = 4;

/** One row of controls. The style sheet folds it when the game is narrow. */
export class Toolbar {
  #host: ReactiveElement;
  #open = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  render(controls: Control[], menuLabel: string): TemplateResult | typeof nothing {
    if (!controls.length) return nothing;
    const buttons = controls.map((control) => renderControl(control, 'tool'));
    const folded = buttons.length > ALWAYS_SHOWN + 1 && buttons.splice(ALWAYS_SHOWN);
    return html`<div class="toolbar" part="toolbar">
      ${buttons}
      ${
        folded
          ? html`<div class="menu" @keydown=${this.#onKey} @focusout=${this.#onFocusOut}>
              <button class="tool" aria-expanded=${this.#open} @click=${this.#onMenuButton}>
                ${icon(MENU_ICON)}<span>${menuLabel}</span>
              </button>
              <div
                @mousedown=${this.#onItemPress}
                @click=${{ handleEvent: this.#leave, capture: true }}
              >
                ${folded}
              </div>
            </div>`
          : nothing
      }
    </div>`;
  }

  #setOpen(open: boolean): void {
    this.#open = open;
    this.#host.requestUpdate();
  }

  #onMenuButton = (event: Event): void => {
    // Safari does not focus a clicked button, and the menu closes when the focus leaves it.
    (event.currentTarget as HTMLElement).focus();
    this.#setOpen(!this.#open);
  };

  /** The focus goes to the menu's button first, so that a dialog has a place to return it to. */
  #leave = (): void => {
    if (!this.#open) return;
    this.#host.renderRoot.querySelector<HTMLElement>('.menu > button')!.focus();
    this.#setOpen(false);
  };

  #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !this.#open) return;
    takeKey(event);
    this.#leave();
  };

  #onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (this.#open && !(currentTarget as Node).contains(relatedTarget as Node))
      this.#setOpen(false);
  };

  /** Keeps the focus in the menu, and so the menu open, until the click has landed. */
  #onItemPress = (event: Event): void => {
    if (this.#open) event.preventDefault();
  };
}
