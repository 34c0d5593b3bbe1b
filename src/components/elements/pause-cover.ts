import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/pause-cover.css';
import type { Translator } from '../../text/translator.js';
import { tell } from '../dom/events.js';
import { renderButton } from './buttons.js';
import { BUTTON_STYLES } from './styles.js';

/**
 * Stands over a paused board.
 *
 * @fires cover-resume
 */
export class PauseCover extends LitElement {
  static override styles = [BUTTON_STYLES, unsafeCSS(css)];
  static override properties = { t: { attribute: false } };

  declare t: Translator;

  override render(): TemplateResult {
    return html`<p>${this.t('paused')}</p>
      ${renderButton(this.t('resume'), () => tell(this, 'cover-resume'))}`;
  }
}
