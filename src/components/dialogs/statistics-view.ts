import type { Statistics, Streaks } from '../../model/records/statistics.js';
import type { Translator } from '../../text/translator.js';
import type { Reading } from '../controls/readings.js';

/** Played, won, win rate, streak and best streak. A daily table has the streaks of the calendar. */
export function statisticsReadings(
  t: Translator,
  statistics: Statistics,
  daily?: Streaks,
): Reading[] {
  const {
    played,
    won,
    streak = daily?.streak ?? 0,
    bestStreak = daily?.bestStreak ?? 0,
  } = statistics;
  return [
    [t('played'), played],
    [t('won'), won],
    [t('winRate'), t.percent(won / played || 0)],
    [t('streak'), streak],
    [t('bestStreak'), bestStreak],
  ];
}
