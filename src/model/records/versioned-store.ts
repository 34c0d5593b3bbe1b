import { parseFields, type Fields } from '../fields.js';
import { orRefusal, Refusal } from '../refusal.js';
import { storageProblem, type StorageProblem } from '../storage-problems.js';

/** The version of every stored document and of the export file. */
export const FORMAT_VERSION = 1;

export interface KeyValues {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Turns a stored document into a value, or refuses it as damaged. */
export type Check<Value> = (fields: Fields) => Value;

interface Found<Value> {
  /** Where to write; missing when that would overwrite something that could not be read. */
  key?: string;
  value?: Value;
}

/**
 * Versioned JSON documents in a key-value store. A damaged document stays where it is, and its
 * successor takes the same key with a `+` added. Nothing here throws: trouble is reported.
 */
export class VersionedStore {
  #storage: () => KeyValues | undefined;
  #prefix: string;
  #report: (trouble: Refusal) => void;

  /** `storage` may throw, as `localStorage` does when blocked, or give nothing to keep nothing. */
  constructor(
    storage: () => KeyValues | undefined,
    prefix: string,
    report: (trouble: Refusal) => void,
  ) {
    this.#storage = storage;
    this.#prefix = prefix;
    this.#report = report;
  }

  warn(key: StorageProblem): void {
    this.#report(storageProblem(key));
  }

  read<Value>(name: string, check: Check<Value>): Value | undefined {
    return this.#find(name, check).value;
  }

  /**
   * Replaces a document with what `change` makes of it; undefined removes it. While the store is
   * full, `change` is asked again for as long as `makeRoom` says that it freed something.
   */
  write<Value>(
    name: string,
    check: Check<Value>,
    change: (value?: Value) => object | undefined,
    makeRoom?: () => boolean,
  ): boolean {
    const { key, value } = this.#find(name, check);
    if (!key) return false;
    do {
      const fields = change(value);
      try {
        const storage = this.#storage()!;
        const text = JSON.stringify({ version: FORMAT_VERSION, ...fields });
        // An empty successor stays, to show that the damage has been reported.
        if (fields || key.endsWith('+')) storage.setItem(key, text);
        else storage.removeItem(key);
        return true;
      } catch {
        // Full, or read-only: try again with less, if there is less.
      }
    } while (makeRoom?.());
    this.warn('storageFailed');
    return false;
  }

  #find<Value>(name: string, check: Check<Value>): Found<Value> {
    for (let key = this.#prefix + name; ; key += '+') {
      const text = this.#getItem(key);
      if (text === undefined) return {};
      if (text === null) {
        if (key !== this.#prefix + name) this.warn('storageDamaged');
        return { key };
      }
      const found = this.#open(key, text, check);
      if (found) return found;
    }
  }

  /** Undefined where there is no storage to read. */
  #getItem(key: string): string | null | undefined {
    try {
      return this.#storage()?.getItem(key);
    } catch {
      this.warn('storageFailed');
    }
  }

  #open<Value>(key: string, text: string, check: Check<Value>): Found<Value> | undefined {
    const fields = parseFields(text);
    if (typeof fields?.version === 'number' && fields.version > FORMAT_VERSION) {
      this.warn('storageNewer');
      return {};
    }
    if (fields?.version !== FORMAT_VERSION) return undefined;
    const value = orRefusal(() => check(fields));
    return value instanceof Refusal ? undefined : { key, value };
  }
}
