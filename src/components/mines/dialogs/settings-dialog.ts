import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../../styles/settings-dialog.css';
import { HOLDS, type Preferences } from '../../../model/mines/preferences.js';
import { Modal } from '../../dialogs/modal.js';
import { tell } from '../../dom/events.js';
import { properties } from '../../dom/properties.js';
import { renderButton, renderSubmit } from '../../controls/buttons.js';
import { renderDialog } from '../../dialogs/dialog.js';
import {
  changesTo,
  entryOf,
  FORM_STYLES,
  renderChoice,
  renderLook,
  renderSwitch,
  type Look,
} from '../../controls/fields.js';
import type { MinesTranslator } from '../types.js';

export type Choices = Look & Preferences;

/** What the player has changed. The rest is left out. */
export type SettingsChange = Partial<Choices>;

/**
 * The player's preferences. Nothing changes until Apply.
 *
 * @fires settings-apply - With a `SettingsChange`.
 * @fires dialog-close
 */
export class SettingsDialog extends LitElement {
  static override styles = [FORM_STYLES, unsafeCSS(css)];
  static override properties = properties(['t', 'choices', 'offersQuickPlay'], ['edits']);

  declare t: MinesTranslator;
  declare choices: Choices;
  declare offersQuickPlay?: boolean;
  declare private edits?: SettingsChange;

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
    tell(this, 'settings-apply', changesTo(this.choices, this.edits ?? {}));
  };

  #renderQuickPlay(isOn: boolean): TemplateResult {
    return html`${renderSwitch('quickPlay', this.t('quickPlay'), isOn)}
      <p>${this.t('quickPlayMeans')}</p>`;
  }

  override render(): TemplateResult {
    const { t } = this;
    const choices = { ...this.choices, ...this.edits };
    const body = html`<form @input=${this.#onInput}>
      ${renderLook(t, choices)}
      ${renderSwitch('clickChords', t('clickChords'), choices.clickChords)}
      ${renderSwitch('questionMarks', t('questionMarks'), choices.questionMarks)}
      ${this.offersQuickPlay ? this.#renderQuickPlay(choices.quickPlay) : nothing}
      ${renderChoice('hold', t('hold'), HOLDS, choices.hold, t)}
      <footer role="none">
        ${renderButton(t('cancel'), this.#close)} ${renderSubmit(t('apply'), this.#submit)}
      </footer>
    </form>`;
    return renderDialog(this, { t, title: t('settings'), body });
  }
}
