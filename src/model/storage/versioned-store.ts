import { isWhole } from '../input.js';
import { orRefusal, Refusal } from '../refusal.js';
import { parseFields, type Fields } from './fields.js';
import type { KeyValues } from './key-values.js';
import { storageProblem, type StorageProblem } from './problems.js';
import { STORAGE_VERSION } from './version.js';

/** One kind of document. It turns the fields into a value, or refuses them as damaged. */
export type Format<Value> = (fields: Fields) => Value;

/**
 * The most characters that one game's documents may take. At two bytes each, both games together
 * stay under 1 MB of the host's storage.
 */
export const ROOM = 240_000;
const MOST_CACHED = 200;
/** An empty successor shows that the damage has been reported. */
const EMPTY = JSON.stringify({ version: STORAGE_VERSION });

interface Found<Value> {
  /** Where to write; missing when that would overwrite what a newer version wrote. */
  key?: string;
  value?: Value;
}

/**
 * Versioned JSON documents in a key-value store. A damaged document stays where it is, and its
 * successor takes the same key with a `+` added. Nothing here throws: trouble is reported.
 */
export class VersionedStore {
  #storage: () => KeyValues;
  #prefix: string;
  #report: (trouble: Refusal) => void;
  #uncounted?: RegExp;
  /** A game is read before each move, and should not be parsed again unless it has changed. */
  #cache = new Map<string, { text: string; value: unknown }>();

  /** `storage` may throw, as `localStorage` does when it is blocked. `uncounted` keys take no room. */
  constructor(
    storage: () => KeyValues,
    prefix: string,
    report: (trouble: Refusal) => void,
    uncounted?: RegExp,
  ) {
    this.#uncounted = uncounted;
    this.#storage = storage;
    this.#prefix = prefix;
    this.#report = report;
  }

  warn(problem: StorageProblem): void {
    this.#report(storageProblem(problem));
  }

  /** The names that start so. */
  names(start = ''): string[] {
    const keys = this.#keys().filter((key) => key.startsWith(this.#prefix + start));
    return [...new Set(keys.map((key) => key.slice(this.#prefix.length).replace(/\++$/, '')))];
  }

  /** The characters in use. */
  size(): number {
    return this.#keys().reduce(
      (sum, key) => sum + (this.#uncounted?.test(key) ? 0 : this.#sizeOf(key)),
      0,
    );
  }

  /** The same object for as long as the document stays the same. It must not be changed. */
  read<Value>(name: string, format: Format<Value>): Value | undefined {
    return this.#find(name, format).value;
  }

  /** False, without a word, if there is no room. */
  tryWrite<Value extends object>(name: string, format: Format<Value>, value: Value): boolean {
    return this.#write(name, format, value) === 'written';
  }

  /** Reports a store that is blocked or full. Our own limit is for the caller to deal with. */
  write<Value extends object>(name: string, format: Format<Value>, value: Value): boolean {
    const outcome = this.#write(name, format, value);
    if (outcome === 'failed') this.warn('storageFailed');
    return outcome === 'written';
  }

  remove(name: string, format: Format<unknown>): void {
    const { key } = this.#find(name, format);
    if (!key) return;
    this.#cache.delete(key);
    if (key.endsWith('+')) this.#set(key, EMPTY);
    else this.#use((storage) => storage.removeItem(key));
  }

  #write(name: string, format: Format<unknown>, value: object): 'written' | 'barred' | 'failed' {
    const { key } = this.#find(name, format);
    if (!key) return 'barred';
    const text = JSON.stringify({ version: STORAGE_VERSION, ...value });
    if (this.size() - this.#sizeOf(key) + key.length + text.length > ROOM) return 'barred';
    if (!this.#set(key, text)) return 'failed';
    this.#remember(key, text, value);
    return 'written';
  }

  #find<Value>(name: string, format: Format<Value>): Found<Value> {
    for (let key = this.#prefix + name; ; key += '+') {
      const text = this.#use((storage) => storage.getItem(key));
      if (text === undefined) return {};
      if (text === null) {
        if (key.endsWith('+')) {
          this.warn('storageDamaged');
          this.#set(key, EMPTY);
        }
        return { key };
      }
      const found = this.#open(key, text, format);
      if (found) return found;
    }
  }

  #open<Value>(key: string, text: string, format: Format<Value>): Found<Value> | undefined {
    const cached = this.#cache.get(key);
    if (cached?.text === text) return { key, value: cached.value as Value };
    const { version, ...fields } = parseFields(text) ?? {};
    if (typeof version === 'number' && version > STORAGE_VERSION) {
      this.warn('storageNewer');
      return {};
    }
    if (!isWhole(version, 1)) return undefined;
    if (!Object.keys(fields).length) return { key };
    const value = orRefusal(() => format(fields));
    if (value instanceof Refusal) return undefined;
    this.#remember(key, text, value);
    return { key, value };
  }

  #remember(key: string, text: string, value: unknown): void {
    if (this.#cache.size >= MOST_CACHED) this.#cache.clear();
    if (text.length <= ROOM) this.#cache.set(key, { text, value });
  }

  #set(key: string, text: string): boolean {
    try {
      this.#storage().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  #sizeOf(key: string): number {
    const text = this.#use((storage) => storage.getItem(key));
    return text ? key.length + text.length : 0;
  }

  #keys(): string[] {
    const all = this.#use((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
    );
    return all?.filter((key) => key.startsWith(this.#prefix)) ?? [];
  }

  /** Undefined where the storage is blocked. */
  #use<Result>(action: (storage: KeyValues) => Result): Result | undefined {
    try {
      return action(this.#storage());
    } catch {
      this.warn('storageFailed');
    }
  }
}
