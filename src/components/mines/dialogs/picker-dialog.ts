import { html, LitElement, type TemplateResult } from 'lit';
import css from '../../../../styles/picker-dialog.css';
import { optionsOf } from '../../../model/mines/board-choice.js';
import { tryGrade } from '../../../model/mines/deal.js';
import {
  LEVEL_NAMES,
  LEVELS,
  MOST_LIVES,
  type Level,
  type Size,
} from '../../../model/board/levels.js';
import { LOGIC_NAMES } from '../../../model/board/rules.js';
import type { Setup } from '../../../model/mines/setup.js';
import { tableOf } from '../../../model/mines/tables.js';
import { Refusal } from '../../../model/refusal.js';
import { Modal } from '../../dialogs/modal.js';
import { SlicedTask } from '../../host/sliced-task.js';
import { tell } from '../../dom/events.js';
import { properties } from '../../dom/properties.js';
import { renderSubmit } from '../../controls/buttons.js';
import { renderDialog } from '../../dialogs/dialog.js';
import { entryOf, FORM_STYLES, renderChoice, renderSwitch } from '../../controls/fields.js';
import type { MinesTranslator } from '../types.js';
import {
  draftOf,
  edited,
  FIRST_CLICKS,
  firstClickOf,
  missedRange,
  setupOf,
  SIZE_FIELDS,
  type Draft,
  type SizeField,
} from './picker-draft.js';
import { renderSizeCard } from './size-card.js';

const LIVES = Array.from({ length: MOST_LIVES + 1 }, (_, lives) => String(lives));

/**
 * The size and the kind of game, and its extra lives. Nothing changes until Play.
 *
 * @fires board-pick - With the `BoardOptions`.
 * @fires dialog-close
 */
export class PickerDialog extends LitElement {
  static override styles = [FORM_STYLES, css];
  static override properties = properties(
    ['t', 'board', 'isInPlay', 'custom', 'readBest', 'report'],
    ['draft', 'refusal', 'bestTimes'],
  );

  declare t: MinesTranslator;
  declare board: Setup;
  /** A game on `board` is open, and goes on if the player picks the same again. */
  declare isInPlay?: boolean;
  /** The custom size last used. */
  declare custom?: Size;
  /** The best time of a table, in milliseconds. */
  declare readBest: (table: string) => Promise<number | undefined>;
  /** Takes a bug. A refusal is shown here. */
  declare report: (error: unknown) => void;
  declare private draft: Draft;
  declare private refusal?: Refusal;
  /** By table. */
  declare private bestTimes?: Record<string, number | undefined>;

  #askedFor = new Set<string>();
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

  /** With the rules that are chosen. It comes a moment after it is first asked for. */
  #bestAt(level: Level): number | undefined {
    const table = tableOf(setupOf({ ...this.draft, level }));
    if (!this.#askedFor.has(table)) {
      this.#askedFor.add(table);
      this.readBest(table).then(
        (ms) => (this.bestTimes = { ...this.bestTimes, [table]: ms }),
        this.report,
      );
    }
    return this.bestTimes?.[table];
  }

  #renderLevel = (level: Level): TemplateResult =>
    level === 'custom'
      ? renderSizeCard(this.t, level, this.draft.level, this.custom)
      : renderSizeCard(this.t, level, this.draft.level, LEVELS[level], this.#bestAt(level));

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

  #renderCustom(): TemplateResult {
    const size = this.#wrongField ? undefined : setupOf(this.draft);
    const share = size && this.t.percent(size.mines / size.rows / size.columns);
    return html`<div class="sizes">
      ${SIZE_FIELDS.map(this.#renderSizeField)}
      <small>${share && this.t('density', { share })}</small>
    </div>`;
  }

  #renderNoGuessing(): TemplateResult {
    const { t, draft } = this;
    const grade = draft.isNoGuess ? draft.logic : undefined;
    // All are laid out in one place, so that another grade moves nothing.
    const meanings = LOGIC_NAMES.map(
      (logic) =>
        html`<span aria-hidden=${logic !== (grade ?? 'any')}>${t(`${logic}LogicMeans`)}</span>`,
    );
    return html`<div class="guessing">
      ${renderSwitch('isNoGuess', t('no-guess'), draft.isNoGuess, meanings)}
      ${renderChoice('logic', t('no-guess'), LOGIC_NAMES, grade, (logic) => t(`${logic}Grade`))}
    </div>`;
  }

  #renderMore(): TemplateResult {
    const { t, draft } = this;
    const { start, isFair, lives } = draftOf(this.board);
    const firstClick = firstClickOf(draft);
    return html`<details ?open=${!!start || isFair || lives !== '0'}>
      <summary>${t('moreOptions')}</summary>
      <div class="fields">
        ${renderChoice('start', t('firstClick'), FIRST_CLICKS, firstClick, (each) => t(`${each}Start`))}
        ${renderSwitch('isFair', t('fairGuesses'), draft.isFair, t('fairGuessesMeans'))}
        ${renderChoice('lives', t('extraLives'), LIVES, draft.lives, String)}
      </div>
    </details>`;
  }

  override render(): TemplateResult {
    const { t, draft, refusal } = this;
    const { progress } = this.#trial;
    const body = html`<form @input=${this.#onInput}>
      <div class="levels" role="radiogroup" aria-label=${t('size')}>
        ${LEVEL_NAMES.map(this.#renderLevel)}
      </div>
      ${draft.level === 'custom' ? this.#renderCustom() : ''} ${this.#renderNoGuessing()}
      ${this.#renderMore()}
      <footer role="none">
        <p class="problem" role="alert">${refusal && t.refusal(refusal)}</p>
        <small>${progress === undefined ? '' : t('working', { share: t.percent(progress) })}</small>
        ${renderSubmit(t('play'), this.#submit)}
      </footer>
    </form>`;
    return renderDialog(this, { t, title: t('chooseGame'), body });
  }
}
