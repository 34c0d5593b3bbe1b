import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/restart-dialog.css';
import type { Translator } from '../../text/translator.js';
import { Modal } from '../controllers/modal.js';
import { tell } from '../dom/events.js';
import { renderButton } from './buttons.js';
import { renderDialog } from './dialog.js';
import { DIALOG_STYLES } from './styles.js';

/**
 * Warns that a restart costs the day's try.
 *
 * @fires restart-confirm
 * @fires dialog-close
 */
export class RestartDialog extends LitElement {
  static override styles = [DIALOG_STYLES, unsafeCSS(css)];
  static override properties = { t: { attribute: false } };

  declare t: Translator;

  constructor() {
    super();
    new Modal(this);
  }

  #close = (): void => tell(this, 'dialog-close');

  #confirm = (): void => {
    this.#close();
    tell(this, 'restart-confirm');
  };

  override render(): TemplateResult {
    const { t } = this;
    const body = html`<p>${t('restartWarning')}</p>
      <footer role="none">
        ${renderButton(t('cancel'), this.#close)} ${renderButton(t('restart'), this.#confirm)}
      </footer>`;
    return renderDialog(this, { t, title: t('restart'), body });
  }
}
