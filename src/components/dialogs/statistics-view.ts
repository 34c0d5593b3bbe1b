import type { Statistics } from '../../model/records/statistics.js';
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
