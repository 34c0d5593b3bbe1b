import { LitElement, type TemplateResult } from 'lit';
import css from '../../../styles/plain-dialog.css';
import { DIALOG_STYLES } from '../controls/styles.js';
import { properties } from '../dom/properties.js';
import { renderDialog, type DialogContent } from './dialog.js';
import { Modal } from './modal.js';

/** What a plain dialog holds. Its events are fired from `host`. */
export type Draw = (host: Element) => DialogContent;

/**
 * A modal dialog that has no state of its own.
 *
 * @fires dialog-close
 */
export class PlainDialog extends LitElement {
  static override styles = [DIALOG_STYLES, css];
  static override properties = properties(['draw']);

  declare draw: Draw;

  constructor() {
    super();
    new Modal(this);
  }

  override render(): TemplateResult {
    return renderDialog(this, this.draw(this));
  }
}
