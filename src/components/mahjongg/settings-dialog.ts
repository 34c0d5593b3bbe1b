import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/mahjongg-settings.css';
import { Modal } from '../dialogs/modal.js';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import { renderButton, renderSubmit } from '../controls/buttons.js';
import { renderDialog } from '../dialogs/dialog.js';
import {
  changesTo,
  entryOf,
  FORM_STYLES,
  renderLook,
  renderSwitch,
  type Look,
} from '../controls/fields.js';
import type { MahjonggTranslator } from './types.js';

export interface TileLook extends Look {
  dimsBlocked: boolean;
}

/**
 * Mahjongg's Settings. Nothing changes until Apply.
 *
 * @fires settings-apply - With what was changed of the `TileLook`.
 * @fires dialog-close
 */
export class MahjonggSettings extends LitElement {
  static override styles = [FORM_STYLES, unsafeCSS(css)];
  static override properties = properties(['t', 'look'], ['edits']);

  declare t: MahjonggTranslator;
  declare look: TileLook;
  declare private edits?: Partial<TileLook>;

  constructor() {
    super();
    new Modal(this);
  }

  #close = (): void => tell(this, 'dialog-close');

  #onInput = (event: Event): void => {
    const [name, value] = entryOf(event);
    this.edits = { ...this.edits, [name]: value };
  };

  #submit = (): void => {
    this.#close();
    tell(this, 'settings-apply', changesTo(this.look, this.edits ?? {}));
  };

  override render(): TemplateResult {
    const { t } = this;
    const look = { ...this.look, ...this.edits };
    const body = html`<form @input=${this.#onInput}>
      ${renderLook(t, look)} ${renderSwitch('dimsBlocked', t('dimBlocked'), look.dimsBlocked)}
      <footer role="none">
        ${renderButton(t('cancel'), this.#close)} ${renderSubmit(t('apply'), this.#submit)}
      </footer>
    </form>`;
    return renderDialog(this, { t, title: t('settings'), body });
  }
}
