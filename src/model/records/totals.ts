import { digest } from '../storage/digest.js';
import type { Outcome } from './outcome.js';
import type { Records } from './records.js';
import type { Rows } from './rows.js';
import { isId } from './score.js';
import {
  EARLIER,
  hasTry,
  isDaily,
  isResults,
  lateKey,
  mergedResults,
  seriesOf,
  tallyOf,
  totals,
  type Results,
  type Statistics,
} from './statistics.js';
import {
  isTallies,
  mergedTallies,
  NO_GAMES,
  repeatOf,
  withGame,
  withLateWin,
  type Tallies,
  type Tally,
} from './tally.js';

/** Games played and won. A table that has anything at all has a row of totals, if an empty one. */
export class Totals {
  #rows: Rows;

  constructor(rows: Rows) {
    this.#rows = rows;
  }

  async tables(): Promise<string[]> {
    return (await this.#rows.list('totals ', isTallies)).map(([table]) => table);
  }

  async statistics(table: string): Promise<Statistics> {
    const counted = totals(
      await this.#tallies(table),
      (await this.#rows.get('source', isId)) ?? '',
    );
    if (!isDaily(table)) return counted;
    // The tallies of a daily table hold the games on other days' boards that version 2 at first counted.
    const results = Object.entries(await this.#results(table));
    // A game that was left on its day can still be won late, and is then under both keys.
    const boards = (some: typeof results): number =>
      new Set(some.map(([key]) => key.replace(lateKey(''), ''))).size;
    const won = boards(results.filter(([, isWon]) => isWon));
    return { played: boards(results) + counted.played, won: won + counted.won };
  }

  /** The result of each day at this table's level, with however many lives. */
  async days(table: string): Promise<Results> {
    const series = await this.#rows.list(`results ${seriesOf(table)}`, isResults);
    return mergedResults(...series.map(([, results]) => results));
  }

  /** The same for every level, by `seriesOf` its tables. */
  async allDays(): Promise<Record<string, Results>> {
    const all: Record<string, Results> = {};
    for (const [name, results] of await this.#rows.list('results daily/', isResults)) {
      const series = seriesOf(`daily/${name}`);
      all[series] = mergedResults(all[series] ?? {}, results);
    }
    return all;
  }

  /** 1 or 0 for a game that was counted by its id alone. */
  async bareResult({ id, table }: Outcome): Promise<number | undefined> {
    const results = await this.#results(table);
    return Object.hasOwn(results, id) ? results[id] : undefined;
  }

  /** Gives the name of the tally, if it counts in one. Only the first try at a daily board counts. */
  async count(outcome: Outcome): Promise<string | undefined> {
    const { id, table, lateDay, day = lateDay, result, date, isPastTry } = outcome;
    const won = result === 'won';
    if (day) {
      const isOpen = !hasTry(await this.days(table), day, !!lateDay);
      const key = lateDay ? lateKey(day) : day;
      if (isOpen) await this.addResults(table, { [key]: +(won && !isPastTry) });
      return;
    }
    // Named after its first game, so that an export of games that still wait names it alike.
    const source = (await this.#rows.get('source', isId)) ?? digest(`${id} ${date}`);
    await this.#rows.put('source', source);
    await this.#change(table, source, (tally) => withGame(tally, id, won, date));
    return source;
  }

  /** The same for the win of a game that was counted as left. */
  async countLateWin(left: Outcome, win: Outcome): Promise<string | undefined> {
    const { id, table, day } = left;
    const { lateDay } = win;
    if (lateDay && (day || lateKey(lateDay) in (await this.#results(table))))
      return void (await this.addResults(table, { [lateKey(lateDay)]: 1 }));
    if (day || (await this.bareResult(left)) === 0)
      return void (await this.addResults(table, { [day ?? id]: 1 }));
    const own = await this.#rows.get('source', isId);
    // Before version 4, an outcome did not name its tally.
    const isOurs =
      own &&
      (left.source ? left.source === own : (await this.#tallies(table))[own]?.last?.id === id);
    if (isOurs) {
      await this.#change(table, own, (tally) => withLateWin(tally, id));
      return left.source;
    }
    // Any other tally may have copies elsewhere, so it is never changed here.
    const source = await this.count({ ...win, lateDay: undefined });
    await this.noteRepeat(left, { ...win, source });
    return source;
  }

  /** Two outcomes of one game may have been counted in two tallies. */
  async noteRepeat(one: Outcome, other: Outcome): Promise<void> {
    if (one.source === other.source) return;
    const repeats = { ...repeatOf(one), ...repeatOf(other) };
    await this.#rows.put(
      `totals ${one.table}`,
      mergedTallies(await this.#tallies(one.table), repeats),
    );
  }

  /** Makes sure that a table with a time is listed. */
  async enlist(table: string): Promise<void> {
    await this.#rows.put(`totals ${table}`, await this.#tallies(table));
  }

  async addResults(table: string, added: Results): Promise<void> {
    const results = mergedResults(await this.#results(table), added);
    const earlier = isDaily(table) ? undefined : { [EARLIER]: tallyOf(results) };
    await this.#rows.put(`results ${table}`, results);
    await this.#rows.put(`totals ${table}`, { ...(await this.#tallies(table)), ...earlier });
  }

  async merge({ scores, results, totals: tallies }: Records): Promise<void> {
    const theirs = new Map<string, Tallies>(scores.map(({ table }) => [table, {}]));
    for (const [table, each] of Object.entries(tallies)) theirs.set(table, each);
    for (const [table, each] of theirs) {
      await this.#rows.put(`totals ${table}`, mergedTallies(await this.#tallies(table), each));
    }
    for (const [table, each] of Object.entries(results)) await this.addResults(table, each);
  }

  async all(): Promise<Pick<Records, 'results' | 'totals'>> {
    return {
      results: Object.fromEntries(await this.#rows.list('results ', isResults)),
      totals: Object.fromEntries(await this.#rows.list('totals ', isTallies)),
    };
  }

  /** Counting goes on under a new name, so that an earlier export still merges whole. */
  async clear(): Promise<void> {
    for (const start of ['results ', 'totals ', 'source']) await this.#rows.deleteAll(start);
  }

  async #change(table: string, source: string, change: (tally: Tally) => Tally): Promise<void> {
    const tallies = await this.#tallies(table);
    await this.#rows.put(`totals ${table}`, {
      ...tallies,
      [source]: change(tallies[source] ?? NO_GAMES),
    });
  }

  async #tallies(table: string): Promise<Tallies> {
    return (await this.#rows.get(`totals ${table}`, isTallies)) ?? {};
  }

  async #results(table: string): Promise<Results> {
    return (await this.#rows.get(`results ${table}`, isResults)) ?? {};
  }
}
