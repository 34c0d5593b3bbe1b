import { html, LitElement, type TemplateResult } from 'lit';
import css from '../../../styles/notice.css';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import { renderButton } from '../controls/buttons.js';
import type { Offer } from '../controls/controls.js';
import { BUTTON_STYLES } from '../controls/styles.js';

/**
 * The line of text under the board, and the game's one live region.
 *
 * @fires game-command - With the name of the offer that was taken.
 */
export class Notice extends LitElement {
  static override styles = [BUTTON_STYLES, css];
  static override properties = properties(['news', 'tip', 'line', 'offer', 'spoken', 'silent']);

  declare news?: string;
  /** Stands in while there is no news. */
  declare tip?: string | number;
  /** A piece that stands in for the tip, unless that goes with an offer. */
  declare line?: unknown;
  declare offer?: Offer;
  declare spoken?: string;
  /** Nothing shows, but screen readers still hear. */
  declare silent?: boolean;

  override willUpdate(): void {
    this.toggleAttribute('has-news', !!this.news);
    this.toggleAttribute('has-offer', !!this.offer);
    this.toggleAttribute('has-line', !!this.line);
  }

  override render(): TemplateResult {
    const { news, offer } = this;
    const line = !news && !offer && this.line;
    return html`<div class="notice ${line ? 'line' : ''}" ?hidden=${this.silent}>
        ${line || html`<span dir="auto">${news || this.tip}</span>`}
        ${offer && renderButton(offer.label, () => tell(this, 'game-command', offer.name))}
      </div>
      <div class="unseen" role="status" aria-live="polite">${this.spoken}</div>`;
  }
}
