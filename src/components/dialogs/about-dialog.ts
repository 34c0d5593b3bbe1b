import { html, LitElement, type TemplateResult } from 'lit';
import type { Translator } from '../../text/translator.js';
import { Modal } from './modal.js';
import { properties } from '../dom/properties.js';
import { renderDialog } from './dialog.js';
import { DIALOG_STYLES } from '../controls/styles.js';

/**
 * Shows the version, and which board is in play.
 *
 * @fires dialog-close
 */
export class AboutDialog extends LitElement {
  static override styles = DIALOG_STYLES;
  static override properties = properties(['t', 'product', 'board']);

  declare t: Translator;
  declare product: string;
  /** Such as "Game 42". */
  declare board: string;

  constructor() {
    super();
    new Modal(this);
  }

  override render(): TemplateResult {
    const { t } = this;
    const body = html`<p><b>${this.product}</b> · ${t('version', { version: VERSION })}</p>
      <p>${this.board}</p>`;
    return renderDialog(this, { t, title: t('about'), body });
  }
}
