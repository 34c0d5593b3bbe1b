import {
  html,
  LitElement,
  nothing,
  unsafeCSS,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import css from '../../../styles/scores-dialog.css';
import { csvText } from '../../model/records/record-files.js';
import type { Score } from '../../model/records/records.js';
import type { TableListing } from '../../model/records/score-store.js';
import { dateText, timeText } from '../../model/time-text.js';
import type { Translator } from '../../text/translator.js';
import { Modal } from '../controllers/modal.js';
import { tell } from '../dom/events.js';
import { download } from '../dom/files.js';
import { hasFocus } from '../dom/focus.js';
import { renderButton, renderIconButton } from './buttons.js';
import { renderDialog } from './dialog.js';
import { DELETE_ICON, PLAY_ICON } from './icons.js';
import { renderReadings, type Figure } from './readings.js';
import { renderChart, statisticsReadings } from './statistics-view.js';
import { DIALOG_STYLES } from './styles.js';

/** Rows are drawn a page at a time, so that thousands of times open without a stall. */
const PAGE = 50;

/**
 * Saved times and statistics. It is open while it has a `listing`.
 *
 * @fires dialog-close
 * @fires scores-table - With the table to list.
 * @fires scores-remove - With one score, or with none for all records.
 * @fires scores-export
 * @fires scores-import - With the chosen file.
 * @fires scores-replay - With the score to watch.
 */
export class ScoresDialog extends LitElement {
  static override styles = [DIALOG_STYLES, unsafeCSS(css)];
  static override properties = {
    t: { attribute: false },
    listing: { attribute: false },
    fileName: { attribute: false },
    nameTable: { attribute: false },
    figures: { attribute: false },
    canReplay: { attribute: false },
    newId: { attribute: false },
    message: { attribute: false },
    rowsShown: { state: true },
    isConfirming: { state: true },
    showsFigures: { state: true },
  };

  declare t: Translator;
  declare listing?: TableListing;
  /** How the name of the CSV file starts. */
  declare fileName: string;
  declare nameTable: (table: string) => string;
  declare figures?: (score: Partial<Score>) => Figure[];
  declare canReplay?: boolean;
  /** The score to mark as new. */
  declare newId?: string;
  /** What came of the last import. */
  declare message?: string;
  declare private rowsShown: number;
  declare private isConfirming?: boolean;
  declare private showsFigures?: boolean;

  constructor() {
    super();
    new Modal(this, () => !!this.listing);
  }

  #onTable = ({ target }: Event): void =>
    tell(this, 'scores-table', (target as HTMLSelectElement).value);

  #onFile = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.files![0]) tell(this, 'scores-import', field.files![0]);
    field.value = '';
  };

  #onFigures = ({ target }: Event): void => {
    this.showsFigures = (target as HTMLDetailsElement).open;
  };

  #toggleQuestion = (): void => {
    this.isConfirming = !this.isConfirming;
  };

  #clearAll = (): void => {
    this.isConfirming = false;
    tell(this, 'scores-remove');
  };

  #exportCsv = (): void => {
    const { t, figures } = this;
    const names = figures?.({}).map(([name]) => name) ?? [];
    const rows = this.listing!.ranking.map((score, index) => [
      index + 1,
      score.name,
      score.elapsedMs / 1000,
      score.game ?? '',
      dateText(new Date(score.date)),
      +score.assisted,
      ...(figures?.(score).map(([, value]) => value) ?? []),
    ]);
    const head = ['#', t('name'), `${t('time')} (s)`, t('game'), t('date'), t('assisted')];
    download(`${this.fileName}-scores.csv`, csvText([[...head, ...names], ...rows]), 'text/csv');
  };

  #figuresOf(score: Partial<Score>): Figure[] {
    return (this.showsFigures && this.figures?.(score)) || [];
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('listing') || changed.get('listing')?.table === this.listing?.table) return;
    this.rowsShown = PAGE;
    this.isConfirming = false;
  }

  override updated(): void {
    // A deleted row or an answered question takes the focus away with it.
    if (this.listing && !hasFocus(this)) this.renderRoot.querySelector('select')!.focus();
  }

  #renderRow(score: Score, rank: number, dates: Intl.DateTimeFormat): TemplateResult {
    const { t } = this;
    const time = timeText(score.elapsedMs);
    const action = (label: string, icon: string, type: string): TemplateResult =>
      renderIconButton({ label: `${label} ${time}`, icon }, () => tell(this, type, score));
    const isNew = score.id === this.newId;
    return html`<tr aria-current=${isNew || nothing}>
      <td>${rank + 1}</td>
      <td class="name">
        <bdi>${score.name || '–'}</bdi> ${isNew ? html`<small>${t('newEntry')}</small>` : ''}
        ${score.assisted ? html`<small>${t('assisted')}</small>` : ''}
      </td>
      <td><b>${time}</b></td>
      ${this.#figuresOf(score).map(([, value]) => html`<td>${value}</td>`)}
      <td>${score.game ?? '–'}</td>
      <td>${dates.format(score.date)}</td>
      <td class="actions">
        ${score.replay && this.canReplay ? action(t('replay'), PLAY_ICON, 'scores-replay') : ''}
        ${action(t('delete'), DELETE_ICON, 'scores-remove')}
      </td>
    </tr>`;
  }

  #renderTimes(ranking: Score[]): TemplateResult {
    const { t, rowsShown } = this;
    if (!ranking.length) return html`<p class="none">${t('noTimes')}</p>`;
    const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'short' });
    const names = this.#figuresOf({}).map(([name]) => name);
    const heads = ['#', t('name'), t('time'), ...names, t('game'), t('date')];
    const rows = ranking.flatMap((score, rank) =>
      rank < rowsShown || score.id === this.newId ? this.#renderRow(score, rank, dates) : [],
    );
    const showMore = (): void => void (this.rowsShown *= 2);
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
    return html`<details .open=${!!this.showsFigures} @toggle=${this.#onFigures}>
      <summary>${this.t('figures')}</summary>
      ${this.#figuresOf({}).map(([name, , meaning]) => html`<p><b>${name}</b> ${meaning}</p>`)}
    </details>`;
  }

  #renderButtons(): TemplateResult {
    const { t } = this;
    if (this.isConfirming) {
      return html`<p role="alert">${t('clearQuestion')}</p>
        ${renderButton(t('delete'), this.#clearAll)}`;
    }
    return html`${renderButton(t('exportJson'), () => tell(this, 'scores-export'))}
      ${renderButton(t('exportCsv'), this.#exportCsv)}
      ${renderButton(t('import'), () => this.renderRoot.querySelector('input')!.click())}
      <input hidden type="file" accept=".json" @change=${this.#onFile} />`;
  }

  #renderBody({ table, tables, statistics, ranking }: TableListing): TemplateResult {
    const { t } = this;
    return html`<select aria-label=${t('table')} @change=${this.#onTable}>
        ${tables.map(
          (each) =>
            html`<option value=${each} .selected=${each === table}>
              ${this.nameTable(each)}
            </option>`,
        )}
      </select>
      ${renderReadings(statisticsReadings(t, statistics))} ${renderChart(t, ranking)}
      ${this.#renderTimes(ranking)}
      <p role="alert">${this.message}</p>
      <footer>
        ${this.#renderButtons()}
        ${renderButton(t(this.isConfirming ? 'cancel' : 'clearAll'), this.#toggleQuestion)}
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
