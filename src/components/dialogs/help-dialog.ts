import { html, LitElement, type TemplateResult } from 'lit';
import css from '../../../styles/help-dialog.css';
import type { Translator } from '../../text/translator.js';
import { Modal } from './modal.js';
import { accessKeyName } from '../dom/access-key-name.js';
import { properties } from '../dom/properties.js';
import type { Control } from '../controls/controls.js';
import { renderDialog } from './dialog.js';
import { DIALOG_STYLES } from '../controls/styles.js';

export type KeyLine = [keys: string, meaning: string];

/** What a game says of itself. */
export interface Help {
  rules: string[];
  /** The keys of its board, beside the arrows. */
  keys: KeyLine[];
}

function keyLinesOf({ keys, accessKey, label }: Control): KeyLine[] {
  if (accessKey) return [[accessKeyName(accessKey.toUpperCase()), label]];
  return keys ? [[keys.join(', ').toUpperCase(), label]] : [];
}

/**
 * The rules of a game, and its keys.
 *
 * @slot - Pictures, between the rules and the keys.
 *
 * @fires dialog-close
 */
export class HelpDialog extends LitElement {
  static override styles = [DIALOG_STYLES, css];
  static override properties = properties(['t', 'help', 'controls']);

  declare t: Translator;
  declare help: Help;
  /** Those with a key or an access key are listed. */
  declare controls: Control[];

  constructor() {
    super();
    new Modal(this);
  }

  override render(): TemplateResult {
    const { t, help } = this;
    const lines = [['← ↑ ↓ →', t('keyMove')], ...help.keys, ...this.controls.flatMap(keyLinesOf)];
    const body = html`${help.rules.map((rule) => html`<p>${rule}</p>`)}
      <slot></slot>
      <h3>${t('keys')}</h3>
      <ul class="keys">
        ${lines.map(([keys, meaning]) => html`<li><kbd dir="auto">${keys}</kbd> ${meaning}</li>`)}
      </ul>`;
    return renderDialog(this, { t, title: t('help'), body });
  }
}
