import { html, LitElement, nothing, type TemplateResult } from 'lit';
import remarkStyles from '../../../../styles/remark.css';
import css from '../../../../styles/bubble.css';
import { hiddenBy, type Obstacles } from '../../dom/placement.js';
import { renderButton, renderControl } from '../../controls/buttons.js';
import type { Control } from '../../controls/controls.js';
import { BUTTON_STYLES } from '../../controls/styles.js';
import { tell } from '../../dom/events.js';
import { properties } from '../../dom/properties.js';
import { renderRemark } from '../remarks/remark-text.js';
import type { RemarkSequence } from '../remarks/remark-sequence.js';
import type { Remark } from '../remarks/remark.js';

/** The commands that lead on to the next step. */
const STEPS = ['why', 'nextStep'];

/**
 * A remark on the board. It stays in one place for all the steps of a sequence, and so does `Next`,
 * unless it would hide the square that it speaks of there.
 *
 * @fires game-command - With the name of the button that was pressed, or `dismiss`.
 */
export class Bubble extends LitElement {
  static override styles = [BUTTON_STYLES, remarkStyles, css];
  static override properties = properties(['remark', 'sequence', 'offers', 'closer', 'obstacles']);

  declare remark: Remark;
  /** What the remark is a step of. */
  declare sequence?: RemarkSequence;
  /** Buttons beside and under the words. */
  declare offers?: Control[];
  declare closer?: Control;
  /** Finds the square to stand by, as `vital`, and what to keep clear of. */
  declare obstacles?: () => Promise<Obstacles>;

  #placedFor?: RemarkSequence;

  /** It goes from the foot to the head of the frame, or back, if it hides less there. */
  async #place(): Promise<void> {
    const obstacles = await this.obstacles?.();
    if (!obstacles) return;
    const isNew = this.#placedFor !== this.sequence;
    this.#placedFor = this.sequence;
    if (isNew) this.removeAttribute('at-head');
    const hidden = hiddenBy(this, obstacles);
    if (isNew ? !hidden : hidden < Infinity) return;
    this.toggleAttribute('at-head');
    if (hiddenBy(this, obstacles) >= hidden) this.toggleAttribute('at-head');
  }

  /** It may cover a square that the player wants, so a press takes it away, but not one too many on Next. */
  #onClick = ({ target }: Event): void => {
    if (!(target as Element).closest('button,.step')) tell(this, 'game-command', 'dismiss');
  };

  override updated(): void {
    void this.#place();
  }

  #renderOffer = ({ name, label }: Control): TemplateResult =>
    renderButton(label, () => tell(this, 'game-command', name));

  override render(): TemplateResult {
    const { remark, offers = [], closer } = this;
    const step = offers.find(({ name }) => STEPS.includes(name));
    const others = offers.filter((offer) => offer !== step);
    return html`<div class="bubble" data-lenis-prevent @click=${this.#onClick}>
      <div class="words">
        ${renderRemark(remark)}
        ${others.length ? html`<p class="offers">${others.map(this.#renderOffer)}</p>` : nothing}
      </div>
      <div class="keys">
        <div class="step" ?hidden=${!step && !!this.sequence?.isAtStart}>
          ${step && this.#renderOffer(step)}
        </div>
        ${closer && renderControl(this, closer)}
      </div>
    </div>`;
  }
}
