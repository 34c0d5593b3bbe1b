import { Observable } from '../observable.js';
import type { Backend } from '../storage/backend.js';
import { storageProblem, type StorageProblem } from '../storage/problems.js';
import { withBoardDays } from './board-days.js';
import * as history from './history.js';
import { Inbox } from './inbox.js';
import { collectOldRecords } from './old-records.js';
import { timeIn, type Ending, type Outcome } from './outcome.js';
import type { ListedGame } from './recent-game.js';
import type { KeepRecent, RecentKeeper } from './recent-keeper.js';
import { RecordAccess, type Lookup, type RowsJob } from './record-access.js';
import {
  allRecords,
  clearRecords,
  mergeRecords,
  removeTime,
  timeOf,
  type Time,
} from './record-tables.js';
import { noRecords, type Records } from './records.js';
import { byRank, type Score } from './score.js';
import { BEST_TIMES, foreseen, type Standing } from './standing.js';
import { isDaily, type Statistics } from './statistics.js';
import * as times from './times.js';
import * as totals from './totals.js';

export interface TableListing {
  table: string;
  /** All that can be listed. */
  tables: string[];
  statistics: Statistics;
  /** The times that are kept, and those of the wins in the history. */
  ranking: Score[];
  /** The table's latest games, oldest first. */
  history: Outcome[];
  /** The records cannot be read, so this lists only the games that wait to be stored. */
  problem?: StorageProblem;
}

/** What the player deleted, and can still bring back. */
export interface Deletion {
  kind: 'time' | 'all';
  records: Records;
  /** Milliseconds since 1970. */
  date: number;
}

/** `written` here, changed `elsewhere`, or only `read` again. */
export type RecordNews = 'written' | 'elsewhere' | 'read';

/** A player's times, totals and history. A change that storage does not take is refused. */
export class ScoreStore extends Observable<RecordNews> {
  readonly recent?: RecentKeeper;

  #backend: Backend;
  #inbox: Inbox;
  #access: RecordAccess;
  #watched?: { table: string; win?: Score };
  #standing?: Standing;
  #time?: { of: string; time: Time };
  #lastAdded?: Ending;
  #deletions: Deletion[] = [];

  constructor(backend: Backend, keepRecent?: KeepRecent) {
    super();
    this.#backend = backend;
    this.#inbox = new Inbox(backend);
    this.recent = keepRecent?.(backend);
    this.#access = new RecordAccess(
      backend,
      () => collectOldRecords(backend).concat(this.#inbox.collect(), this.recent?.collect() ?? []),
      () => this.notify('written'),
    );
  }

  /** Of the table that is watched, once it has been read. */
  get standing(): Standing | undefined {
    return this.#standing?.table === this.#watched?.table ? this.#standing : undefined;
  }

  /** Of the win that is watched. */
  get time(): Time | undefined {
    const id = this.#watched?.win?.id;
    if (!id) return undefined;
    const time = this.#time?.of === id ? this.#time.time : ({ kind: 'kept' } as const);
    return time.kind === 'kept' && this.#wasDeleted(id) ? { kind: 'discarded' } : time;
  }

  /** The win that is watched. */
  get win(): Score | undefined {
    return this.#watched?.win;
  }

  get lastDeletion(): Deletion | undefined {
    return this.#deletions.at(-1);
  }

  /** Whether the records, and what was told of this game, will outlast the visit. */
  willLast(id = ''): boolean {
    return this.#backend.lasts && !this.#inbox.holdsInMemory(id);
  }

  /** Keeps `standing` up to date for this table, and `time` for a win in it. */
  watch(table: string, win?: Score): void {
    const isNews = table !== this.#watched?.table || !!win;
    this.#watched = { table, win };
    if (isNews) void this.#refresh();
  }

  /** Another tab or element has changed the records. */
  hear(): void {
    void this.#refresh();
    this.notify('elsewhere');
  }

