import type { Results } from './records.js';

export interface Statistics {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
}

const DAY_MS = 86_400_000;

/** A daily game's id is its date. Other ids are no dates, so no gap lies between them. */
function missesADay(earlier: string, later: string): boolean {
  return /^\d{4}-/.test(earlier) && Date.parse(later) - Date.parse(earlier) > DAY_MS;
}

/** A streak counts wins in a row; for daily boards, days in a row up to `today` (YYYY-MM-DD). */
export function statistics(results: Results | undefined, today: string): Statistics {
  const ids = [...(results?.keys() ?? [])].sort();
  let won = 0;
  let streak = 0;
  let bestStreak = 0;
  let previous = '';
  for (const id of ids) {
    const result = results!.get(id)!;
    won += result;
    streak = result * (missesADay(previous, id) ? 1 : streak + 1);
    bestStreak = Math.max(bestStreak, streak);
    previous = id;
  }
  return { played: ids.length, won, streak: missesADay(previous, today) ? 0 : streak, bestStreak };
}
