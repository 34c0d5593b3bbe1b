import { withBoardDays } from '../records/board-days.js';
import type { Outcome } from '../records/outcome.js';
import type { Score } from '../records/score.js';
import { dailyTotals, lateKey, seriesOf, type Results } from '../records/statistics.js';
import type { StorageProblem } from '../storage/problems.js';
import { dateText, isDateText } from '../time-text.js';
import { stageOf } from './entry.js';
import type { AnySession } from './session.js';

/** `unplayed` is today, or a day before the first one played. */
export type DayState = 'won' | 'lost' | 'late' | 'underWay' | 'missed' | 'unplayed' | 'future';

/** What is stored of one level's daily boards. */
interface Series {
  results: Results;
  history: Outcome[];
  scores: Score[];
  /** The games under way. */
  begun: { id: string; day: string }[];
}

const dayOf = ({ date }: Score): string => dateText(new Date(date));

/** The days of one level or layout, as they stand `today`. */
export class Calendar {
  readonly level: string;
  readonly today: string;
  readonly streak: number;
  readonly bestStreak: number;
  /** The last day that has anything to show. It lies ahead if the clock was set back. */
  readonly lastDay: string;

  #series: Series;
  #firstDay: string;
  #lateDays: Set<string | undefined>;

  constructor(level: string, series: Series, today: string) {
    const { results, history, scores } = series;
    const days = [...Object.keys(results).filter(isDateText), today].sort();
    const { streak, bestStreak } = dailyTotals({}, results, today);
    [this.level, this.today, this.streak, this.bestStreak] = [level, today, streak, bestStreak];
    [this.#series, this.#firstDay, this.lastDay] = [series, days[0], days.at(-1)!];
    // Version 2 at first counted a late game with no result for its day.
    this.#lateDays = new Set([
      ...history.map(({ lateDay }) => lateDay),
      ...scores.filter((score) => score.boardDay !== dayOf(score)).map(({ boardDay }) => boardDay),
    ]);
  }

  /** Of today's first try, if that was won and its time is kept. */
  get todaysMs(): number | undefined {
    const { today } = this;
    if (this.stateOf(today) !== 'won') return undefined;
    const first = this.#firstTry(today);
    if (first) return first.result === 'won' && !first.isTimeDeleted ? first.elapsedMs : undefined;
    // Version 1 kept no outcomes.
    return this.#series.scores
      .filter((score) => (score.boardDay ?? dayOf(score)) === today)
      .sort((a, b) => a.date - b.date)[0]?.elapsedMs;
  }

  stateOf(day: string): DayState {
    const { results, begun } = this.#series;
    const goingOn = begun.filter((game) => game.day === day);
    if (results[day]) return 'won';
    if (day in results) {
      // A dead end is a loss only until it is undone.
      const canBeWon = goingOn.some(({ id }) => id === this.#firstTry(day)?.id);
      return canBeWon ? 'underWay' : 'lost';
    }
    if (day > this.today) return 'future';
    if (day < this.today && (lateKey(day) in results || this.#lateDays.has(day))) return 'late';
    if (goingOn.length) return 'underWay';
    return this.#firstDay < day && day < this.today ? 'missed' : 'unplayed';
  }

  #firstTry(day: string): Outcome | undefined {
    return this.#series.history.find((outcome) => outcome.day === day && !outcome.isPastTry);
  }
}

export interface Calendars {
  /** One for each level or layout. */
  all: Calendar[];
  /** The records cannot be read, so these know only the games that wait to be stored. */
  problem?: StorageProblem;
}

export async function readCalendars(session: AnySession): Promise<Calendars> {
  const { value, problem } = await session.scores.look(async ({ totals, times, history }) => {
    const [days, outcomes] = [await totals.allDays(), await history.all()];
    const scores: Score[] = [];
    for (const table of await totals.tables()) {
      if (session.dailyLevels.some(({ series }) => series === seriesOf(table)))
        scores.push(...(await times.ranking(table)));
    }
    return { days, outcomes, scores: withBoardDays(scores, outcomes) };
  });
  const { id, game, today, dailyLevels } = session;
  const onShow = stageOf(game) === 'begun' ? [{ id, board: game.boardName }] : [];
  const begun = [...onShow, ...session.begunElsewhere()];
  const all = dailyLevels.map(({ name, series, boardStart }) => {
    const belongs = ({ table }: { table: string }): boolean => seriesOf(table) === series;
    const stored = {
      results: value.days[series] ?? {},
      history: value.outcomes.filter(belongs),
      scores: value.scores.filter(belongs),
      begun: begun
        .filter(({ board }) => board.startsWith(boardStart))
        .map(({ id, board }) => ({ id, day: board.slice(boardStart.length) })),
    };
    return new Calendar(name, stored, today);
  });
  return { all, problem };
}
