import { upgradeRows } from '../../model/migration/versions-2-and-3.js';
import {
  NO_ROWS,
  type Database,
  type Job,
  type Row,
  type Transaction,
} from '../../model/storage/database.js';
import { storageProblem, type StorageProblem } from '../../model/storage/problems.js';
import { STORAGE_VERSION } from '../../model/storage/version.js';
import { Refusal } from '../../model/refusal.js';

const STORE = 'rows';
/** Rows are written in batches, each in a task of its own, so that thousands do not stall the page. */
const BATCH = 250;

/** Safari's `open` may never answer. */
const LONGEST_OPEN_MS = 5000;

function refusalOf(error: unknown, problem: StorageProblem = 'storageFailed'): Refusal {
  return storageProblem((error as Error)?.name === 'VersionError' ? 'storageNewer' : problem);
}

/** Makes a call of the browser's, which throws where storage is blocked or full. */
function call<Result>(action: () => Result, problem?: StorageProblem): Result {
  try {
    return action();
  } catch (error) {
    throw refusalOf(error, problem);
  }
}

function answer<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(refusalOf(request.error));
  });
}

function transactionOn(store: IDBObjectStore): Transaction {
  let writes = 0;
  const write = async (send: () => IDBRequest): Promise<void> => {
    const request = call(send);
    if (++writes % BATCH === 0) await answer(request);
  };
  return {
    get: (key) => answer(call(() => store.get(key))),
    put: (key, value) => write(() => store.put(value, key)),
    delete: (key) => write(() => store.delete(key)),
    async list(start, limit, after) {
      const range = IDBKeyRange.bound(after ?? start, `${start}\uffff`, !!after);
      const [keys, values] = await Promise.all([
        answer(call(() => store.getAllKeys(range, limit))),
        answer(call(() => store.getAll(range, limit))),
      ]);
      return keys.map((key, index): Row => [key as string, values[index]]);
    },
  };
}

/** One IndexedDB database with one store of rows. It is made only when there is something to keep. */
export class IndexedDb implements Database {
  #name: string;
  #connection?: IDBDatabase;
  /** An `open` is overdue, and any other would only wait behind it. */
  #isStuck = false;

  constructor(name: string) {
    this.#name = name;
  }

  /** A connection that has dropped, or a transaction that aborts, gets one more try on a new one. */
  async transact<Result>(job: Job<Result>, onlyLooks = false): Promise<Result> {
    try {
      return await this.#try(job, onlyLooks);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#connection?.close();
      this.#connection = undefined;
      return this.#try(job, onlyLooks);
    }
  }

  async #try<Result>(job: Job<Result>, onlyLooks: boolean): Promise<Result> {
    if (this.#isStuck) throw storageProblem('storageUnreadable');
    const connection = this.#connection ?? (await this.#open(onlyLooks));
    if (!connection) return job(NO_ROWS);
    // Even a look may write, to set a damaged row aside.
    const transaction = call(() => connection.transaction(STORE, 'readwrite'), 'storageUnreadable');
    const ended = new Promise<boolean>((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    try {
      const result = await job(transactionOn(transaction.objectStore(STORE)));
      if (await ended) return result;
      throw refusalOf(transaction.error);
    } catch (error) {
      abort(transaction);
      throw error;
    }
  }

  #open(onlyLooks: boolean): Promise<IDBDatabase | undefined> {
    return new Promise((resolve, reject) => {
      const request = call(() => indexedDB.open(this.#name, STORAGE_VERSION), 'storageUnreadable');
      const timer = setTimeout(() => {
        this.#isStuck = true;
        reject(storageProblem('storageUnreadable'));
      }, LONGEST_OPEN_MS);
      const noteAnswer = (): void => {
        clearTimeout(timer);
        this.#isStuck = false;
      };
      let isMissing = false;
      request.onupgradeneeded = () => {
        const transaction = request.transaction!;
        if (request.result.objectStoreNames.contains(STORE)) {
          // With very many rows, the upgrade may take longer than an `open` should.
          noteAnswer();
          upgradeRows(transactionOn(transaction.objectStore(STORE))).catch(() =>
            abort(transaction),
          );
          return;
        }
        isMissing = onlyLooks;
        if (isMissing) transaction.abort();
        else request.result.createObjectStore(STORE);
      };
      request.onerror = (event) => {
        // Or Firefox would report it to the page.
        event.preventDefault();
        noteAnswer();
        if (isMissing) resolve(undefined);
        else reject(refusalOf(request.error, 'storageUnreadable'));
      };
      request.onsuccess = () => {
        noteAnswer();
        resolve(this.#keep(request.result));
      };
    });
  }

  #keep(connection: IDBDatabase): IDBDatabase {
    // A newer script, or the player clearing the site's data, must not be kept waiting.
    connection.onversionchange = connection.onclose = () => {
      connection.close();
      if (this.#connection === connection) this.#connection = undefined;
    };
    if (this.#connection) connection.close();
    return (this.#connection ??= connection);
  }
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
