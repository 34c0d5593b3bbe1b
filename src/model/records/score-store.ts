import { Observable } from '../observable.js';
import type { Backend } from '../storage/backend.js';
import { dateText } from '../time-text.js';
import { Inbox } from './inbox.js';
import type { Outcome } from './outcome.js';
import { RecordTables, type Ending } from './record-tables.js';
import { noRecords, type Records } from './records.js';
import { Rows } from './rows.js';
import { latest, type Score } from './score.js';
import { BEST_TIMES, foreseen, type Standing } from './standing.js';
import type { Statistics } from './statistics.js';

export const RECENT_TIMES = 20;

export interface TableListing {
  table: string;
  /** All that can be listed. */
  tables: string[];
  statistics: Statistics;
  ranking: Score[];
  /** The latest unassisted times, oldest first. */
  recent: Score[];
}

/** What the player deleted, and can still bring back. */
export type Deletion = 'time' | 'all';

interface Listeners {
  /** Called after each change of the records that was made here. */
  onWrite(): void;
  /** Called when results of version 1 have come in. */
  onOldResults(hasEnded: (id: string) => boolean): void;
}

/** A player's times, totals and history. Its listeners hear when it has something new to show. */
export class ScoreStore extends Observable {
  #backend: Backend;
  #onWrite: Listeners['onWrite'];
  #onOldResults: Listeners['onOldResults'];
  #inbox: Inbox;
  #standing?: Standing;
  #watched?: string;
  #endingsAdded = 0;
  #deleted: { kind: Deletion; records: Records }[] = [];

  constructor(backend: Backend, { onWrite, onOldResults }: Listeners) {
    super();
    this.#backend = backend;
    this.#onWrite = onWrite;
    this.#onOldResults = onOldResults;
    this.#inbox = new Inbox(backend);
  }

  /** Of the table that is watched, once it has been read. */
  get standing(): Standing | undefined {
    return this.#standing?.table === this.#watched ? this.#standing : undefined;
  }

  get lastDeletion(): Deletion | undefined {
    return this.#deleted.at(-1)?.kind;
  }

  /** Keeps `standing` up to date for this table. */
  watch(table: string): void {
    if (table === this.#watched) return;
    this.#watched = table;
    this.refresh();
  }

  /** Call when another tab or element has changed the records. */
  refresh(oldRecordsText?: string): void {
    if (oldRecordsText) this.#inbox.addOldRecords(oldRecordsText);
    this.#backend.queue.start(async () => {
      await this.#deliver();
      await this.#readStanding();
    });
  }

  /** Resolves to whether the ending will outlast the visit. `isFirst` is false for a revision. */
  async add(ending: Ending, isFirst: boolean): Promise<boolean> {
    const isSafe = this.#inbox.add(ending);
    this.#endingsAdded++;
    if (isFirst && this.#standing?.table === ending.outcome.table) {
      this.#standing = foreseen(this.#standing, ending);
    }
    this.refresh();
    if (!isSafe) await this.#backend.queue.idle();
    return isSafe || this.#backend.database.lasts;
  }

  /** Whether a daily board has had its one try. */
  wasTried(table: string, day: string): Promise<boolean> {
    return this.#read(async ({ totals }) => day in (await totals.days(table)));
  }

  /** `inPlay` is the table of the game in play, which is offered even if it is empty. */
  listing(table: string, inPlay: string): Promise<TableListing> {
    return this.#read(async ({ times, totals }) => {
      const ranking = await times.ranking(table);
      return {
        table,
        tables: [...new Set([inPlay, table, ...(await totals.tables())])],
        statistics: await totals.statistics(table, this.#today),
        ranking,
        recent: latest(ranking, RECENT_TIMES),
      };
    });
  }

  /** The latest games of one table, oldest first. */
  history(table: string): Promise<Outcome[]> {
    return this.#read(async ({ history }) =>
      (await history.all()).filter((outcome) => outcome.table === table),
    );
  }

  all(): Promise<Records> {
    return this.#read((tables) => tables.all());
  }

  /** Says how many times were new. */
  merge(records: Records): Promise<number> {
    return this.#write((tables) => tables.merge(records));
  }

  async remove(score: Score): Promise<void> {
    const removed = await this.#write(({ times }) => times.remove(score));
    if (removed) this.#offerBack('time', { ...noRecords(), scores: [removed] });
  }

  async clear(): Promise<void> {
    const records = await this.#write((tables) => tables.clear());
    if (Object.keys(records.totals).length) this.#offerBack('all', records);
  }

  async undoDeletion(): Promise<void> {
    const deletion = this.#deleted.pop();
    if (deletion) await this.merge(deletion.records);
  }

  /** Ends the offer to bring them back. */
  forgetDeletions(): void {
    if (this.#deleted.splice(0).length) this.notify();
  }

  get #today(): string {
    return dateText(new Date(this.#backend.now()));
  }

  #offerBack(kind: Deletion, records: Records): void {
    this.#deleted.push({ kind, records });
    this.notify();
  }

  #read<Result>(job: (tables: RecordTables) => Promise<Result>): Promise<Result> {
    return this.#backend.queue.run(async () => {
      await this.#deliver();
      return this.#transact(job, true);
    });
  }

  #write<Result>(job: (tables: RecordTables) => Promise<Result>): Promise<Result> {
    return this.#backend.queue.run(async () => {
      await this.#deliver();
      const result = await this.#transact(job);
      await this.#readStanding();
      this.#onWrite();
      return result;
    });
  }

  async #deliver(): Promise<void> {
    const delivery = this.#inbox.collect();
    if (!delivery) return;
    await this.#transact(delivery.deliver);
    delivery.confirm(this.#backend.database.lasts);
    if (delivery.hasEnded) this.#onOldResults(delivery.hasEnded);
    this.#onWrite();
  }

  async #readStanding(): Promise<void> {
    const table = this.#watched;
    const endingsAdded = this.#endingsAdded;
    const read = async ({ times, totals }: RecordTables): Promise<Standing> => ({
      table: table!,
      statistics: await totals.statistics(table!, this.#today),
      bestTimes: (await times.ranking(table!, BEST_TIMES)).filter((score) => !score.assisted),
    });
    const standing = table ? await this.#transact(read, true) : undefined;
    // An ending that came meanwhile is not in it, and brings a reading of its own.
    if (endingsAdded === this.#endingsAdded) this.#standing = standing;
    this.notify();
  }

  #transact<Result>(
    job: (tables: RecordTables) => Promise<Result>,
    onlyLooks?: boolean,
  ): Promise<Result> {
    const { database, documents, scope, newId } = this.#backend;
    const onDamage = (): void => documents.warn('storageDamaged');
    return database.transact(
      (transaction) => job(new RecordTables(new Rows(transaction, scope, onDamage), newId)),
      onlyLooks,
    );
  }
}
