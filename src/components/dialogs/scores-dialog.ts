import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import css from '../../../styles/scores-dialog.css';
import { csvText } from '../../model/records/record-files.js';
import type { Score } from '../../model/records/score.js';
import type { Deletion, TableListing } from '../../model/records/score-store.js';
import { isDaily, type Streaks } from '../../model/records/statistics.js';
import { dateText, timeText } from '../../model/time-text.js';
import { storageProblem, type StorageProblem } from '../../model/storage/problems.js';
import { noonOf } from '../../text/daily-name.js';
import type { Translator } from '../../text/translator.js';
import { Modal } from './modal.js';
import { tell } from '../dom/events.js';
import { hasFocus } from '../dom/focus.js';
import { plainKey, takeKey } from '../dom/grid-keys.js';
import { nextTask } from '../dom/next-task.js';
import { properties } from '../dom/properties.js';
import { renderButton, renderIconButton, renderSubmit } from '../controls/buttons.js';
import { UNDO_TEXTS } from '../controls/controls.js';
import { renderDialog } from './dialog.js';
import { DELETE_ICON, PENCIL_ICON, icon, PLAY_ICON } from '../controls/icons.js';
import { nameIn, renderNameField } from './name-field.js';
import { renderReadings, type Figure } from '../controls/readings.js';
import { statisticsReadings } from './statistics-view.js';
import { DIALOG_STYLES } from '../controls/styles.js';

const PAGE = 50;
/** So many rows are added in each frame, so that thousands of times open without a stall. */
const ROWS_AT_ONCE = 5;
/** So many of a game's figures always show. The others unfold. */
const MAIN_FIGURES = 2;

/** What the player is in the middle of. With a score, they are naming it. */
type Step = Score | 'clearing' | 'copying';

export type TextFile = [name: string, text: string, type: string];

/** What came of the last thing that was done. */
export interface Answer {
  text: string;
  /** Of a file that may not have been saved, for the player to copy. */
  fileText?: string;
}

/**
 * Saved times and statistics. It is open while it has a `listing`.
 *
 * @slot - A game's own charts.
 * @slot views - A game's own list, with the switch between it and the times.
 *
 * @fires dialog-close
 * @fires scores-table - With the table to list.
 * @fires scores-remove - With one score, or with none for all records.
 * @fires scores-name - With the score and its name.
 * @fires scores-undo
 * @fires scores-export
 * @fires scores-save - With a `TextFile` to download.
 * @fires scores-import - With the chosen file.
 * @fires scores-replay - With the score to watch.
 */
export class ScoresDialog extends LitElement {
  static override styles = [DIALOG_STYLES, css];
  static override properties = properties(
    [
      't',
      'listing',
      'dailyStreaks',
      'fileName',
      'nameTable',
      'figures',
      'canReplay',
      'hidesTimes',
      'newId',
      'message',
      'deletion',
    ],
    ['rowsShown', 'rowsDrawn', 'showsFigures', 'step', 'isOpen'],
  );

  declare t: Translator;
  declare listing?: TableListing;
  declare dailyStreaks?: Streaks;
  /** How the name of the CSV file starts. */
  declare fileName: string;
  declare nameTable: (table: string) => string;
  declare figures?: (score: Partial<Score>) => Figure[];
  declare canReplay?: boolean;
  declare hidesTimes?: boolean;
  /** The score to mark as new. */
  declare newId?: string;
  declare message?: Answer;
  /** What can still be brought back. */
  declare deletion?: Deletion['kind'];
  declare private rowsShown: number;
  declare private rowsDrawn: number;
  declare private showsFigures?: boolean;
  declare private step?: Step;
  declare private isOpen?: boolean;

  #opening?: Promise<void>;
  #frame = 0;

  constructor() {
    super();
    new Modal(this, () => !!this.isOpen);
    // On its way in, because the dialog keeps its keys to itself.
    this.addEventListener('keydown', this.#onKey, true);
  }

  #onKey = (event: KeyboardEvent): void => {
    const key = event.isComposing ? '' : plainKey(event);
    const isUndo = key === 'z' && !!this.deletion && !this.step;
    if (!isUndo && !(key === 'escape' && this.step)) return;
    takeKey(event);
    if (event.repeat) return;
    if (isUndo) tell(this, 'scores-undo');
    else this.step = undefined;
  };

