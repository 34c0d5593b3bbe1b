import { refusals, type Refusal } from '../refusal.js';

/** The version of every stored document and of the export file. */
export const FORMAT_VERSION = 1;

export const STORAGE_PROBLEMS = {
  storageFailed: 'Storage is blocked or full, so scores will not be kept.',
  storageDamaged: 'Some saved data is damaged. It was set aside.',
  storageNewer: 'Saved data is from a newer version, so nothing new will be kept.',
};
const refuse = refusals(STORAGE_PROBLEMS);
export const storageFailure = (): Refusal => refuse('storageFailed', {}, 'storage');

export interface KeyValues {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export type Fields = Record<string, unknown>;

/** Turns a stored document into a value, or throws if it is damaged. */
export type Check<Value> = (fields: Fields) => Value;

export function ensure(condition: unknown): asserts condition {
  if (!condition) throw refuse('storageDamaged');
}

export function isFields(value: unknown): value is Fields {
  return !!value && typeof value === 'object' && !Array.isArray(value);
}

interface Found<Value> {
  /** Where to write; missing when that would overwrite something that could not be read. */
  key?: string;
  value?: Value;
}

/**
 * Versioned JSON documents in a key-value store. A damaged document stays where it is, and its
 * successor takes the same key with a `+` added. Nothing here throws: trouble is reported.
 */
export class Shelf {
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

  warn(key: keyof typeof STORAGE_PROBLEMS): void {
    this.#report(refuse(key, {}, 'storage'));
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
    try {
      const storage = this.#storage();
      for (let key = this.#prefix + name; storage; key += '+') {
        const text = storage.getItem(key);
        if (text === null) {
          if (key !== this.#prefix + name) this.warn('storageDamaged');
          return { key };
        }
        const found = this.#open(key, text, check);
        if (found) return found;
      }
    } catch {
      this.warn('storageFailed');
    }
    return {};
  }

  #open<Value>(key: string, text: string, check: Check<Value>): Found<Value> | undefined {
    try {
      const fields = JSON.parse(text);
      if (fields.version > FORMAT_VERSION) {
        this.warn('storageNewer');
        return {};
      }
      ensure(fields.version === FORMAT_VERSION);
      return { key, value: check(fields) };
    } catch {
      return undefined;
    }
  }
}
