import { html, svg, type TemplateResult } from 'lit';
import css from '../../../styles/mahjongg-scores.css';
import { latest } from '../../model/records/score.js';
import { timeText } from '../../model/time-text.js';
import { ScoresDialog } from '../dialogs/scores-dialog.js';
import type { MahjonggTranslator } from './types.js';

const RECENT_TIMES = 20;

/** Scores, with a bar for each of the latest times, oldest first, and the fastest picked out. */
export class MahjonggScores extends ScoresDialog {
  static override styles = [...ScoresDialog.styles, css];

  declare t: MahjonggTranslator;

  protected override renderCharts(): TemplateResult | undefined {
    const times = latest(this.listing!.ranking, RECENT_TIMES).map((score) => score.elapsedMs);
    if (times.length < 2) return undefined;
    const fastest = Math.min(...times);
    const slowest = Math.max(...times, 1);
    return html`<figure>
      <svg viewBox="0 0 ${RECENT_TIMES} 1" preserveAspectRatio="none" aria-hidden="true">
        ${times.map(
          (time, index) =>
            svg`<path class=${time === fastest ? 'best' : ''} d="M${index} 1h.8v-${Math.max(0.03, time / slowest)}h-.8z"/>`,
        )}
      </svg>
      <figcaption>
        ${this.t('recentTimes', { fastest: timeText(fastest), slowest: timeText(slowest) })}
      </figcaption>
    </figure>`;
  }
}
