import { html, LitElement, type TemplateResult } from 'lit';
import { Modal } from '../../dialogs/modal.js';
import { properties } from '../../dom/properties.js';
import { renderDialog } from '../../dialogs/dialog.js';
import { DIALOG_STYLES } from '../../controls/styles.js';
import type { MinesTranslator } from '../types.js';

/**
 * Holds the figures of a replay.
 *
 * @slot figures - The table.
 *
 * @fires dialog-close
 */
export class FiguresDialog extends LitElement {
  static override styles = DIALOG_STYLES;
  static override properties = properties(['t']);

  declare t: MinesTranslator;

  constructor() {
    super();
    new Modal(this);
  }

  override render(): TemplateResult {
    return renderDialog(this, {
      t: this.t,
      title: this.t('figures'),
      body: html`<slot name="figures"></slot>`,
    });
  }
}
