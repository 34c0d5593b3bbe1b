import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/status-line.css';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import type { Control } from '../controls/controls.js';
import type { Fit } from './fit.js';
import { DOWN_ICON, icon } from '../controls/icons.js';
import { renderReadings, type Reading } from '../controls/readings.js';
import { renderSegments } from './segments.js';
import { BUTTON_STYLES } from '../controls/styles.js';

/** A name of so many characters never wraps. */
const SHORT_NAME = 11;

/**
 * The name of the board, and its counters.
 *
 * @slot - The classic theme's face, between the counters.
 *
 * @fires game-command - With the name of the `picker`.
 */
export class StatusLine extends LitElement {
  static override styles = [BUTTON_STYLES, unsafeCSS(css)];
  static override properties = properties(['readings', 'picker', 'fit', 'hasSegments']);

  declare readings: Reading[];
  /** What a press on the title does. */
  declare picker?: Control;
  declare fit?: Fit;
  /** The counters have seven-segment digits. */
  declare hasSegments?: boolean;

  #renderPicker({ name, label }: Control): TemplateResult {
    const press = (): void => tell(this, 'game-command', name);
    return html`<button type="button" aria-haspopup="dialog" aria-label=${label} @click=${press}>
      ${icon(DOWN_ICON)}
    </button>`;
  }

  override render(): TemplateResult {
    const { picker, fit, hasSegments } = this;
    const ofKind = (wanted?: string): Reading[] =>
      this.readings.filter(([, , kind]) => kind === wanted);
    const title = ofKind('title')[0]?.[1];
    const subtitle = ofKind('subtitle')[0]?.[1];
    const looks = `${fit?.arrangement} ${fit?.isSmall ? 'small' : ''} ${hasSegments ? 'classic' : ''}`;
    return html`<div class="line ${looks} ${subtitle ? 'subtitled' : ''}">
      <div class="name ${picker ? 'picks' : ''} ${`${title}`.length > SHORT_NAME ? 'long' : ''}">
        ${renderReadings(ofKind('title'))}${subtitle ? html`<p class="subtitle">${subtitle}</p>` : nothing}
        ${picker ? this.#renderPicker(picker) : nothing}
      </div>
      <div class="plain">${ofKind().length ? renderReadings(ofKind()) : nothing}</div>
      <div class="counters">
        <slot></slot>${renderReadings(ofKind('counter'), hasSegments ? renderSegments : undefined)}
      </div>
    </div>`;
  }
}
