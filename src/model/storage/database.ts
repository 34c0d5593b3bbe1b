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

export const NO_ROWS: Transaction = {
  get: async () => undefined,
  list: async () => [],
  put: async () => {},
  delete: async () => {},
};

/** Reads through to `base`, but keeps what is written in memory. */
export function draftOver(base: Transaction): Transaction {
  /** A deleted row is undefined. */
  const drafted = new Map<string, unknown>();
  return {
    get: async (key) => (drafted.has(key) ? drafted.get(key) : base.get(key)),
    async list(start, limit, after) {
      const rows = new Map(await base.list(start, limit && limit + drafted.size, after));
      for (const [key, value] of drafted) if (key.startsWith(start)) rows.set(key, value);
      const present = [...rows].filter(
        ([key, value]) => value !== undefined && key > (after ?? ''),
      );
      return present.sort(([a], [b]) => (a < b ? -1 : 1)).slice(0, limit);
    },
    put: async (key, value) => void drafted.set(key, value),
    delete: async (key) =>
      void (base === NO_ROWS ? drafted.delete(key) : drafted.set(key, undefined)),
  };
}

/** Keeps nothing beyond its own life. Its user runs one job at a time. */
export function memoryDatabase(): Database {
  const rows = draftOver(NO_ROWS);
  return { transact: (job) => job(rows) };
}
