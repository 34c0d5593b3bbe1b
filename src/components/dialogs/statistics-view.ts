import { html, svg, type TemplateResult } from 'lit';
import type { Score } from '../../model/records/score.js';
import { RECENT_TIMES } from '../../model/records/score-store.js';
import type { Statistics } from '../../model/records/statistics.js';
import { timeText } from '../../model/time-text.js';
import type { Translator } from '../../text/translator.js';
import type { Reading } from '../controls/readings.js';

/** Played, won, win rate, streak and best streak. */
export function statisticsReadings(t: Translator, statistics: Statistics): Reading[] {
  const { played, won, streak, bestStreak } = statistics;
  return [
    [t('played'), played],
    [t('won'), won],
    [t('winRate'), t.percent(won / played || 0)],
    [t('streak'), streak],
    [t('bestStreak'), bestStreak],
  ];
}

/** A bar for each of the latest times, oldest first, with the fastest picked out. */
export function renderChart(t: Translator, recent: Score[]): TemplateResult | undefined {
  const times = recent.map((score) => score.elapsedMs);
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
      ${t('recentTimes', { fastest: timeText(fastest), slowest: timeText(slowest) })}
    </figcaption>
  </figure>`;
}
