import type { Ending } from './outcome.js';
import { byRank, type Score } from './score.js';
import { dailyTotals, mergedResults, type Results, type Statistics } from './statistics.js';

export const BEST_TIMES = 3;

/** How the player stands in one table. */
export interface Standing {
  table: string;
  statistics: Statistics;
  /** None is assisted. */
  bestTimes: Score[];
  /** Of a daily table: the result of each day. A streak may have lapsed since they were read. */
  days?: Results;
}

/** What a standing will be once the database has an ending, so that the end dialog need not wait. */
export function foreseen(standing: Standing, { outcome, score }: Ending, today: string): Standing {
  if (outcome.isPastTry || standing.bestTimes.some(({ id }) => id === outcome.id)) return standing;
  const { played, won, bestStreak } = standing.statistics;
  const wins = +(outcome.result === 'won');
  const days =
    standing.days && mergedResults(standing.days, outcome.day ? { [outcome.day]: wins } : {});
  const streak = days
    ? dailyTotals({}, days, today).streak
    : wins * (standing.statistics.streak + 1);
  const times = score && !score.assisted ? [...standing.bestTimes, score] : standing.bestTimes;
  return {
    table: standing.table,
    days,
    statistics: {
      played: played + 1,
      won: won + wins,
      streak,
      bestStreak: Math.max(bestStreak, streak),
    },
    bestTimes: times.toSorted(byRank).slice(0, BEST_TIMES),
  };
}
