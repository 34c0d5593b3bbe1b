import { addDays } from '../months.js';
import { withBoardDays } from '../records/board-days.js';
import * as history from '../records/history.js';
import type { Outcome } from '../records/outcome.js';
import { wasTriedByAnother } from '../records/record-tables.js';
import type { Rows } from '../records/rows.js';
import { isDaily, lateKey, mergedResults, type Results } from '../records/statistics.js';
import * as times from '../records/times.js';
import * as totals from '../records/totals.js';
import type { StorageProblem } from '../storage/problems.js';
import { dateText, isDateText } from '../time-text.js';
import { dayOpenTo } from './entry.js';
import type { DailyLevel } from './game-kind.js';
import type { AnySession } from './session.js';

/** `unplayed` is today, or a day before the first one played. */
export type DayState = 'won' | 'lost' | 'late' | 'underWay' | 'missed' | 'unplayed' | 'future';

/** What is stored of the daily boards. */
interface Facts {
  /** By series. */
  days: Record<string, Results>;
  /** The games under way, the latest first. One that `counts` can still win its day. */
  begun: { level: DailyLevel; day: string; counts: boolean }[];
  /** Only in a full reading. */
  history?: Outcome[];
  lateDays?: (string | undefined)[];
}

/** The days as they stand `today`. One is won if the first try of any level won it. */
export class Calendar {
  readonly today: string;
  readonly streak: number = 0;
  readonly bestStreak: number = 0;
  /** The last day that has anything to show. It lies ahead if the clock was set back. */
  readonly lastDay: string;
  readonly levels: readonly DailyLevel[];
  /** The one last played as a daily, or else the one in play. */
  readonly lastLevel: DailyLevel;
  /** The records cannot be read, so it knows only the games that wait to be stored. */
  readonly problem?: StorageProblem;

  #facts: Facts;
  #results: Results;
  #firstDay: string;

  constructor(
    { today, dailyLevel, dailyLevels }: Pick<AnySession, 'today' | 'dailyLevel' | 'dailyLevels'>,
    facts: Facts,
    problem?: StorageProblem,
  ) {
    this.today = today;
    this.problem = problem;
    this.#facts = facts;
    this.#results = mergedResults(...Object.values(facts.days));
    const days = [...Object.keys(this.#results).filter(isDateText), today].sort();
    this.#firstDay = days[0];
    this.lastDay = days.at(-1)!;

    const ended = facts.history?.at(-1)?.table;
    this.levels = dailyLevels;
    this.lastLevel =
      facts.begun.find(({ counts }) => counts)?.level ??
      dailyLevels.find(({ series }) => ended?.startsWith(series)) ??
      dailyLevel;

    // A traveller's date can step back by a day. Anything further ahead came from a wrong clock.
    const tomorrow = addDays(today, 1);
    // Today breaks no streak, and neither does a day that can still be won.
    const nextDue = (day: string): string => {
      const next = addDays(day, 1);
      const isOpen = next === today || this.#gamesOn(next).some(({ counts }) => counts);
      return isOpen && !this.#results[next] ? nextDue(next) : next;
    };
    let due = '';
    for (const day of new Set(days)) {
      if (!this.#results[day] || day > tomorrow) continue;
      this.streak = day === due ? this.streak + 1 : 1;
      this.bestStreak = Math.max(this.bestStreak, this.streak);
      due = nextDue(day);
    }
    if (due < today) this.streak = 0;
  }

  /** No board of today has had a move. */
  get isDue(): boolean {
    return this.stateOf(this.today) === 'unplayed';
  }

  /** The last level or, if its board of today can no longer be won, the first whose can. */
  get openLevel(): DailyLevel | undefined {
    return [this.lastLevel, ...this.levels].find(
      (level) => !/won|lost/.test(this.stateOf(this.today, level)),
    );
  }

  /** The first try that is worth telling of today: the latest win, or else the latest loss. */
  todaysResult(level?: DailyLevel): Outcome | undefined {
    const tries = this.#facts.history?.filter(
      ({ table, day, isPastTry, result }) =>
        day === this.today &&
        (!isPastTry || result === 'left') &&
        (level ? [level] : this.levels).some(({ series }) => table.startsWith(series)),
    );
    return tries?.findLast(({ result }) => result === 'won') ?? tries?.at(-1);
  }

  /** At one level, or at any. */
  stateOf(day: string, level?: DailyLevel): DayState {
    const { today } = this;
    const results = level ? (this.#facts.days[level.series] ?? {}) : this.#results;
    const games = this.#gamesOn(day, level);
    if (results[day]) return 'won';
    // A dead end is a loss only until it is undone.
    if (games.some(({ counts }) => counts)) return 'underWay';
    if (day < today && results[lateKey(day)]) return 'late';
    if (day in results) return !level && day === today && this.openLevel ? 'underWay' : 'lost';
    if (day > today) return 'future';
    if (day < today && (lateKey(day) in results || this.#facts.lateDays?.includes(day)))
      return 'late';
    if (games.length) return 'underWay';
    return this.#firstDay < day && day < today ? 'missed' : 'unplayed';
  }

  #gamesOn(day: string, level?: DailyLevel): Facts['begun'] {
    return this.#facts.begun.filter(
      (game) => game.day === day && (level ?? game.level) === game.level,
    );
  }
}

async function readHistory(rows: Rows): Promise<Partial<Facts>> {
  const outcomes = (await history.all(rows)).filter(({ table }) => isDaily(table));
  // Version 2 at first counted a late game with no result for its day.
  const lateDays = outcomes.map(({ lateDay }) => lateDay);
  for (const table of (await totals.tables(rows)).filter(isDaily)) {
    for (const { boardDay, date } of withBoardDays(await times.ranking(rows, table), outcomes))
      if (boardDay !== dateText(new Date(date))) lateDays.push(boardDay);
  }
  return { history: outcomes, lateDays };
}

/** The streak needs little. Only a reading `inFull` knows today's results, and the level last played. */
export async function readCalendar(session: AnySession, inFull?: boolean): Promise<Calendar> {
  const games = session.begun();
  const { value, problem } = await session.scores.look(async (rows) => {
    const begun: Facts['begun'] = [];
    for (const { id, board, game } of games) {
      const level = session.dailyLevels.find(({ boardStart }) => board.startsWith(boardStart));
      const day = board.slice(level?.boardStart.length);
      if (!level || !isDateText(day)) continue;
      const isOpen = !!dayOpenTo({ ...game, date: day }, session.today);
      const counts = isOpen && !(await wasTriedByAnother(rows, id, level.series, day));
      begun.push({ level, day, counts });
    }
    return {
      days: await totals.allDays(rows),
      begun,
      ...(inFull && (await readHistory(rows))),
    };
  });
  return new Calendar(session, value, problem);
}
