import { dailyTotals, type Results } from '../records/statistics.js';
import { stageOf } from './entry.js';
import type { DailyLevel } from './game-kind.js';
import type { AnySession } from './session.js';

/** What was last read of the daily boards. The day and the game on show may have changed since. */
export interface DailyFacts {
  /** By series. */
  days: Record<string, Results>;
  /** The games under way, but for the one on show. */
  begun: { id: string; board: string }[];
}

/** How the player stands today at the level in play. */
export interface DailyOutlook {
  streak: number;
  /** Today's board has had no move. */
  isDue: boolean;
}

export async function readDailyFacts(session: AnySession): Promise<DailyFacts> {
  const { value: days } = await session.scores.look(({ totals }) => totals.allDays());
  return { days, begun: session.begunElsewhere() };
}

export function dailyOutlook(session: AnySession, { days, begun }: DailyFacts): DailyOutlook {
  const { game, today, dailyLevel } = session;
  const [results = {}, todays] = [days[dailyLevel.series], dailyLevel.boardStart + today];
  const isBegun =
    (game.setup.date === today && stageOf(game) !== 'fresh') ||
    begun.some(({ board }) => board === todays);
  return { streak: dailyTotals({}, results, today).streak, isDue: !isBegun && !(today in results) };
}

/** From the level in play on, the first whose board of today has no result and is not on show. */
export function nextOpenLevel(session: AnySession, { days }: DailyFacts): DailyLevel | undefined {
  const { game, today, dailyLevel, dailyLevels } = session;
  const at = dailyLevels.indexOf(dailyLevel);
  const inTurn = [...dailyLevels.slice(at), ...dailyLevels.slice(0, at)];
  return inTurn
    .slice(game.setup.date === today ? 1 : 0)
    .find(({ series }) => !(today in (days[series] ?? {})));
}
