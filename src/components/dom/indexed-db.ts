import { upgradeRows } from '../../model/migration/versions-2-and-3.js';
import {
  NO_ROWS,
  type Database,
  type Job,
  type Row,
  type Transaction,
} from '../../model/storage/database.js';
import { storageProblem } from '../../model/storage/problems.js';
import { STORAGE_VERSION } from '../../model/storage/version.js';
import { Refusal } from '../../model/refusal.js';

const STORE = 'rows';
/** Rows are written in batches, each in a task of its own, so that thousands do not stall the page. */
const BATCH = 250;

/** Safari's `open` may never answer. */
const LONGEST_OPEN_MS = 5000;

function answer<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function rowsIn(transaction: IDBTransaction): Transaction {
  const store = transaction.objectStore(STORE);
  let writes = 0;
  const paced = async (request: IDBRequest): Promise<void> => {
    if (++writes % BATCH === 0) await answer(request);
  };
  return {
    get: (key) => answer(store.get(key)),
    put: (key, value) => paced(store.put(value, key)),
    delete: (key) => paced(store.delete(key)),
    async list(start, limit, after) {
      const range = IDBKeyRange.bound(after ?? start, `${start}\uffff`, !!after);
      const [keys, values] = await Promise.all([
        answer(store.getAllKeys(range, limit)),
        answer(store.getAll(range, limit)),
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
    let transaction: IDBTransaction | undefined;
    try {
      const connection = this.#connection ?? (await this.#open(onlyLooks));
      // Even a look may write, to set a damaged row aside.
      transaction = connection?.transaction(STORE, 'readwrite');
    } catch (error) {
      const isNewer = (error as Error | undefined)?.name === 'VersionError';
      throw storageProblem(isNewer ? 'storageNewer' : 'storageUnreadable');
    }
    return transaction ? runIn(transaction, job) : job(NO_ROWS);
  }

  #open(onlyLooks: boolean): Promise<IDBDatabase | undefined> {
    return new Promise((resolve, reject) => {
      if (this.#isStuck) return reject();
      const request = indexedDB.open(this.#name, STORAGE_VERSION);
      const timer = setTimeout(() => {
        this.#isStuck = true;
        reject();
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
          upgradeRows(rowsIn(transaction)).catch(() => abort(transaction));
        } else if (onlyLooks) {
          isMissing = true;
          abort(transaction);
        } else request.result.createObjectStore(STORE);
      };
      request.onerror = (event) => {
        // Or Firefox would report it to the page.
        event.preventDefault();
        noteAnswer();
        if (isMissing) resolve(undefined);
        else reject(request.error);
      };
      request.onsuccess = () => {
        noteAnswer();
        const connection = request.result;
        // A newer script, or the player clearing the site's data, must not be kept waiting.
        connection.onversionchange = connection.onclose = () => {
          connection.close();
          if (this.#connection === connection) this.#connection = undefined;
        };
        if (this.#connection) connection.close();
        resolve((this.#connection ??= connection));
      };
    });
  }
}

/** The browser throws where storage is blocked or full. What the job itself throws is passed on. */
async function runIn<Result>(transaction: IDBTransaction, job: Job<Result>): Promise<Result> {
  const ended = new Promise<Event>((resolve) => {
    transaction.oncomplete = transaction.onabort = resolve;
  });
  try {
    const result = await job(rowsIn(transaction));
    if ((await ended).type === 'complete') return result;
  } catch (error) {
    abort(transaction);
    if (!(error instanceof DOMException)) throw error;
  }
  throw storageProblem('storageFailed');
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
