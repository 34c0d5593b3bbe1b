import { History } from './history.js';
import type { Ending, Outcome } from './outcome.js';
import type { RecentGames } from './recent-games.js';
import type { Records } from './records.js';
import type { Rows } from './rows.js';
import type { Score } from './score.js';
import { hasTry, type Results } from './statistics.js';
import { Times } from './times.js';
import { Totals } from './totals.js';

/** What has become of the time of a win. It has `none` if its game had been lost in another tab. Clear all discards it. */
export type Time =
  { kind: 'kept' } | { kind: 'saved'; name: string } | { kind: 'discarded' } | { kind: 'none' };

export type RecentOn = (rows: Rows, history: History) => RecentGames | undefined;

/** Times, totals and history in one transaction, and the changes that span all three. */
export class RecordTables {
  readonly times: Times;
  readonly totals: Totals;
  readonly history: History;
  readonly recent?: RecentGames;

  #rows: Rows;

  constructor(rows: Rows, recentOn: RecentOn) {
    this.#rows = rows;
    this.times = new Times(rows);
    this.totals = new Totals(rows);
    this.history = new History(rows);
    this.recent = recentOn(rows, this.history);
  }

  /** A win or a loss is settled once. Only a game that was left can end again. */
  async add({ outcome, score }: Ending): Promise<void> {
    const { id, table, lateDay, day = lateDay, result } = outcome;
    const earlier = (await this.history.find(id)) ?? (await this.#countedById(outcome));
    if (earlier && (earlier.result !== 'left' || (result === 'left' && !outcome.isPastTry))) return;
    const isPastTry =
      outcome.isPastTry || (!!day && (await this.wasTriedByAnother(id, table, day, !!lateDay)));
    const assisted = outcome.assisted || !!earlier?.assisted || (isPastTry && result !== 'left');
    const settled = { ...outcome, assisted, ...(isPastTry && { isPastTry }) };
    // Counting a day again changes nothing, and its own ending may come in behind a late one.
    let source = earlier && !outcome.day ? earlier.source : await this.totals.count(settled);
    if (earlier && result === 'won' && !isPastTry)
      source = await this.totals.countLateWin(earlier, settled);
    await this.history.keep({
      ...settled,
      ...(source && { source }),
      ...(score && { number: score.game }),
    });
    if (score) await this.#keepTime({ ...score, assisted });
  }

  /** Whether the one try of a day is gone, and not by a dead end that this game can still leave. */
  async wasTriedByAnother(
    id: string,
    table: string,
    day: string,
    isLate?: boolean,
  ): Promise<boolean> {
    const own = await this.history.find(id);
    return own ? !!own.isPastTry : hasTry(await this.totals.days(table), day, isLate);
  }

  /** Gives the game's one time this name. It is always stored, as the player may have been told so. */
  async name(given: Score): Promise<void> {
    const score = await this.#settledTime(given);
    await this.#keepTime({ ...score, name: given.name, saved: true });
    await this.history.markTime(score.id, false);
  }

  /** Gives the time that Undo would bring back. */
  async removeTime(given: Score): Promise<Score> {
    await this.history.markTime(given.id, true);
    return (await this.times.remove(given)) ?? this.#settledTime(given);
  }

  async timeOf(given: Score): Promise<Time> {
    const score = await this.#settledTime(given);
    const outcome = await this.history.find(given.id);
    if (score.saved) return { kind: 'saved', name: score.name };
    if (outcome?.result === 'lost') return { kind: 'none' };
    return { kind: !outcome || outcome.isTimeDeleted ? 'discarded' : 'kept' };
  }

  /** Says how many times were new. */
  async merge(records: Records): Promise<number> {
    const counted = new Map((await this.history.all()).map((outcome) => [outcome.id, outcome]));
    const uncounted = (games: Results): Results =>
      Object.fromEntries(Object.entries(games).filter(([id]) => !counted.has(id)));
    const results = Object.entries(records.results).map(([table, games]) => [
      table,
      uncounted(games),
    ]);
    await this.totals.merge({ ...records, results: Object.fromEntries(results) });
    for (const theirs of records.history) {
      const ours = counted.get(theirs.id);
      if (ours) await this.totals.noteRepeat(ours, theirs);
    }
    await this.history.merge(records.history);
    await this.recent?.merge(records.recent ?? []);
    const timed = new Set(records.scores.map(({ id }) => id));
    for (const { id, isTimeDeleted } of await this.history.all()) {
      if (isTimeDeleted && timed.has(id)) await this.history.markTime(id, false);
    }
    return this.times.merge(records.scores);
  }

  setAside(origin: string, entries: unknown[]): Promise<void> {
    return this.#rows.setAside(origin, entries);
  }

  async all(): Promise<Records> {
    const scores = await this.times.all();
    const recent = this.recent && { recent: await this.recent.all() };
    return { scores, ...(await this.totals.all()), history: await this.history.all(), ...recent };
  }

  /** Gives what there was. */
  async clear(): Promise<Records> {
    const records = await this.all();
    for (const part of [this.times, this.totals, this.history, this.recent]) await part?.clear();
    return records;
  }

  /** Of such a game only the result is known, so its board may have been shown. */
  async #countedById(outcome: Outcome): Promise<Outcome | undefined> {
    const won = await this.totals.bareResult(outcome);
    if (won !== undefined) return { ...outcome, result: won ? 'won' : 'left', assisted: true };
  }

  /** The time as the game's first ending fixed it, whatever the copy of some tab says. */
  async #settledTime(given: Score): Promise<Score> {
    const stored = await this.times.find(given);
    const outcome = await this.history.find(given.id);
    const unnamed = { ...given, name: '', saved: undefined };
    if (stored || !outcome || outcome.result === 'left') return stored ?? unnamed;
    const { elapsedMs, assisted, date } = outcome;
    const replay = elapsedMs === given.elapsedMs ? given.replay : undefined;
    // A loss has shown the mines.
    const score =
      outcome.result === 'lost'
        ? { ...unnamed, assisted: true }
        : { ...unnamed, elapsedMs, assisted, date, replay };
    return (await this.times.find(score)) ?? score;
  }

  async #keepTime(score: Score): Promise<void> {
    await this.times.keep(score);
    await this.totals.enlist(score.table);
  }
}