  #onFile = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.files![0]) tell(this, 'scores-import', field.files![0]);
    field.value = '';
  };

  #exportCsv = (): void => {
    const { t, figures } = this;
    const names = figures?.({}).map(([name]) => name) ?? [];
    const rows = this.listing!.ranking.map((score, index) => [
      index + 1,
      score.name,
      score.elapsedMs / 1000,
      score.boardDay ?? score.game ?? '',
      dateText(new Date(score.date)),
      +score.assisted,
      ...(figures?.(score).map(([, value]) => value) ?? []),
    ]);
    const head = ['#', t('name'), `${t('time')} (s)`, t('game'), t('date'), t('assisted')];
    const text = csvText([[...head, ...names], ...rows]);
    tell(this, 'scores-save', [`${this.fileName}-scores.csv`, text, 'text/csv']);
  };

  get #boardHead(): string {
    return this.t(isDaily(this.listing!.table) ? 'daily' : 'game');
  }

  #figuresOf(score: Partial<Score>): Figure[] {
    return this.figures?.(score).slice(0, this.showsFigures ? undefined : MAIN_FIGURES) ?? [];
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#opening;
    return super.getUpdateComplete();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('listing')) return;
    // To open, the browser restyles the whole board. That must not add to the first drawing.
    if (!this.listing) this.isOpen = false;
    else if (!this.isOpen)
      this.#opening = nextTask().then(() => void (this.isOpen = !!this.listing));
    if (changed.get('listing')?.table === this.listing?.table) return;
    this.step = undefined;
    this.rowsShown = PAGE;
    this.rowsDrawn = ROWS_AT_ONCE;
  }

  /** What was pressed may have gone, and have taken the focus with it. */
  #keepFocus(before?: Step): void {
    const row = typeof before === 'object' && `[data-id="${before.id}"]`;
    if ([this, ...this.children].some(hasFocus) && before === this.step) return;
    const [wanted] = ['form input,textarea', row, '.question button', 'select', 'button'].flatMap(
      (selector) => (selector && this.renderRoot.querySelector<HTMLElement>(selector)) || [],
    );
    wanted.focus();
    (wanted as HTMLInputElement).select?.();
  }

  override updated(changed: PropertyValues): void {
    if (!this.listing || !this.isOpen) return;
    this.#keepFocus(changed.has('step') ? changed.get('step') : this.step);
    if (this.rowsDrawn >= Math.min(this.rowsShown, this.listing.ranking.length)) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => (this.rowsDrawn += ROWS_AT_ONCE));
  }

  #renderNaming(score: Score): TemplateResult {
    const { t } = this;
    const save = (form: HTMLFormElement): void => {
      this.step = undefined;
      tell(this, 'scores-name', [score, nameIn(form)]);
    };
    return html`<tr>
      <td colspan=${6 + this.#figuresOf(score).length}>
        <form>
          <b>${timeText(score.elapsedMs)}</b>
          ${renderNameField(score.name, t('name'))} ${renderSubmit(t('save'), save)}
        </form>
      </td>
    </tr>`;
  }

  #renderRow(score: Score, rank: number): TemplateResult {
    const { t, step } = this;
    if (typeof step === 'object' && step.id === score.id) return this.#renderNaming(score);
    const time = timeText(score.elapsedMs);
    const action = (label: string, path: string, type: string): TemplateResult =>
      renderIconButton({ label: `${label} ${time}`, icon: path }, () => tell(this, type, score));
    const isNew = score.id === this.newId;
    return html`<tr aria-current=${isNew || nothing}>
      <td>${rank + 1}</td>
      <td class="name">
        <button
          data-id=${score.id}
          aria-label="${score.name} ${t('nameTime', { time })}"
          @click=${() => (this.step = score)}
        >
          <bdi translate="no">${score.name || '–'}</bdi>${icon(PENCIL_ICON)}
        </button>
        ${isNew ? html`<small>${t('newEntry')}</small>` : ''}
        ${score.assisted ? html`<small>${t('assisted')}</small>` : ''}
      </td>
      <td><b>${time}</b></td>
      ${this.#figuresOf(score).map(([name, value]) => html`<td data-name=${name}>${value}</td>`)}
      <td data-name=${this.#boardHead}>
        ${score.boardDay ? t.date(noonOf(score.boardDay)) : (score.game ?? '–')}
      </td>
      <td data-name>${t.date(score.date)}</td>
      <td class="actions">
        ${score.replay && this.canReplay ? action(t('replay'), PLAY_ICON, 'scores-replay') : ''}
        ${action(t('delete'), DELETE_ICON, 'scores-remove')}
      </td>
    </tr>`;
  }

  #renderTimes(ranking: Score[]): TemplateResult {
    const { t, rowsShown } = this;
    const names = this.#figuresOf({}).map(([name]) => name);
    const heads = ['#', t('name'), t('time'), ...names, this.#boardHead, t('date')];
    const ranks = [...ranking.slice(0, Math.min(rowsShown, this.rowsDrawn)).keys()];
    const rankOfNew = ranking.findIndex(({ id }) => id === this.newId);
    if (rankOfNew >= ranks.length) ranks.push(rankOfNew);
    // By id, so that a deleted time takes its own button with it.
    const rows = ranks.map((rank) =>
      guard([rank, ranking, t, this.showsFigures, this.step], () =>
        keyed(ranking[rank].id, this.#renderRow(ranking[rank], rank)),
      ),
    );
    const showMore = (): void => void (this.rowsShown += 2 * PAGE);
    return html`<div class="times">
        <table>
          <thead>
            <tr>
              ${heads.map((head) => html`<th>${head}</th>`)}
              <td></td>
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
        ${ranking.length > rowsShown ? renderButton(t('showMore'), showMore) : ''}
      </div>
      ${this.figures && this.#renderFigureSwitch()}`;
  }

  #renderFigureSwitch(): TemplateResult {
    const onToggle = ({ target }: Event): void => {
      this.showsFigures = (target as HTMLDetailsElement).open;
    };
    return html`<details .open=${!!this.showsFigures} @toggle=${onToggle}>
      <summary>${this.t('figures')}</summary>
      ${this.figures!({}).map(([name, , meaning]) => html`<p><b>${name}</b> ${meaning}</p>`)}
    </details>`;
  }

  #renderMessage(deletion?: Deletion['kind']): TemplateResult {
    const { t, message } = this;
    return html`<div class="message">
      <p role="alert">${message?.text ?? (deletion && t(UNDO_TEXTS[deletion]))}</p>
      ${message?.fileText && renderButton(t('showText'), () => (this.step = 'copying'))}
      ${deletion && renderButton(t('undo'), () => tell(this, 'scores-undo'))}
    </div>`;
  }

  #renderQuestion(): TemplateResult {
    const { t } = this;
    const close = (): void => (this.step = undefined);
    const clear = (): void => {
      close();
      tell(this, 'scores-remove');
    };
    return html`<p id="warning">${t('clearWarning')}</p>
      ${this.message?.fileText && this.#renderMessage()}
      <footer class="question" role="group" aria-labelledby="warning">
        ${renderButton(t('cancel'), close)}
        ${renderButton(t('exportJson'), () => tell(this, 'scores-export'))}
        ${renderButton(t('clearAll'), clear)}
      </footer>`;
  }

  /** The times of this visit are still listed, but nothing that would pass for all the records. */
  #renderProblem({ ranking }: TableListing, problem: StorageProblem): TemplateResult {
    return html`<p class="none" role="alert">${this.t.refusal(storageProblem(problem))}</p>
      ${ranking.length ? this.#renderTimes(ranking) : nothing}`;
  }

  protected renderCharts(): TemplateResult | undefined {
    return html`<slot></slot>`;
  }

  #renderTable({ table, tables, statistics, ranking }: TableListing): TemplateResult {
    const { t } = this;
    const onChange = ({ target }: Event): void =>
      tell(this, 'scores-table', (target as HTMLSelectElement).value);
    return html`<select aria-label=${t('table')} @change=${onChange}>
        ${tables.map(
          (each) =>
            html`<option value=${each} .selected=${each === table}>
              ${this.nameTable(each)}
            </option>`,
        )}
      </select>
      ${renderReadings(statisticsReadings(t, statistics, this.dailyStreaks))} ${this.renderCharts()}
      ${ranking.length ? this.#renderTimes(ranking) : html`<p class="none">${t('noTimes')}</p>`}`;
  }

  #renderBody(listing: TableListing): TemplateResult {
    const { t, hidesTimes } = this;
    if (listing.problem) return this.#renderProblem(listing, listing.problem);
    if (this.step === 'clearing') return this.#renderQuestion();
    const fileText = this.step === 'copying' && this.message?.fileText;
    if (fileText)
      return html`<textarea
        readonly
        rows="5"
        aria-label=${t('copyThis')}
        .value=${fileText}
      ></textarea>`;
    return html`<slot name="views"></slot>
      ${hidesTimes ? nothing : this.#renderTable(listing)} ${this.#renderMessage(this.deletion)}
      <footer role="none">
        ${renderButton(t('exportJson'), () => tell(this, 'scores-export'))}
        ${hidesTimes ? nothing : renderButton(t('exportCsv'), this.#exportCsv)}
        ${renderButton(t('import'), () => this.renderRoot.querySelector('input')!.click())}
        <input hidden type="file" accept=".json" @change=${this.#onFile} />
        ${renderButton(t('clearAll'), () => (this.step = 'clearing'))}
      </footer>`;
  }

  override render(): TemplateResult {
    const { t, listing } = this;
    return renderDialog(
      this,
      listing && { t, title: t('scores'), body: this.#renderBody(listing) },
    );
  }
}
