import { html, LitElement, nothing, type TemplateResult } from 'lit';
import css from '../../../../styles/progress-view.css';
import type { Outcome } from '../../../model/records/outcome.js';
import { progressOf, RATE_SPAN } from '../../../model/records/progress.js';
import { timeText } from '../../../model/time-text.js';
import { properties } from '../../dom/properties.js';
import { BUTTON_STYLES } from '../../controls/styles.js';
import type { MinesTranslator } from '../types.js';

const MOST_POINTS = 100;

interface Chart {
  title: string;
  values: number[];
  text(value: number): string;
  /** Picks the best value, where there is such a thing. */
  best?(...values: number[]): number;
}

/** Charts of how a player gets on in one table, folded away until they are wanted. */
export class ProgressView extends LitElement {
  static override styles = [BUTTON_STYLES, css];
  static override properties = properties(['t', 'history'], ['isOpen']);

  declare t: MinesTranslator;
  /** Oldest first. */
  declare history?: readonly Outcome[];
  declare private isOpen?: boolean;

  #onToggle = ({ target }: Event): void => {
    this.isOpen = (target as HTMLDetailsElement).open;
  };

  #renderChart = ({ title, values: all, text, best }: Chart): TemplateResult | undefined => {
    const values = all.slice(-MOST_POINTS);
    if (!values.length) return undefined;
    const low = Math.min(...values);
    const high = Math.max(...values);
    // Values that read the same lie on one line, with their one label beside it.
    const marks = [...new Set([text(high), text(low)])];
    const points = values.map((value, at) => {
      const across = values.length > 1 ? at / (values.length - 1) : 0.5;
      return `${100 * across} ${marks.length > 1 ? (100 * (high - value)) / (high - low) : 50}`;
    });
    const picked = best?.(...values) ?? values.at(-1)!;
    const figures = { latest: text(values.at(-1)!), best: text(picked) };
    const summary = this.t(best ? 'chartSummary' : 'chartLatest', figures);
    return html`<figure>
      <figcaption><b>${title}</b> ${summary}</figcaption>
      <div dir="ltr" aria-hidden="true">
        <p>${marks.map((mark) => html`<small>${mark}</small>`)}</p>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d="M${points.join('L')}" />
          <path class="dots" d=${points.map((point) => `M${point}h.01`).join('')} />
          <path class="best" d="M${points[values.lastIndexOf(picked)]}h.01" />
        </svg>
      </div>
      <p class="unseen">${this.t('chartValues', { values: values.map(text).join('; ') })}</p>
    </figure>`;
  };

  #renderCharts(history: readonly Outcome[]): TemplateResult {
    const { t } = this;
    const { times, speeds, efficiencies, winRates, bestWithoutFlagsMs: ms } = progressOf(history);
    if (!winRates.length) return html`<p>${t('noProgress')}</p>`;
    const hundredths = new Intl.NumberFormat(t.locale, { maximumFractionDigits: 2 });
    const hasFullSpan = history.filter(({ assisted }) => !assisted).length >= RATE_SPAN;
    const rateTitle = hasFullSpan ? t('winRateOver', { count: RATE_SPAN }) : t('winRate');
    const charts: Chart[] = [
      { title: t('time'), values: times, text: timeText, best: Math.min },
      { title: t('speed'), values: speeds, text: hundredths.format, best: Math.max },
      { title: rateTitle, values: winRates, text: t.percent },
      { title: t('efficiency'), values: efficiencies, text: t.percent, best: Math.max },
    ];
    return html`<div class="charts">${charts.map(this.#renderChart)}</div>
      <p>${t('bestNoFlags')} <b>${ms === undefined ? '–' : timeText(ms)}</b></p>`;
  }

  override render(): TemplateResult {
    return html`<details @toggle=${this.#onToggle}>
      <summary>${this.t('progress')}</summary>
      ${this.isOpen && this.history ? this.#renderCharts(this.history) : nothing}
    </details>`;
  }
}
