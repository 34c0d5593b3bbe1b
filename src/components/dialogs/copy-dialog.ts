import { html, LitElement, type TemplateResult } from 'lit';
import type { Translator } from '../../text/translator.js';
import { Modal } from './modal.js';
import { properties } from '../dom/properties.js';
import { renderDialog } from './dialog.js';
import { DIALOG_STYLES } from '../controls/styles.js';

/**
 * Shows a text to copy by hand, where the clipboard is out of reach.
 *
 * @fires dialog-close
 */
export class CopyDialog extends LitElement {
  static override styles = DIALOG_STYLES;
  static override properties = properties(['t', 'text']);

  declare t: Translator;
  declare text: string;

  constructor() {
    super();
    new Modal(this);
  }

  #onFocus = ({ target }: Event): void => (target as HTMLTextAreaElement).select();

  override render(): TemplateResult {
    const { t } = this;
    const body = html`<textarea
      readonly
      rows="5"
      dir="auto"
      aria-label=${t('copyThis')}
      .value=${this.text}
      @focus=${this.#onFocus}
    ></textarea>`;
    return renderDialog(this, { t, title: t('copyThis'), body });
  }
}
