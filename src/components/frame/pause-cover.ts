import { html, LitElement, type TemplateResult } from 'lit';
import css from '../../../styles/pause-cover.css';
import type { Translator } from '../../text/translator.js';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import { BUTTON_STYLES } from '../controls/styles.js';

/**
 * Covers a paused board. A press anywhere on it resumes, and reaches no square.
 *
 * @fires cover-resume
 */
export class PauseCover extends LitElement {
  static override styles = [BUTTON_STYLES, css];
  static override properties = properties(['t']);

  declare t: Translator;

  override render(): TemplateResult {
    return html`<div class="cover" @click=${() => tell(this, 'cover-resume')}>
      <div class="card">
        <p>${this.t('paused')}</p>
        <button class="primary">${this.t('resume')}</button>
      </div>
    </div>`;
  }
}
