import { addDays } from '../months.js';
import { withBoardDays } from '../records/board-days.js';
import * as history from '../records/history.js';
import type { Outcome } from '../records/outcome.js';
import { wasTriedByAnother } from '../records/record-tables.js';
import type { Rows } from '../records/rows.js';
import {
  isDaily,
  lateKey,
  mergedResults,
  type Results,
  type Streaks,
} from '../records/statistics.js';
import * as times from '../records/times.js';
import * as totals from '../records/totals.js';
import type { StorageProblem } from '../storage/problems.js';
import { dateText, isDateText } from '../time-text.js';
import { dayOpenTo } from './entry.js';
import type { DailyLevel } from './game-kind.js';
import type { AnySession } from './session.js';

/** `unplayed` is today, or a day before the first one played. */
export type DayState = 'won' | 'lost' | 'late' | 'underWay' | 'missed' | 'unplayed' | 'future';

/** A daily game under way. One that `counts` can still win its day. */
interface Begun {
  level: DailyLevel;
  day: string;
  counts: boolean;
}

/** The days as they stand `today`. One is won if the first try of any level won it. */
export interface Calendar extends Streaks {
  today: string;
  /** The last day that has anything to show. It lies ahead if the clock was set back. */
  lastDay: string;
  levels: readonly DailyLevel[];
  /** The one last played as a daily, or else the one in play. */
  lastLevel: DailyLevel;
  /** The last level or, if its board of today can no longer be won, the first whose can. */
  openLevel?: DailyLevel;
  /** No board of today has had a move. */
  isDue: boolean;
  /** The records cannot be read, so it knows only the games that wait to be stored. */
  problem?: StorageProblem;
  /** The first try that is worth telling of today: the latest win, or else the latest loss. */
  todaysResult(level?: DailyLevel): Outcome | undefined;
  /** At one level, or at any. */
  stateOf(day: string, level?: DailyLevel): DayState;
}

/** Today breaks no streak, and neither does a day that can still be won. */
function streaksOf(days: string[], results: Results, begun: Begun[], today: string): Streaks {
  const nextDue = (day: string): string => {
    const next = addDays(day, 1);
    const isOpen = next === today || begun.some((game) => game.day === next && game.counts);
    return isOpen && !results[next] ? nextDue(next) : next;
  };
  let streak = 0;
  let bestStreak = 0;
  let due = '';
  // A traveller's date can step back by a day. Anything further ahead came from a wrong clock.
  const tomorrow = addDays(today, 1);
  for (const day of new Set(days)) {
    if (!results[day] || day > tomorrow) continue;
    streak = day === due ? streak + 1 : 1;
    bestStreak = Math.max(bestStreak, streak);
    due = nextDue(day);
  }
  return { streak: due < today ? 0 : streak, bestStreak };
}

async function readBegun(
  rows: Rows,
  games: ReturnType<AnySession['begun']>,
  { dailyLevels, today }: AnySession,
): Promise<Begun[]> {
  const begun: Begun[] = [];
  for (const { id, board, game } of games) {
    const level = dailyLevels.find(({ boardStart }) => board.startsWith(boardStart));
    const day = board.slice(level?.boardStart.length);
    if (!level || !isDateText(day)) continue;
    const isOpen = !!dayOpenTo({ ...game, date: day }, today);
    const counts = isOpen && !(await wasTriedByAnother(rows, id, level.series, day));
    begun.push({ level, day, counts });
  }
  return begun;
}

/** Version 2 at first counted a late game with no result for its day. */
async function readLateDays(rows: Rows, outcomes: Outcome[]): Promise<(string | undefined)[]> {
  const lateDays = outcomes.map(({ lateDay }) => lateDay);
  for (const table of (await totals.tables(rows)).filter(isDaily)) {
    for (const { boardDay, date } of withBoardDays(await times.ranking(rows, table), outcomes))
      if (boardDay !== dateText(new Date(date))) lateDays.push(boardDay);
  }
  return lateDays;
}

async function calendarIn(
  rows: Rows,
  begun: Begun[],
  { today, dailyLevel, dailyLevels: levels }: AnySession,
  inFull?: boolean,
): Promise<Calendar> {
  const bySeries = await totals.allDays(rows);
  const outcomes = inFull ? (await history.all(rows)).filter(({ table }) => isDaily(table)) : [];
  const lateDays = inFull ? await readLateDays(rows, outcomes) : [];
  const ofAllLevels = mergedResults(...Object.values(bySeries));
  const days = [...Object.keys(ofAllLevels).filter(isDateText), today].sort();

  const stateOf = (day: string, level?: DailyLevel): DayState => {
    const results = level ? (bySeries[level.series] ?? {}) : ofAllLevels;
    const games = begun.filter((game) => game.day === day && (level ?? game.level) === game.level);
    if (results[day]) return 'won';
    // A dead end is a loss only until it is undone.
    if (games.some(({ counts }) => counts)) return 'underWay';
    if (day < today && results[lateKey(day)]) return 'late';
    if (day in results) return !level && day === today && openLevel ? 'underWay' : 'lost';
    if (day > today) return 'future';
    if (day < today && (lateKey(day) in results || lateDays.includes(day))) return 'late';
    if (games.length) return 'underWay';
    return days[0] < day && day < today ? 'missed' : 'unplayed';
  };

  const todaysResult = (level?: DailyLevel): Outcome | undefined => {
    const tries = outcomes.filter(
      ({ table, day, isPastTry, result }) =>
        day === today &&
        (!isPastTry || result === 'left') &&
        (level ? [level] : levels).some(({ series }) => table.startsWith(series)),
    );
    return tries.findLast(({ result }) => result === 'won') ?? tries.at(-1);
  };

  const lastLevel =
    begun.find(({ counts }) => counts)?.level ??
    levels.find(({ series }) => outcomes.at(-1)?.table.startsWith(series)) ??
    dailyLevel;
  const openLevel = [lastLevel, ...levels].find((level) => !/won|lost/.test(stateOf(today, level)));
  return {
    ...streaksOf(days, ofAllLevels, begun, today),
    today,
    lastDay: days.at(-1)!,
    levels,
    lastLevel,
    openLevel,
    isDue: stateOf(today) === 'unplayed',
    todaysResult,
    stateOf,
  };
}

/** The streak needs little. Only a reading `inFull` knows today's results, and the level last played. */
export async function readCalendar(session: AnySession, inFull?: boolean): Promise<Calendar> {
  const games = session.begun();
  const { value, problem } = await session.scores.look(async (rows) =>
    calendarIn(rows, await readBegun(rows, games, session), session, inFull),
  );
  return { ...value, problem };
}
