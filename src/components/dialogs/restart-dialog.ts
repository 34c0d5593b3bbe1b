import { html, LitElement, type TemplateResult } from 'lit';
import { dayText } from '../../text/daily-name.js';
import type { Translator } from '../../text/translator.js';
import { Modal } from './modal.js';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import { renderButton } from '../controls/buttons.js';
import { renderDialog } from './dialog.js';
import { DIALOG_STYLES } from '../controls/styles.js';

/**
 * Warns that a restart costs the day's try.
 *
 * @fires restart-confirm
 * @fires dialog-close
 */
export class RestartDialog extends LitElement {
  static override styles = DIALOG_STYLES;
  static override properties = properties(['t', 'day']);

  declare t: Translator;
  /** The board's day, as YYYY-MM-DD, if that is not today. */
  declare day?: string;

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
    const { t, day } = this;
    const warning = day ? t('restartWarningDay', { day: dayText(t, day) }) : t('restartWarning');
    const body = html`<p>${warning}</p>
      <footer role="none">
        ${renderButton(t('cancel'), this.#close)} ${renderButton(t('restart'), this.#confirm)}
      </footer>`;
    return renderDialog(this, { t, title: t('restart'), body });
  }
}
