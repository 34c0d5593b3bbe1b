import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../styles/settings-dialog.css';
import { typedNumber } from '../../model/input.js';
import { LEVEL_NAMES, MOST_LIVES, START_NAMES } from '../../model/mines/levels.js';
import type { BoardOptions, Setup } from '../../model/mines/setup.js';
import { Modal } from '../controllers/modal.js';
import { THEMES, type Theme } from '../controllers/theme.js';
import { tell } from '../dom/events.js';
import { renderButton, renderSubmit } from '../elements/buttons.js';
import { renderDialog } from '../elements/dialog.js';
import { DIALOG_STYLES } from '../elements/styles.js';
import {
  draftOf,
  edited,
  missedRange,
  optionsOf,
  SIZE_FIELDS,
  type Draft,
  type SizeField,
} from './settings-draft.js';
import type { MinesKey, MinesTranslator } from './types.js';

/** What the player has changed. The rest is left out. */
export interface SettingsChange {
  board?: BoardOptions;
  theme?: Theme;
}

const LIVES = Array.from({ length: MOST_LIVES + 1 }, (_, lives) => String(lives));

/**
 * The Settings dialog. Nothing changes until Apply.
 *
 * @fires settings-apply - With a `SettingsChange`.
 * @fires dialog-close
 */
export class SettingsDialog extends LitElement {
  static override styles = [DIALOG_STYLES, unsafeCSS(css)];
  static override properties = {
    t: { attribute: false },
    board: { attribute: false },
    theme: { attribute: false },
    draft: { state: true },
    chosenTheme: { state: true },
  };

  declare t: MinesTranslator;
  declare board: Setup;
  declare theme: Theme;
  declare private draft: Draft;
  declare private chosenTheme: Theme;

  constructor() {
    super();
    new Modal(this);
  }

  #close = (): void => tell(this, 'dialog-close');

  #onInput = ({ target }: Event): void => {
    const { name, value } = target as HTMLInputElement;
    if (name === 'theme') this.chosenTheme = value as Theme;
    else this.draft = edited(this.draft, name, value);
  };

  #submit = (form: HTMLFormElement): void => {
    const wrong = SIZE_FIELDS.find((field) => missedRange(this.draft, field));
    if (wrong) return form[wrong].focus();
    const board = optionsOf(this.draft);
    const change: SettingsChange = {};
    if (JSON.stringify(board) !== JSON.stringify(optionsOf(draftOf(this.board)))) {
      change.board = board;
    }
    if (this.chosenTheme !== this.theme) change.theme = this.chosenTheme;
    this.#close();
    tell(this, 'settings-apply', change);
  };

  override willUpdate(): void {
    this.draft ??= draftOf(this.board);
    this.chosenTheme ??= this.theme;
  }

  #renderChoice(
    name: string,
    legend: MinesKey,
    values: readonly string[],
    chosen: string,
  ): TemplateResult {
    return html`<fieldset>
      <legend>${this.t(legend)}</legend>
      ${values.map(
        (value) =>
          html`<label>
            <input type="radio" name=${name} value=${value} .checked=${value === chosen} />
            ${name === 'lives' ? value : this.t(value as MinesKey)}
          </label>`,
      )}
    </fieldset>`;
  }

  #renderSize = (field: SizeField): TemplateResult => {
    const range = missedRange(this.draft, field);
    return html`<div>
      <label>
        ${this.t(field)}
        <input
          name=${field}
          inputmode="numeric"
          autocomplete="off"
          aria-invalid=${!!range}
          aria-describedby="${field}-range"
          .value=${this.draft[field]}
        />
      </label>
      <p id="${field}-range" class="problem">${range && this.t('selectRange', range)}</p>
    </div>`;
  };

  override render(): TemplateResult {
    const { t, draft } = this;
    const [rows, columns, mines] = SIZE_FIELDS.map((field) => typedNumber(draft[field]));
    const fits = !SIZE_FIELDS.some((field) => missedRange(draft, field));
    const body = html`<form class="settings" @input=${this.#onInput}>
      ${this.#renderChoice('level', 'level', LEVEL_NAMES, draft.level)}
      <div class="sizes">${SIZE_FIELDS.map(this.#renderSize)}</div>
      <p>${fits ? t('density', { share: t.percent(mines / rows / columns) }) : ''}</p>
      ${this.#renderChoice('start', 'start', START_NAMES, draft.start)}
      <p>${t(`${draft.start}Start`)}</p>
      ${this.#renderChoice('lives', 'extraLives', LIVES, draft.lives)}
      ${this.#renderChoice('theme', 'theme', THEMES, this.chosenTheme)}
      <footer>
        ${renderButton(t('cancel'), this.#close)} ${renderSubmit(t('apply'), this.#submit)}
      </footer>
    </form>`;
    return renderDialog(this, { t, title: t('settings'), body });
  }
}
