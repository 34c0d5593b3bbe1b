import {
  html,
  LitElement,
  nothing,
  unsafeCSS,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import css from '../../../styles/scores-dialog.css';
import { csvText } from '../../model/records/record-files.js';
import type { Score } from '../../model/records/score.js';
import type { Deletion, TableListing } from '../../model/records/score-store.js';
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
import { DELETION_TEXTS } from './slips.js';
import { renderChart, statisticsReadings } from './statistics-view.js';
import { DIALOG_STYLES } from './styles.js';

const PAGE = 50;
/** So many rows are added in each frame, so that thousands of times open without a stall. */
const ROWS_AT_ONCE = 5;

/**
 * Saved times and statistics. It is open while it has a `listing`.
 *
 * @slot - A game's own charts.
 *
 * @fires dialog-close
 * @fires scores-table - With the table to list.
 * @fires scores-remove - With one score, or with none for all records.
 * @fires scores-undo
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
    deletion: { attribute: false },
    rowsShown: { state: true },
    rowsDrawn: { state: true },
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
  /** What can still be brought back. */
  declare deletion?: Deletion;
  declare private rowsShown: number;
  declare private rowsDrawn: number;
  declare private showsFigures?: boolean;

  #frame = 0;
  #rankOfNew = -1;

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
    if (!changed.has('listing')) return;
    this.#rankOfNew = this.listing?.ranking.findIndex(({ id }) => id === this.newId) ?? -1;
    if (changed.get('listing')?.table === this.listing?.table) return;
    this.rowsShown = PAGE;
    this.rowsDrawn = ROWS_AT_ONCE;
  }

  override updated(): void {
    if (!this.listing) return;
    // A deleted row takes the focus away with it.
    if (!hasFocus(this)) this.renderRoot.querySelector('select')!.focus();
    if (this.rowsDrawn >= Math.min(this.rowsShown, this.listing.ranking.length)) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => (this.rowsDrawn += ROWS_AT_ONCE));
  }

  #renderRow(score: Score, rank: number): TemplateResult {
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
      <td>${t.date(score.date)}</td>
      <td class="actions">
        ${score.replay && this.canReplay ? action(t('replay'), PLAY_ICON, 'scores-replay') : ''}
        ${action(t('delete'), DELETE_ICON, 'scores-remove')}
      </td>
    </tr>`;
  }

  #renderTimes(ranking: Score[]): TemplateResult {
    const { t, rowsShown } = this;
    if (!ranking.length) return html`<p class="none">${t('noTimes')}</p>`;
    const names = this.#figuresOf({}).map(([name]) => name);
    const heads = ['#', t('name'), t('time'), ...names, t('game'), t('date')];
    const ranks = [...ranking.slice(0, Math.min(rowsShown, this.rowsDrawn)).keys()];
    const rankOfNew = this.#rankOfNew;
    if (rankOfNew >= ranks.length) ranks.push(rankOfNew);
    // By id, so that a deleted time takes its own button with it.
    const rows = repeat(
      ranks,
      (rank) => ranking[rank].id,
      (rank) => guard([ranking, t, this.showsFigures], () => this.#renderRow(ranking[rank], rank)),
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
    return html`<details .open=${!!this.showsFigures} @toggle=${this.#onFigures}>
      <summary>${this.t('figures')}</summary>
      ${this.#figuresOf({}).map(([name, , meaning]) => html`<p><b>${name}</b> ${meaning}</p>`)}
    </details>`;
  }

  #renderMessage(): TemplateResult {
    const { t, deletion } = this;
    return html`<div class="message">
      <p role="alert">${this.message ?? (deletion && t(DELETION_TEXTS[deletion]))}</p>
      ${deletion && renderButton(t('undo'), () => tell(this, 'scores-undo'))}
    </div>`;
  }

  #renderBody({ table, tables, statistics, ranking, recent }: TableListing): TemplateResult {
    const { t } = this;
    return html`<select aria-label=${t('table')} @change=${this.#onTable}>
        ${tables.map(
          (each) =>
            html`<option value=${each} .selected=${each === table}>
              ${this.nameTable(each)}
            </option>`,
        )}
      </select>
      ${renderReadings(statisticsReadings(t, statistics))} ${renderChart(t, recent)}
      <slot></slot>
      ${this.#renderTimes(ranking)} ${this.#renderMessage()}
      <footer role="none">
        ${renderButton(t('exportJson'), () => tell(this, 'scores-export'))}
        ${renderButton(t('exportCsv'), this.#exportCsv)}
        ${renderButton(t('import'), () => this.renderRoot.querySelector('input')!.click())}
        <input hidden type="file" accept=".json" @change=${this.#onFile} />
        ${renderButton(t('clearAll'), () => tell(this, 'scores-remove'))}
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
