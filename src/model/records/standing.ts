import type { Ending } from './outcome.js';
import { byRank, type Score } from './score.js';
import type { Statistics } from './statistics.js';

export const BEST_TIMES = 3;

/** How the player stands in one table. */
export interface Standing {
  table: string;
  statistics: Statistics;
  /** None is assisted. */
  bestTimes: Score[];
}

/** What a standing will be once the database has an ending, so that the end dialog need not wait. */
export function foreseen(standing: Standing, { outcome, score }: Ending): Standing {
  if (outcome.isPastTry || standing.bestTimes.some(({ id }) => id === outcome.id)) return standing;
  const { played, won, streak: before, bestStreak } = standing.statistics;
  const wins = +(outcome.result === 'won');
  const streak = wins * (before! + 1);
  const streaks = before !== undefined && { streak, bestStreak: Math.max(bestStreak!, streak) };
  const times = score && !score.assisted ? [...standing.bestTimes, score] : standing.bestTimes;
  return {
    table: standing.table,
    statistics: { played: played + 1, won: won + wins, ...streaks },
    bestTimes: times.toSorted(byRank).slice(0, BEST_TIMES),
  };
}
