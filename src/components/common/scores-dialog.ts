import {
  html,
  LitElement,
  nothing,
  unsafeCSS,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import css from '../../../styles/scores.css';
import { csvText, exportRecords } from '../../model/records/record-files.js';
import type { Records, Score } from '../../model/records/records.js';
import { dateText, timeText } from '../../model/time-text.js';
import { renderButton, renderControl, renderReadings } from './controls.js';
import { renderModal, syncModal } from './dialog.js';
import { tell } from './events.js';
import { download } from './files.js';
import { hasFocus } from './focus.js';
import { DELETE_ICON, PLAY_ICON } from './icons.js';
import type { Translator } from './messages.js';
import { renderChart, statisticsReadings } from './statistics-view.js';
import { DIALOG_STYLES } from './styles.js';

/** A further figure of a game, with a few words on what it means. */
export type Figure = [name: string, value: string | number, meaning: string];

export interface ScoresView {
  t: Translator;
  /** The tag of the game, which names its files. */
  game: string;
  records: Records;
  /** The table of the game in play. */
  table: string;
  nameTable(table: string): string;
  figures?(score: Partial<Score>): Figure[];
  canReplay: boolean;
  newId?: string;
  /** What came of the last import. */
  message?: string;
}

/** Rows are drawn a page at a time, so that thousands of times open without a stall. */
const PAGE = 50;

/**
 * Saved times and statistics. It is open while it has a `view`.
 *
 * @fires scores-close
 * @fires scores-remove - With the id of one score, or with none for all records.
 * @fires scores-import - With the chosen file.
 * @fires scores-replay - With the score to watch.
 */
export class ScoresDialog extends LitElement {
  static override styles = [DIALOG_STYLES, unsafeCSS(css)];
  static override properties = { view: { attribute: false } };

  declare view?: ScoresView;

  #table = '';
  #shown = PAGE;
  #confirming = false;
  #withFigures = false;

  #change(change: () => unknown): () => void {
    return () => {
      change();
      this.requestUpdate();
    };
  }

  #toggleQuestion = this.#change(() => (this.#confirming = !this.#confirming));

  #onTable = ({ target }: Event): void => {
    this.#table = (target as HTMLSelectElement).value;
    this.#shown = PAGE;
    this.requestUpdate();
  };

  #onFile = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.files![0]) tell(this, 'scores-import', field.files![0]);
    field.value = '';
  };

  #exportCsv({ t, game, figures }: ScoresView, ranking: Score[]): void {
    const names = figures?.({}).map(([name]) => name) ?? [];
    const rows = ranking.map((score, index) => [
      index + 1,
      score.name,
      score.elapsedMs / 1000,
      score.game ?? '',
      dateText(new Date(score.date)),
      +score.assisted,
      ...(figures?.(score).map(([, value]) => value) ?? []),
    ]);
    const head = [
      '#',
      t('name'),
      `${t('time')} (s)`,
      t('game'),
      t('date'),
      t('assisted'),
      ...names,
    ];
    download(`${game}-scores.csv`, csvText([head, ...rows]), 'text/csv');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.renderRoot.querySelector('dialog')?.close();
  }

  override willUpdate(changed: PropertyValues): void {
    if (!this.view || !changed.has('view') || changed.get('view')) return;
    this.#table = this.view.table;
    this.#shown = PAGE;
    this.#confirming = false;
  }

  override updated(): void {
    syncModal(this.renderRoot, !!this.view);
    // A deleted row or an answered question takes the focus away with it.
    if (this.view && !hasFocus(this)) {
      this.renderRoot.querySelector('select')!.focus();
    }
  }

  #renderRow(
    view: ScoresView,
    score: Score,
    rank: number,
    dates: Intl.DateTimeFormat,
  ): TemplateResult {
    const { t } = view;
    const time = timeText(score.elapsedMs);
    const action = (label: string, icon: string, type: string, detail: unknown): TemplateResult =>
      renderControl({ label: `${label} ${time}`, icon, run: () => tell(this, type, detail) });
    const isNew = score.id === view.newId;
    return html`<tr aria-current=${isNew || nothing}>
      <td>${rank + 1}</td>
      <td class="name">
        <bdi>${score.name || '–'}</bdi> ${isNew ? html`<small>${t('newEntry')}</small>` : ''}
        ${score.assisted ? html`<small>${t('assisted')}</small>` : ''}
      </td>
      <td><b>${time}</b></td>
      ${this.#figures(view, score).map(([, value]) => html`<td>${value}</td>`)}
      <td>${score.game ?? '–'}</td>
      <td>${dates.format(score.date)}</td>
      <td class="actions">
        ${score.replay && view.canReplay ? action(t('replay'), PLAY_ICON, 'scores-replay', score) : ''}
        ${action(t('delete'), DELETE_ICON, 'scores-remove', score.id)}
      </td>
    </tr>`;
  }

  #figures({ figures }: ScoresView, score: Partial<Score>): Figure[] {
    return (this.#withFigures && figures?.(score)) || [];
  }

  #renderTable(view: ScoresView, ranking: Score[]): TemplateResult {
    const { t } = view;
    if (!ranking.length) return html`<p class="none">${t('noTimes')}</p>`;
    const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'short' });
    const figures = this.#figures(view, {});
    const heads = [
      '#',
      t('name'),
      t('time'),
      ...figures.map(([name]) => name),
      t('game'),
      t('date'),
    ];
    const rows = ranking.flatMap((score, rank) =>
      rank < this.#shown || score.id === view.newId
        ? this.#renderRow(view, score, rank, dates)
        : [],
    );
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
        ${
          ranking.length > this.#shown
            ? renderButton(
                t('showMore'),
                this.#change(() => (this.#shown *= 2)),
              )
            : ''
        }
      </div>
      ${
        view.figures &&
        html`<details
          .open=${this.#withFigures}
          @toggle=${this.#change(() => (this.#withFigures = this.renderRoot.querySelector('details')!.open))}
        >
          <summary>${t('figures')}</summary>
          ${figures.map(([name, , meaning]) => html`<p><b>${name}</b> ${meaning}</p>`)}
        </details>`
      }`;
  }

  #renderButtons(view: ScoresView, ranking: Score[]): TemplateResult {
    const { t, game, records } = view;
    if (this.#confirming) {
      const clear = (): void => {
        this.#toggleQuestion();
        tell(this, 'scores-remove');
      };
      return html`<p role="alert">${t('clearQuestion')}</p>
        ${renderButton(t('delete'), clear)}`;
    }
    const exportAll = (): void =>
      download(`${game}-records.json`, exportRecords(records, game), 'application/json');
    return html`${renderButton(t('exportJson'), exportAll)}
      ${renderButton(t('exportCsv'), () => this.#exportCsv(view, ranking))}
      ${renderButton(t('import'), () => this.renderRoot.querySelector('input')!.click())}
      <input hidden type="file" accept=".json" @change=${this.#onFile} />`;
  }

  #renderBody(view: ScoresView): TemplateResult {
    const { t, records } = view;
    const ranking = records.ranking(this.#table);
    const tables = [...new Set([view.table, this.#table, ...records.tables()])];
    return html`<select aria-label=${t('table')} @change=${this.#onTable}>
        ${tables.map(
          (table) =>
            html`<option value=${table} .selected=${table === this.#table}>
              ${view.nameTable(table)}
            </option>`,
        )}
      </select>
      ${renderReadings(statisticsReadings(t, records, this.#table))} ${renderChart(t, ranking)}
      ${this.#renderTable(view, ranking)}
      <p role="alert">${view.message}</p>
      <footer>
        ${this.#renderButtons(view, ranking)}
        ${renderButton(t(this.#confirming ? 'cancel' : 'clearAll'), this.#toggleQuestion)}
      </footer>`;
  }

  override render(): TemplateResult {
    const { view } = this;
    return renderModal(
      () => tell(this, 'scores-close'),
      view && { t: view.t, title: view.t('scores'), body: this.#renderBody(view) },
    );
  }
}
