import { LitElement, type TemplateResult } from 'lit';
import css from '../../../styles/plain-dialog.css';
import type { Translator } from '../../text/translator.js';
import { DIALOG_STYLES } from '../controls/styles.js';
import { properties } from '../dom/properties.js';
import { renderDialog } from './dialog.js';
import { Modal } from './modal.js';

/** Gives the body of a plain dialog. Its events are fired from `host`. */
export type Draw = (host: Element) => TemplateResult;

/**
 * A modal dialog that has no state of its own.
 *
 * @fires dialog-close
 */
export class PlainDialog extends LitElement {
  static override styles = [DIALOG_STYLES, css];
  static override properties = properties(['t', 'heading', 'draw']);

  declare t: Translator;
  declare heading: string;
  declare draw: Draw;

  constructor() {
    super();
    new Modal(this);
  }

  override render(): TemplateResult {
    return renderDialog(this, { t: this.t, title: this.heading, body: this.draw(this) });
  }
}
