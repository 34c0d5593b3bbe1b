import { isWhole } from '../input.js';
import { orRefusal, Refusal } from '../refusal.js';
import { isSameJson, parseFields, type Fields } from './fields.js';
import type { KeyValues } from './key-values.js';
import { storageProblem, type StorageProblem } from './problems.js';
import { STORAGE_VERSION } from './version.js';

/** One kind of document. It turns the fields into a value, or refuses them as damaged. */
export type Format<Value> = (fields: Fields, name: string) => Value;

/**
 * The most characters that one game's documents may take. At two bytes each, both games together
 * stay under 1 MB of the host's storage.
 */
export const ROOM = 240_000;
/** The documents of version 1 are on their way out, and so count as taking no room. */
const UNCOUNTED = /:(records|game:".*")\+*$/;
const MOST_CACHED = 200;
/** An empty successor shows that the damage has been reported. */
const EMPTY = JSON.stringify({ version: STORAGE_VERSION });

export interface Listed<Value> {
  name: string;
  value: Value;
  /** For when its copy is safe. A document that has changed since it was read stays. */
  remove(): void;
}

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
  #storage: KeyValues;
  #prefix: string;
  #report?: (trouble: Refusal) => void;
  /** A game is read before each move, and should not be parsed again unless it has changed. */
  #cache = new Map<string, { text: string; value: unknown }>();

  constructor(storage: KeyValues, prefix: string, report?: (trouble: Refusal) => void) {
    this.#storage = storage;
    this.#prefix = prefix;
    this.#report = report;
  }

  warn(problem: StorageProblem): void {
    this.#report?.(storageProblem(problem));
  }

  /** The names that start so. */
  names(start = ''): string[] {
    return [
      ...new Set(
        this.#keys(start).map((key) => key.slice(this.#prefix.length).replace(/\++$/, '')),
      ),
    ];
  }

  /** The documents whose names start so. Those that wait `unstored` take the place of stored ones. */
  all<Value>(start: string, format: Format<Value>, unstored?: Map<string, Value>): Listed<Value>[] {
    const names = new Set([...this.names(start), ...(unstored?.keys() ?? [])]);
    return [...names].flatMap((name) => this.listed(name, format, unstored));
  }

  /** One such document, or none. */
  listed<Value>(
    name: string,
    format: Format<Value>,
    unstored?: Map<string, Value>,
  ): Listed<Value>[] {
    const read = (): Value | undefined => unstored?.get(name) ?? this.read(name, format);
    const value = read();
    const remove = (): void => {
      if (!isSameJson(read(), value)) return;
      unstored?.delete(name);
      this.remove(name, format);
    };
    return value ? [{ name, value, remove }] : [];
  }

  /** The characters in use. */
  size(): number {
    return this.#keys('').reduce((sum, key) => sum + this.#sizeOf(key), 0);
  }

  /** The same object for as long as the document stays the same. It must not be changed. */
  read<Value>(name: string, format: Format<Value>): Value | undefined {
    return this.#find(name, format).value;
  }

  /** False, without a word, if there is no room. `onFailure` hears of a store that is blocked or full. */
  tryWrite<Value extends object>(
    name: string,
    format: Format<Value>,
    value: Value,
    onFailure?: () => void,
  ): boolean {
    const { key } = this.#find(name, format);
    const text = JSON.stringify({ version: STORAGE_VERSION, ...value });
    if (!key || this.size() - this.#sizeOf(key) + key.length + text.length > ROOM) return false;
    this.#remember(key, text, value);
    return this.#set(key, text, onFailure);
  }

  /** Reports a store that is blocked or full. Our own limit is for the caller to deal with. */
  write<Value extends object>(name: string, format: Format<Value>, value: Value): boolean {
    return this.tryWrite(name, format, value, () => this.warn('storageFailed'));
  }

  remove(name: string, format: Format<unknown>): void {
    const { key } = this.#find(name, format);
    if (!key) return;
    this.#cache.delete(key);
    if (key.endsWith('+')) this.#set(key, EMPTY);
    else this.#use(() => this.#storage.delete(key));
  }

  #find<Value>(name: string, format: Format<Value>): Found<Value> {
    for (let key = this.#prefix + name; ; key += '+') {
      const text = this.#get(key);
      if (text === undefined) return {};
      if (text === null) {
        if (key.endsWith('+')) {
          this.warn('storageDamaged');
          this.#set(key, EMPTY);
        }
        return { key };
      }
      const cached = this.#cache.get(key);
      if (cached?.text === text) return { key, value: cached.value as Value };
      const { version, ...fields } = parseFields(text) ?? {};
      if (typeof version === 'number' && version > STORAGE_VERSION) {
        this.warn('storageNewer');
        return {};
      }
      if (!isWhole(version, 1)) continue;
      if (!Object.keys(fields).length) return { key };
      const value = orRefusal(() => format(fields, name));
      if (value instanceof Refusal) continue;
      this.#remember(key, text, value);
      return { key, value };
    }
  }

  #remember(key: string, text: string, value: unknown): void {
    if (this.#cache.size >= MOST_CACHED) this.#cache.clear();
    if (text.length <= ROOM) this.#cache.set(key, { text, value });
  }

  /** Null where there is none. */
  #get(key: string): string | null | undefined {
    return this.#use(() => this.#storage.get(key) ?? null);
  }

  #set(key: string, text: string, onFailure?: () => void): boolean {
    try {
      this.#storage.set(key, text);
      return true;
    } catch {
      onFailure?.();
      return false;
    }
  }

  #sizeOf(key: string): number {
    const text = !UNCOUNTED.test(key) && this.#get(key);
    return text ? key.length + text.length : 0;
  }

  #keys(start: string): string[] {
    const all = this.#use(() => this.#storage.keys()) ?? [];
    return [...all].filter((key) => key.startsWith(this.#prefix + start));
  }

  /** Undefined where the storage is blocked. */
  #use<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch {
      this.warn('storageFailed');
    }
  }
}
