import type { Backend } from '../storage/backend.js';
import type { Row, Transaction } from '../storage/database.js';
import { digest } from '../storage/digest.js';
import type { Guard } from '../storage/fields.js';

/** Each batch arrives in a task of its own, so that thousands of rows do not stall the page. */
const BATCH = 250;

/** The rows of one `storage-key` in a transaction. A damaged one is set aside as it is found. */
export class Rows {
  #transaction: Transaction;
  #scope: string;
  #documents: Backend['documents'];

  constructor(transaction: Transaction, { documents, scope }: Backend) {
    this.#transaction = transaction;
    this.#scope = scope;
    this.#documents = documents;
  }

  async get<Value>(key: string, isSound: Guard<Value>): Promise<Value | undefined> {
    const value = await this.#transaction.get(this.#scope + key);
    if (value === undefined || isSound(value)) return value;
    await this.#quarantine(key, value);
  }

  /** The keys come back without their `start`. A `limit` is less than a batch. */
  async list<Value>(start: string, isSound: Guard<Value>, limit = BATCH): Promise<Row<Value>[]> {
    const whole = this.#scope + start;
    const rows: Row<Value>[] = [];
    let batch: Row[] = [];
    do {
      batch = await this.#transaction.list(whole, limit, batch.at(-1)?.[0]);
      for (const [key, value] of batch) {
        const rest = key.slice(whole.length);
        if (isSound(value)) rows.push([rest, value]);
        else await this.#quarantine(start + rest, value);
      }
    } while (batch.length === BATCH);
    return rows;
  }

  async values<Value>(start: string, isSound: Guard<Value>, limit?: number): Promise<Value[]> {
    return (await this.list(start, isSound, limit)).map(([, value]) => value);
  }

  put(key: string, value: unknown): Promise<void> {
    return this.#transaction.put(this.#scope + key, value);
  }

  delete(key: string): Promise<void> {
    return this.#transaction.delete(this.#scope + key);
  }

  async deleteAll(start: string): Promise<void> {
    const rows = await this.#transaction.list(this.#scope + start);
    for (const [key] of rows) await this.#transaction.delete(key);
  }

  /** Keeps what could not be read, as it was found. Keeping the same again changes nothing. */
  setAside(origin: string, value: unknown): Promise<void> {
    const content = JSON.stringify(value, (_, part) =>
      typeof part === 'bigint' ? `${part}` : part,
    );
    return this.put(`aside ${origin} ${digest(content)}`, value);
  }

  async #quarantine(key: string, value: unknown): Promise<void> {
    await this.setAside(key, value);
    await this.delete(key);
    this.#documents.warn('storageDamaged');
  }
}