  /** With its `game`, an ending is among the recent games. */
  add(ending: Ending, game?: { save(): object }): void {
    const { id, table } = ending.outcome;
    if (id !== this.#lastAdded?.outcome.id && this.#standing?.table === table) {
      this.#standing = foreseen(this.#standing, ending);
    }
    this.#lastAdded = ending;
    this.#inbox.add(ending);
    if (game) this.recent?.add(ending.outcome, game.save(), !this.#inbox.holdsInMemory(id));
    void this.#refresh();
  }

  /** Names a time, and so keeps it for good. */
  name(score: Score, name: string): Promise<void> {
    const { id, table, elapsedMs, date, assisted } = score;
    const outcome: Outcome = { id, table, result: 'won', elapsedMs, date, assisted };
    this.#inbox.add({ outcome, score: { ...score, name, saved: true } });
    return this.#refresh();
  }

  /** Runs a job that only reads. */
  look<Value>(job: RowsJob<Value>): Promise<Lookup<Value>> {
    return this.#access.read(job);
  }

  /** `inPlay` is the table of the game in play, which is offered even if it is empty. */
  async listing(table: string, inPlay: string): Promise<TableListing> {
    const { value, problem } = await this.look(async (rows) => ({
      tables: [...new Set([inPlay, table, ...(await totals.tables(rows))])],
      statistics: await totals.statistics(rows, table),
      ranking: await times.ranking(rows, table),
      history: (await history.all(rows)).filter((outcome) => outcome.table === table),
    }));
    const ranked = new Set(value.ranking.map(({ id }) => id));
    const slower = value.history.filter(({ id }) => !ranked.has(id)).flatMap(timeIn);
    const all = [...value.ranking, ...slower].sort(byRank);
    const ranking = isDaily(table) ? withBoardDays(all, value.history) : all;
    return { table, ...value, ranking, problem };
  }

  /** Oldest first. Only for a game that keeps them. */
  async recentGames(): Promise<ListedGame[]> {
    return (await this.look((rows) => this.recent!.listing(rows))).value;
  }

  /** Refuses to give a part of the records for the whole. */
  async all(): Promise<Records> {
    const { value, problem } = await this.look((rows) => allRecords(rows, this.recent));
    if (problem) throw storageProblem(problem);
    return value;
  }

  /** Says how many times were new. */
  merge(records: Records): Promise<number> {
    return this.#write((rows) => mergeRecords(rows, records, this.recent));
  }

  async remove(score: Score): Promise<void> {
    const removed = await this.#write((rows) => removeTime(rows, score));
    if (this.#wasDeleted(score.id)) return;
    this.#offerBack('time', { ...noRecords(), scores: [removed] });
  }

  async clear(): Promise<void> {
    const records = await this.#write((rows) => clearRecords(rows, this.recent));
    if (Object.keys(records.totals).length || records.recent?.length)
      this.#offerBack('all', records);
  }

  /** The offer stands if storage fails. */
  async undoDeletion(): Promise<void> {
    const deletion = this.#deletions.pop();
    try {
      if (deletion) await this.merge(deletion.records);
    } catch (error) {
      this.#offerBack(deletion!.kind, deletion!.records);
      throw error;
    }
  }

  /** Ends the offer to bring them back. */
  forgetDeletions(): void {
    this.#deletions = [];
  }

  #wasDeleted(id: string): boolean {
    return this.#deletions.some(
      ({ kind, records }) => kind === 'time' && records.scores[0].id === id,
    );
  }

  #offerBack(kind: Deletion['kind'], records: Records): void {
    this.#deletions.push({ kind, records, date: this.#backend.now() });
    this.notify('read');
  }

  async #write<Result>(job: RowsJob<Result>): Promise<Result> {
    const [result] = await Promise.all([this.#access.write(job), this.#refresh()]);
    return result;
  }

  /** Never rejects. */
  #refresh(): Promise<void> {
    const [lastAdded, watched] = [this.#lastAdded, this.#watched];
    const reading = this.look(async (rows) => {
      // A later ending or another table has brought a reading of its own.
      if (!watched || watched.table !== this.#watched!.table || lastAdded !== this.#lastAdded)
        return;
      const { table, win } = watched;
      const ranking = await times.ranking(rows, table, times.BEST_KEPT);
      const bestTimes = ranking.slice(0, BEST_TIMES).filter((score) => !score.assisted);
      const statistics = await totals.statistics(rows, table);
      const time = win && { of: win.id, time: await timeOf(rows, win) };
      return { standing: { table, statistics, bestTimes }, time };
    });
    return this.#backend.queue.start(async () => {
      const { value, problem } = await reading;
      if (value && lastAdded === this.#lastAdded)
        this.#standing = problem ? undefined : value.standing;
      // A win that is missing from records that cannot be read has not been cleared.
      if (!problem || value?.time?.time.kind !== 'discarded')
        this.#time = value?.time ?? this.#time;
      this.notify('read');
    });
  }
}
