import { html, LitElement, type TemplateResult } from 'lit';
import { isWhole, LAST_GAME, typedNumber } from '../../model/input.js';
import type { Translator } from '../../text/translator.js';
import { Modal } from './modal.js';
import { tell } from '../dom/events.js';
import { properties } from '../dom/properties.js';
import { renderButton, renderSubmit } from '../controls/buttons.js';
import { answer, renderDialog } from './dialog.js';
import { DIALOG_STYLES } from '../controls/styles.js';

/**
 * Asks for a game number until it gets one.
 *
 * @fires game-select - With the number.
 * @fires dialog-close
 */
export class SelectDialog extends LitElement {
  static override styles = DIALOG_STYLES;
  static override properties = properties(['t'], ['isRefused']);

  declare t: Translator;
  declare private isRefused?: boolean;

  constructor() {
    super();
    new Modal(this);
  }

  #submit = (form: HTMLFormElement): void => {
    const field = form.querySelector('input')!;
    const game = typedNumber(field.value);
    if (isWhole(game, 1, LAST_GAME)) return answer(this, 'game-select', game);
    this.isRefused = true;
    field.focus();
    field.select();
  };

  override render(): TemplateResult {
    const { t, isRefused = false } = this;
    const body = html`<form>
      <label>
        ${t('selectLabel')}
        <input
          autocomplete="off"
          inputmode="numeric"
          placeholder="1–${LAST_GAME}"
          aria-invalid=${isRefused}
          aria-describedby="range"
        />
      </label>
      <p id="range" class="problem" role="alert">
        ${isRefused ? t('selectRange', { least: 1, most: LAST_GAME }) : ''}
      </p>
      <footer role="none">
        ${renderButton(t('cancel'), () => tell(this, 'dialog-close'))}
        ${renderSubmit(t('play'), this.#submit)}
      </footer>
    </form>`;
    return renderDialog(this, { t, title: t('selectGame'), body });
  }
}
