import { Refusal } from '../refusal.js';
import type { Backend } from '../storage/backend.js';
import { draftOver, NO_ROWS, type Transaction } from '../storage/database.js';
import { storageProblem, type StorageProblem } from '../storage/problems.js';
import { Rows } from './rows.js';

export type RowsJob<Result> = (rows: Rows) => Promise<Result>;

/** A record on its way to the database. Delivering it twice changes nothing. */
export interface Delivery {
  deliver: RowsJob<void>;
  /** For when the database has it for good. */
  remove(): void;
}

/** With a `problem`, the database could not be read, and the value is only of what waits for it. */
export interface Lookup<Value> {
  value: Value;
  problem?: StorageProblem;
}

/** Why storage has failed. Any other exception is a bug, and is thrown on. */
function problemOf(error: unknown, otherwise?: StorageProblem): StorageProblem {
  if (!(error instanceof Refusal)) throw error;
  const problem = error.key as StorageProblem;
  return problem === 'storageNewer' ? problem : (otherwise ?? problem);
}

/**
 * Reads and writes the records, after delivering what waits for them. Nothing is given up for good:
 * each job asks the database anew, and what it cannot take goes on waiting.
 */
export class RecordAccess {
  #backend: Backend;
  #collect: () => Delivery[];
  #onWrite: () => void;

  constructor(backend: Backend, collect: () => Delivery[], onWrite: () => void) {
    this.#backend = backend;
    this.#collect = collect;
    this.#onWrite = onWrite;
  }

  /** What could not be delivered is seen as if it had been. */
  read<Value>(job: RowsJob<Value>): Promise<Lookup<Value>> {
    const { database, documents, queue } = this.#backend;
    return queue.run(async () => {
      let waiting = this.#collect();
      try {
        if (waiting.length) await this.#commit(waiting, async () => {});
        waiting = [];
      } catch (error) {
        documents.warn(problemOf(error));
      }
      const look = (transaction: Transaction): Promise<Value> =>
        this.#run(waiting.length ? draftOver(transaction) : transaction, waiting, job);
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
  write<Result>(job: RowsJob<Result>): Promise<Result> {
    return this.#backend.queue
      .run(() => this.#commit(this.#collect(), job))
      .catch((error) => {
        throw storageProblem(problemOf(error, 'storageUnchanged'));
      });
  }

  async #commit<Result>(waiting: Delivery[], job: RowsJob<Result>): Promise<Result> {
    const { database } = this.#backend;
    const result = await database.transact((transaction) => this.#run(transaction, waiting, job));
    for (const { remove } of waiting) remove();
    this.#onWrite();
    return result;
  }

  async #run<Result>(
    transaction: Transaction,
    waiting: Delivery[],
    job: RowsJob<Result>,
  ): Promise<Result> {
    const rows = new Rows(transaction, this.#backend);
    for (const { deliver } of waiting) await deliver(rows);
    return job(rows);
  }
}
