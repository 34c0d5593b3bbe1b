/* Games played and won. A table that has anything at all has a row of totals, if an empty one. */
import { digest } from '../storage/digest.js';
import type { Outcome } from './outcome.js';
import type { Records } from './records.js';
import type { Rows } from './rows.js';
import { isId } from './score.js';
import {
  EARLIER,
  isDaily,
  isResults,
  lateKey,
  mergedResults,
  seriesOf,
  sumOf,
  tallyOf,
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

const talliesOf = async (rows: Rows, table: string): Promise<Tallies> =>
  (await rows.get(`totals ${table}`, isTallies)) ?? {};

const resultsOf = async (rows: Rows, table: string): Promise<Results> =>
  (await rows.get(`results ${table}`, isResults)) ?? {};

/** The name of this browser's tallies. */
const ownSource = (rows: Rows): Promise<string | undefined> => rows.get('source', isId);

async function changeTally(
  rows: Rows,
  table: string,
  source: string,
  change: (tally: Tally) => Tally,
): Promise<void> {
  const tallies = await talliesOf(rows, table);
  await rows.put(`totals ${table}`, { ...tallies, [source]: change(tallies[source] ?? NO_GAMES) });
}

/** Makes sure that a table is listed, and merges tallies into it. */
export async function enlist(rows: Rows, table: string, added: Tallies = {}): Promise<void> {
  await rows.put(`totals ${table}`, mergedTallies(await talliesOf(rows, table), added));
}

async function addResults(rows: Rows, table: string, added: Results): Promise<undefined> {
  const results = mergedResults(await resultsOf(rows, table), added);
  await rows.put(`results ${table}`, results);
  if (isDaily(table)) await enlist(rows, table);
  else await changeTally(rows, table, EARLIER, () => tallyOf(results));
}

export async function tables(rows: Rows): Promise<string[]> {
  return (await rows.list('totals ', isTallies)).map(([table]) => table);
}

export async function statistics(rows: Rows, table: string): Promise<Statistics> {
  const counted = sumOf(await talliesOf(rows, table), (await ownSource(rows)) ?? '');
  if (!isDaily(table)) return counted;
  // The tallies of a daily table hold the games on other days' boards that version 2 at first counted.
  const results = Object.entries(await resultsOf(rows, table));
  // A game that was left on its day can still be won late, and is then under both keys.
  const boards = (some: typeof results): number =>
    new Set(some.map(([key]) => key.replace(lateKey(''), ''))).size;
  const won = boards(results.filter(([, isWon]) => isWon));
  return { played: boards(results) + counted.played, won: won + counted.won };
}

/** The result of each day at this table's level, with however many lives. */
export async function days(rows: Rows, table: string): Promise<Results> {
  return mergedResults(...(await rows.values(`results ${seriesOf(table)}`, isResults)));
}

/** Whether the day's one try is gone. A try at another time does not use up that of the day itself. */
export async function hasTry(
  rows: Rows,
  table: string,
  day: string,
  isLate = false,
): Promise<boolean> {
  const series = await days(rows, table);
  return day in series || (isLate && lateKey(day) in series);
}

/** The `days` of every level, by `seriesOf` its tables. */
export async function allDays(rows: Rows): Promise<Record<string, Results>> {
  const all: Record<string, Results> = {};
  for (const [name, results] of await rows.list('results daily/', isResults)) {
    const series = seriesOf(`daily/${name}`);
    all[series] = mergedResults(all[series] ?? {}, results);
  }
  return all;
}

/** 1 or 0 for a game that was counted by its id alone. */
export async function bareResult(rows: Rows, { id, table }: Outcome): Promise<number | undefined> {
  const results = await resultsOf(rows, table);
  return Object.hasOwn(results, id) ? results[id] : undefined;
}

/** Gives the name of the tally, if it counts in one. Only the first try at a daily board counts. */
export async function count(rows: Rows, outcome: Outcome): Promise<string | undefined> {
  const { id, table, lateDay, day = lateDay, result, date, isPastTry } = outcome;
  const won = result === 'won';
  if (day) {
    if (await hasTry(rows, table, day, !!lateDay)) return;
    return addResults(rows, table, { [lateDay ? lateKey(day) : day]: +(won && !isPastTry) });
  }
  // Named after its first game, so that an export of games that still wait names it alike.
  const source = (await ownSource(rows)) ?? digest(`${id} ${date}`);
  await rows.put('source', source);
  await changeTally(rows, table, source, (tally) => withGame(tally, id, won, date));
  return source;
}

/** The same for the win of a game that was counted as left. */
export async function countLateWin(
  rows: Rows,
  left: Outcome,
  win: Outcome,
): Promise<string | undefined> {
  const { id, table, day } = left;
  const { lateDay } = win;
  if (lateDay && (day || lateKey(lateDay) in (await resultsOf(rows, table))))
    return addResults(rows, table, { [lateKey(lateDay)]: 1 });
  if (day || (await bareResult(rows, left)) === 0)
    return addResults(rows, table, { [day ?? id]: 1 });
  const own = await ownSource(rows);
  // Before version 4, an outcome did not name its tally.
  const isOurs =
    own &&
    (left.source ? left.source === own : (await talliesOf(rows, table))[own]?.last?.id === id);
  if (isOurs) {
    await changeTally(rows, table, own, (tally) => withLateWin(tally, id));
    return left.source;
  }
  // Any other tally may have copies elsewhere, so it is never changed here.
  const source = await count(rows, { ...win, lateDay: undefined });
  await noteRepeat(rows, left, { ...win, source });
  return source;
}

/** Two outcomes of one game may have been counted in two tallies. */
export async function noteRepeat(rows: Rows, one: Outcome, other: Outcome): Promise<void> {
  if (one.source !== other.source)
    await enlist(rows, one.table, { ...repeatOf(one), ...repeatOf(other) });
}

/** Passes over the results of the games that are `counted` already. */
export async function merge(
  rows: Rows,
  { scores, results, totals }: Records,
  counted: Map<string, Outcome>,
): Promise<void> {
  for (const table of new Set(scores.map((score) => score.table))) await enlist(rows, table);
  for (const [table, tallies] of Object.entries(totals)) await enlist(rows, table, tallies);
  for (const [table, games] of Object.entries(results)) {
    const uncounted = Object.entries(games).filter(([id]) => !counted.has(id));
    await addResults(rows, table, Object.fromEntries(uncounted));
  }
}

export async function all(rows: Rows): Promise<Pick<Records, 'results' | 'totals'>> {
  return {
    results: Object.fromEntries(await rows.list('results ', isResults)),
    totals: Object.fromEntries(await rows.list('totals ', isTallies)),
  };
}
