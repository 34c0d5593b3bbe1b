import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/bubble.css';
import { placeBeside, type Obstacles } from '../dom/placement.js';
import { renderButton, renderControl } from '../elements/buttons.js';
import type { Control } from '../elements/controls.js';
import { BUTTON_STYLES } from '../elements/styles.js';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import { REMARK_STYLES, renderRemark } from './remarks/remark-text.js';
import type { RemarkSequence } from './remarks/remark-sequence.js';
import type { Remark } from './remarks/remark.js';

/**
 * A remark, next to the square that it speaks of.
 *
 * @fires game-command - With the name of the button that was pressed, or `dismiss`.
 */
export class Bubble extends LitElement {
  static override styles = [BUTTON_STYLES, REMARK_STYLES, unsafeCSS(css)];
  static override properties = properties(['remark', 'sequence', 'offers', 'closer', 'obstacles']);

  declare remark: Remark;
  /** What the remark is a step of. */
  declare sequence?: RemarkSequence;
  /** Buttons under the words. */
  declare offers?: Control[];
  declare closer?: Control;
  /** Finds the square to stand by, as `vital`, and what to keep clear of. */
  declare obstacles?: () => Promise<Obstacles>;

  place = async (): Promise<void> => {
    const obstacles = await this.obstacles?.();
    const bubble = this.renderRoot.querySelector('div');
    if (obstacles && bubble && this.isConnected) placeBeside(bubble, this, obstacles);
  };

  /** It may cover a square that the player wants, so a press anywhere on it takes it away. */
  #onClick = ({ target }: Event): void => {
    if (!(target as Element).closest('button')) tell(this, 'game-command', 'dismiss');
  };

  override updated(): void {
    void this.place();
  }

  override render(): TemplateResult {
    const { remark, offers = [], closer } = this;
    const renderOffer = ({ name, label }: Control): TemplateResult =>
      renderButton(label, () => tell(this, 'game-command', name));
    return html`<div class="bubble" @click=${this.#onClick}>
      ${closer && renderControl(this, closer)} ${renderRemark(remark)}
      ${offers.length ? html`<p class="offers">${offers.map(renderOffer)}</p>` : nothing}
    </div>`;
  }
}
