import { Refusal } from '../refusal.js';

export type Row<Value = unknown> = [key: string, value: Value];

/** Reads and writes that take effect together or not at all. Nothing else may be awaited in one. */
export interface Transaction {
  get(key: string): Promise<unknown>;
  /** The rows whose keys start so, in the order of their keys, from just `after` a key on. */
  list(start: string, limit?: number, after?: string): Promise<Row[]>;
  put(key: string, value: unknown): Promise<void>;
  delete(key: string): Promise<void>;
}

export type Job<Result> = (transaction: Transaction) => Promise<Result>;

/** A large, ordered key-value store, such as IndexedDB. It rejects with a `Refusal` if it fails. */
export interface Database {
  /** With `onlyLooks`, a database that does not exist yet is taken as empty, and is not made. */
  transact<Result>(job: Job<Result>, onlyLooks?: boolean): Promise<Result>;
}

/** Holds rows in memory, laid over those of a database that can no longer be written. */
export class MemoryDatabase implements Database {
  #base?: Database;
  /** A deleted row is undefined. */
  #rows = new Map<string, unknown>();
  #latest: Promise<unknown> = Promise.resolve();

  constructor(base?: Database) {
    this.#base = base;
  }

  transact<Result>(job: Job<Result>): Promise<Result> {
    const result = this.#latest.then(() => job(this.#transaction));
    this.#latest = result.catch(() => {});
    return result;
  }

  #transaction: Transaction = {
    get: async (key) =>
      this.#rows.has(key) ? this.#rows.get(key) : this.#fromBase((base) => base.get(key)),
    list: async (start, limit, after = '') => {
      const rows = new Map(await this.#fromBase((base) => base.list(start)));
      for (const [key, value] of this.#rows) if (key.startsWith(start)) rows.set(key, value);
      const present = [...rows].filter(([key, value]) => value !== undefined && key > after);
      return present.sort(([a], [b]) => (a < b ? -1 : 1)).slice(0, limit);
    },
    put: async (key, value) => void this.#rows.set(key, value),
    delete: async (key) =>
      void (this.#base ? this.#rows.set(key, undefined) : this.#rows.delete(key)),
  };

  async #fromBase<Result>(job: Job<Result>): Promise<Result | undefined> {
    try {
      return await this.#base?.transact(job, true);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

/** Uses a database until it fails, says so, and goes on in memory for the rest of the visit. */
export class FallbackDatabase implements Database {
  #lasting: Database;
  #report: (trouble: Refusal) => void;
  #memory?: MemoryDatabase;

  constructor(lasting: Database, report: (trouble: Refusal) => void) {
    this.#lasting = lasting;
    this.#report = report;
  }

  /** False once what is written will be gone after the visit. */
  get lasts(): boolean {
    return !this.#memory;
  }

  async transact<Result>(job: Job<Result>, onlyLooks?: boolean): Promise<Result> {
    try {
      if (this.lasts) return await this.#lasting.transact(job, onlyLooks);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#report(error);
    }
    return (this.#memory ??= new MemoryDatabase(this.#lasting)).transact(job);
  }
}
