import { Refusal } from '../refusal.js';
import type { Backend } from '../storage/backend.js';
import { draftOver, NO_ROWS, type Transaction } from '../storage/database.js';
import type { StorageProblem } from '../storage/problems.js';
import type { Delivery, Sender } from './inbox.js';
import { RecordTables, type RecentOn } from './record-tables.js';
import { Rows } from './rows.js';

export type TableJob<Result> = (tables: RecordTables) => Promise<Result>;

/** With a `problem`, the database could not be read, and the value is only of what waits for it. */
export interface Lookup<Value> {
  value: Value;
  problem?: StorageProblem;
}

/** Why storage has failed. Any other exception is a bug, and is thrown on. */
export function problemOf(error: unknown, otherwise: StorageProblem): StorageProblem {
  if (!(error instanceof Refusal)) throw error;
  return error.key === 'storageNewer' ? error.key : otherwise;
}

/**
 * Reads and writes the records, after delivering what waits for them. Nothing is given up for good:
 * each job asks the database anew, and what it cannot take goes on waiting.
 */
export class RecordAccess {
  #backend: Backend;
  #senders: Sender[];
  #recentOn: RecentOn;
  #onWrite: () => void;

  constructor(backend: Backend, senders: Sender[], recentOn: RecentOn, onWrite: () => void) {
    this.#backend = backend;
    this.#senders = senders;
    this.#recentOn = recentOn;
    this.#onWrite = onWrite;
  }

  /** What could not be delivered is seen as if it had been. */
  read<Value>(job: TableJob<Value>): Promise<Lookup<Value>> {
    const { database, documents, queue } = this.#backend;
    return queue.run(async () => {
      const undelivered = await this.#deliver();
      const look = async (rows: Transaction): Promise<Value> => {
        const tables = this.#tablesOn(
          undelivered.length || rows === NO_ROWS ? draftOver(rows) : rows,
        );
        for (const { deliver } of undelivered) await deliver(tables);
        return job(tables);
      };
      try {
        return { value: await database.transact(look, true) };
      } catch (error) {
        const problem = problemOf(error, 'storageUnreadable');
        documents.warn(problem);
        return { value: await look(NO_ROWS), problem };
      }
    });
  }

  /** Rejects if the database fails, and has then changed nothing. */
  write<Result>(job: TableJob<Result>): Promise<Result> {
    return this.#backend.queue.run(() => this.#commit(this.#collect(), job));
  }

  #collect(): Delivery[] {
    return this.#senders.flatMap((sender) => sender.collect() ?? []);
  }

  /** Gives what still waits. */
  async #deliver(): Promise<Delivery[]> {
    const waiting = this.#collect();
    try {
      if (waiting.length) await this.#commit(waiting, async () => {});
      return [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#backend.documents.warn(error.key as StorageProblem);
      return waiting;
    }
  }

  async #commit<Result>(waiting: Delivery[], job: TableJob<Result>): Promise<Result> {
    const result = await this.#backend.database.transact(async (rows) => {
      const tables = this.#tablesOn(rows);
      for (const { deliver } of waiting) await deliver(tables);
      return job(tables);
    });
    for (const { confirm } of waiting) confirm();
    this.#onWrite();
    return result;
  }

  #tablesOn(transaction: Transaction): RecordTables {
    const { documents, scope } = this.#backend;
    const rows = new Rows(transaction, scope, () => documents.warn('storageDamaged'));
    return new RecordTables(rows, this.#recentOn);
  }
}
