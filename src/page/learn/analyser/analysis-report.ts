import { html, LitElement, nothing, type TemplateResult } from 'lit';
import css from '../../../../styles/learn-analysis-report.css';
import type { BoardView } from '../../../components/mines/board/squares.js';
import { properties } from '../../../components/dom/properties.js';
import type { Square } from '../../../model/board/grid.js';
import { gridOf } from '../../../model/board/layout.js';
import { Refusal } from '../../../model/refusal.js';
import { coordinateText } from '../../../text/coordinate-text.js';
import type { Analysis, Problem } from './analysis.js';
import { squaresWith, type Board } from '../board.js';
import { chanceText, type LearnTranslator } from '../text/translator.js';
import { renderPicture } from '../picture.js';
import { LEARN_STYLES } from '../styles.js';

/** What was found out about one board. */
export interface Report {
  board: Board;
  mines: number;
  outcome: Analysis | Problem;
}

/** A smaller difference in risk would not show on the squares. */
const NOTICEABLE = 0.01;

/** The outcome of an analysis, in words. */
export class AnalysisReport extends LitElement {
  static override styles = [LEARN_STYLES, css];
  static override properties = properties(['t', 'report']);

  declare t: LearnTranslator;
  declare report?: Report;

  #renderProblem(board: Board, { say, values, numbers = [] }: Problem): TemplateResult {
    const { t } = this;
    const name = (number: Square): string =>
      t('numberAt', {
        value: board.join('')[number],
        place: coordinateText(t, gridOf(board).position(number)),
      });
    const places = new Intl.ListFormat(t.locale).format(numbers.map(name));
    return html`<p class="note slip">
      ${say instanceof Refusal ? t.refusal(say) : t(say, { ...values, places })}
    </p>`;
  }

  #renderAnalysis(board: Board, { chances, safe, mined, best }: Analysis): TemplateResult {
    const { t } = this;
    if (!best) return html`<p class="note good">${t('allOpen')}</p>`;
    const { chance, winChance } = best;
    const hasSafer = squaresWith(board, '.F').some((at) => chances[at] < chance - NOTICEABLE);
    const entry = (
      term: string,
      value: string | number,
      look?: Partial<BoardView>,
    ): TemplateResult =>
      html`<div>
        <dt>${look ? renderPicture({ t, seen: ['.'], ...look }) : nothing}${term}</dt>
        <dd>${value}</dd>
      </div>`;
    return html`<dl>
        ${entry(t('bestMove'), coordinateText(t, best), { marks: new Map([[0, 'best']]) })}
        ${entry(t('itsRisk'), chanceText(t, chance))}
        ${entry(
          t('winChance'),
          winChance === null
            ? t('winUnknown')
            : t('winExact', { chance: chanceText(t, winChance) }),
        )}
        ${entry(t('certainlySafe'), safe, { chances: Float64Array.of(0) })}
        ${entry(t('certainlyMine'), mined, { chances: Float64Array.of(1) })}
      </dl>
      ${hasSafer ? html`<p class="note hint">${t('notSafest')}</p>` : nothing}`;
  }

  #renderReport({ board, outcome }: Report): TemplateResult {
    return 'say' in outcome
      ? this.#renderProblem(board, outcome)
      : this.#renderAnalysis(board, outcome);
  }

  protected override render(): TemplateResult {
    return html`<div role="status">
      ${this.report ? this.#renderReport(this.report) : nothing}
    </div>`;
  }
}
