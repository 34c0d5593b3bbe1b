import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import css from '../../../../styles/picker-dialog.css';
import { optionsOf } from '../../../model/mines/board-choice.js';
import { tryGrade } from '../../../model/mines/deal.js';
import { LEVEL_NAMES, MOST_LIVES, type Size } from '../../../model/board/levels.js';
import type { Setup } from '../../../model/mines/setup.js';
import { Refusal } from '../../../model/refusal.js';
import { Modal } from '../../dialogs/modal.js';
import { SlicedTask } from '../../host/sliced-task.js';
import { tell } from '../../dom/events.js';
import { properties } from '../../dom/properties.js';
import { renderButton, renderSubmit } from '../../controls/buttons.js';
import { renderDialog } from '../../dialogs/dialog.js';
import { entryOf, FORM_STYLES, renderChoice } from '../../controls/fields.js';
import { KIND_NAMES, type Kind } from '../kinds.js';
import { nameSize } from '../table-names.js';
import type { MinesKey, MinesTranslator } from '../types.js';
import {
  draftOf,
  edited,
  missedRange,
  setupOf,
  SIZE_FIELDS,
  type Draft,
  type SizeField,
} from './picker-draft.js';

const LIVES = Array.from({ length: MOST_LIVES + 1 }, (_, lives) => String(lives));

const MEANINGS: Record<Kind, MinesKey> = {
  fixed: 'fixedStart',
  safe: 'safeStart',
  'safe-square': 'safe-squareStart',
  'no-guess': 'no-guessStart',
  easy: 'easyLogicMeans',
  medium: 'mediumLogicMeans',
  hard: 'hardLogicMeans',
};
const KINDS = Object.keys(MEANINGS) as Kind[];

/**
 * The size and the kind of game, and its extra lives. Nothing changes until Play.
 *
 * @fires board-pick - With the `BoardOptions`.
 * @fires dialog-close
 */
export class PickerDialog extends LitElement {
  static override styles = [FORM_STYLES, unsafeCSS(css)];
  static override properties = properties(
    ['t', 'board', 'isInPlay', 'custom', 'report'],
    ['draft', 'refusal'],
  );

  declare t: MinesTranslator;
  declare board: Setup;
  /** A game on `board` is open, and goes on if the player picks the same again. */
  declare isInPlay?: boolean;
  /** The custom size last used. */
  declare custom?: Size;
  /** Takes a bug. A refusal is shown here. */
  declare report: (error: unknown) => void;
  declare private draft: Draft;
  declare private refusal?: Refusal;

  #trial = new SlicedTask((error) => {
    if (error instanceof Refusal) this.refusal = error;
    else this.report(error);
  }, this);

  constructor() {
    super();
    new Modal(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#trial.cancel();
  }

  get #wrongField(): SizeField | undefined {
    return SIZE_FIELDS.find((field) => missedRange(this.draft, field));
  }

  #close = (): void => tell(this, 'dialog-close');

  #onInput = (event: Event): void => {
    this.#trial.cancel();
    this.refusal = undefined;
    this.draft = edited(this.draft, ...entryOf(event), this.custom);
  };

  #submit = (form: HTMLFormElement): void => {
    if (this.#wrongField) return form[this.#wrongField].focus();
    if (this.#trial.busy) return;
    const setup = setupOf(this.draft);
    const options = optionsOf(setup);
    const isSame = JSON.stringify(options) === JSON.stringify(optionsOf(this.board));
    if (isSame && this.isInPlay) return this.#close();
    this.refusal = undefined;
    this.#trial.run(tryGrade(setup), () => {
      this.#close();
      tell(this, 'board-pick', options);
    });
  };

  override willUpdate(): void {
    this.draft ??= draftOf(this.board);
  }

  #renderSizeField = (field: SizeField): TemplateResult => {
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

  #renderSize(): TemplateResult {
    const { t, draft } = this;
    if (draft.level !== 'custom') return html`<p>${nameSize(t, setupOf(draft))}</p>`;
    const size = this.#wrongField ? undefined : setupOf(draft);
    const share = size && t.percent(size.mines / size.rows / size.columns);
    return html`<div class="sizes">${SIZE_FIELDS.map(this.#renderSizeField)}</div>
      <p>${share && t('density', { share })}</p>`;
  }

  /**
   * Without a `kind`, it is the switch for fair guesses. A press on the kind that is ticked fires no
   * `input`, but is a choice too.
   */
  #renderRule = (kind?: Kind): TemplateResult => {
    const { t, draft } = this;
    const id = kind ?? 'fair';
    return html`<label class="rule">
      <input
        type=${kind ? 'radio' : 'checkbox'}
        name=${kind ? 'kind' : 'isFair'}
        value=${kind ?? nothing}
        aria-labelledby=${id}
        aria-describedby="${id}-means"
        .checked=${kind ? kind === draft.kind : draft.isFair}
        @click=${kind && this.#onInput}
      />
      <b id=${id}>${t(kind ? KIND_NAMES[kind] : 'fairGuesses')}</b>
      <span id="${id}-means">${t(kind ? MEANINGS[kind] : 'fairGuessesMeans')}</span>
    </label>`;
  };

  override render(): TemplateResult {
    const { t, draft, refusal } = this;
    const { progress } = this.#trial;
    const body = html`<form @input=${this.#onInput}>
      ${renderChoice('level', t('size'), LEVEL_NAMES, draft.level, t)} ${this.#renderSize()}
      <fieldset class="kinds">
        <legend>${t('table')}</legend>
        ${KINDS.map(this.#renderRule)}
      </fieldset>
      ${this.#renderRule()}
      <div class="lives">${renderChoice('lives', t('extraLives'), LIVES, draft.lives, String)}</div>
      <footer role="none">
        <p class="problem" role="alert">${refusal && t.refusal(refusal)}</p>
        <small>${progress === undefined ? '' : t('working', { share: t.percent(progress) })}</small>
        ${renderButton(t('cancel'), this.#close)} ${renderSubmit(t('play'), this.#submit)}
      </footer>
    </form>`;
    return renderDialog(this, { t, title: t('chooseGame'), body });
  }
}
