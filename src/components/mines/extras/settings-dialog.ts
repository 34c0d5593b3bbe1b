import { html, LitElement, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../../styles/settings-dialog.css';
import { typedNumber } from '../../../model/input.js';
import { LEVEL_NAMES, MOST_LIVES, type Size } from '../../../model/mines/levels.js';
import { START_NAMES } from '../../../model/mines/rules.js';
import { HOLDS, type Preferences } from '../../../model/mines/preferences.js';
import type { BoardOptions, Setup } from '../../../model/mines/setup.js';
import { Modal } from '../../controllers/modal.js';
import { tell } from '../../dom/events.js';
import { properties } from '../../dom/properties.js';
import { renderButton, renderSubmit } from '../../elements/buttons.js';
import { renderDialog } from '../../elements/dialog.js';
import {
  changesTo,
  entryOf,
  FORM_STYLES,
  renderChoice,
  renderLook,
  renderSwitch,
  type Look,
} from '../../elements/fields.js';
import {
  draftOf,
  edited,
  missedRange,
  optionsOf,
  SIZE_FIELDS,
  type Draft,
  type SizeField,
} from './settings-draft.js';
import type { MinesTranslator } from '../types.js';

export type Choices = Look & Preferences;

/** What the player has changed. The rest is left out. */
export type SettingsChange = Partial<Choices> & { board?: BoardOptions };

const LIVES = Array.from({ length: MOST_LIVES + 1 }, (_, lives) => String(lives));

/**
 * The Settings dialog. Nothing changes until Apply.
 *
 * @fires settings-apply - With a `SettingsChange`.
 * @fires dialog-close
 */
export class SettingsDialog extends LitElement {
  static override styles = [FORM_STYLES, unsafeCSS(css)];
  static override properties = properties(
    ['t', 'board', 'custom', 'choices', 'opensOnCustom'],
    ['draft', 'edits'],
  );

  declare t: MinesTranslator;
  declare board: Setup;
  /** The custom size last used. */
  declare custom?: Size;
  declare choices: Choices;
  /** The player has come to choose a size. */
  declare opensOnCustom?: boolean;
  declare private draft: Draft;
  declare private edits?: Partial<Choices>;

  constructor() {
    super();
    new Modal(this);
  }

  #close = (): void => tell(this, 'dialog-close');

  #onInput = (event: Event): void => {
    const [name, value] = entryOf(event);
    if (name in this.draft) this.draft = edited(this.draft, name, value as string, this.custom);
    else this.edits = { ...this.edits, [name]: value };
  };

  #submit = (form: HTMLFormElement): void => {
    const wrong = SIZE_FIELDS.find((field) => missedRange(this.draft, field));
    if (wrong) return form[wrong].focus();
    const board = optionsOf(this.draft);
    const change: SettingsChange = changesTo(this.choices, this.edits ?? {});
    if (JSON.stringify(board) !== JSON.stringify(optionsOf(draftOf(this.board)))) {
      change.board = board;
    }
    this.#close();
    tell(this, 'settings-apply', change);
  };

  override willUpdate(): void {
    const draft = draftOf(this.board);
    this.draft ??= this.opensOnCustom ? edited(draft, 'level', 'custom') : draft;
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
    const choices = { ...this.choices, ...this.edits };
    const [rows, columns, mines] = SIZE_FIELDS.map((field) => typedNumber(draft[field]));
    const fits = !SIZE_FIELDS.some((field) => missedRange(draft, field));
    const body = html`<form @input=${this.#onInput}>
      ${renderChoice('level', t('level'), LEVEL_NAMES, draft.level, t)}
      <div class="sizes">${SIZE_FIELDS.map(this.#renderSize)}</div>
      <p>${fits ? t('density', { share: t.percent(mines / rows / columns) }) : ''}</p>
      ${renderChoice('start', t('start'), START_NAMES, draft.start, t)}
      <p>${t(`${draft.start}Start`)}</p>
      ${renderChoice('lives', t('extraLives'), LIVES, draft.lives, String)}
      <hr />
      ${renderLook(t, choices)}
      ${renderSwitch('clickChords', t('clickChords'), choices.clickChords)}
      ${renderSwitch('questionMarks', t('questionMarks'), choices.questionMarks)}
      ${renderChoice('hold', t('hold'), HOLDS, choices.hold, t)}
      <footer role="none">
        ${renderButton(t('cancel'), this.#close)} ${renderSubmit(t('apply'), this.#submit)}
      </footer>
    </form>`;
    return renderDialog(this, { t, title: t('settings'), body });
  }
}
