import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import themeStyles from '../../../styles/themes.css';
import baseStyles from '../../../styles/base.css';
import css from '../../../styles/panel.css';
import { pageScheme } from '../dom/page-scheme.js';
import { properties } from '../dom/properties.js';
import { mendInks } from '../frame/inks.js';
import type { Theme } from '../controls/themes.js';

/**
 * A themed box for a board that stands in a text. It is as tall as its content needs, or else fits
 * the board into the height that it is given.
 *
 * @slot head
 * @slot - The board.
 * @slot foot
 */
export class Panel extends LitElement {
  static override styles = [baseStyles, themeStyles, css];
  static override properties = properties(['theme', 'rows', 'columns', 'isBare'], ['scheme']);

  declare theme?: Theme;
  declare rows: number;
  declare columns: number;
  /** The board stands on the page by itself. */
  declare isBare?: boolean;
  /** The `color-scheme` for the `auto` theme. */
  declare private scheme?: string;

  #mendInks = (): void => mendInks(this.renderRoot);

  /** The text colour that it inherits has changed. */
  #onTransition = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) this.scheme = pageScheme(this);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.scheme = pageScheme(this);
  }

  override updated(changed: PropertyValues): void {
    const { style } = this.renderRoot.querySelector<HTMLElement>('.root')!;
    style.setProperty('--rows', `${this.rows}`);
    style.setProperty('--columns', `${this.columns}`);
    style.colorScheme = this.scheme ?? 'inherit';
    if (changed.has('theme') || changed.has('scheme')) this.#mendInks();
  }

  override render(): TemplateResult {
    return html`<div class="root" @transitionend=${this.#onTransition}>
      <div class="frame ${this.theme} ${this.isBare ? 'bare' : ''}" part="frame">
        <div class="unseen">
          <div class="swatch" @transitionend=${this.#mendInks}></div>
          <div class="probe"></div>
        </div>
        <div class="inked">
          <slot name="head"></slot>
          <div class="stage" ?hidden=${!this.rows}><slot></slot></div>
          <slot name="foot"></slot>
        </div>
      </div>
    </div>`;
  }
}
