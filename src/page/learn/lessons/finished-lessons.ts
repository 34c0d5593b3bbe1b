import { isWhole } from '../../../model/input.js';
import { STORAGE_VERSION } from '../../../model/storage/version.js';

const KEY = 'mines-learn';

type KeyValues = Pick<Storage, 'getItem' | 'setItem'>;

/** Which lessons are finished. Where storage fails, they are kept for the visit. */
export class FinishedLessons {
  #storage: () => KeyValues;
  #ofThisVisit = new Set<string>();

  /** `storage` is a function, because even naming `localStorage` throws where it is blocked. */
  constructor(storage: () => KeyValues) {
    this.#storage = storage;
  }

  read(): string[] {
    return [...new Set([...(this.#stored() ?? []), ...this.#ofThisVisit])];
  }

  add(...ids: string[]): void {
    for (const id of ids) this.#ofThisVisit.add(id);
    if (!this.#stored()) return;
    try {
      this.#storage().setItem(
        KEY,
        JSON.stringify({ version: STORAGE_VERSION, finished: this.read() }),
      );
    } catch {
      // A tick is not worth a warning.
    }
  }

  /** Undefined for what is not ours to overwrite: a newer version, or what cannot be read. */
  #stored(): string[] | undefined {
    try {
      const text = this.#storage().getItem(KEY);
      if (text === null) return [];
      const { version, finished } = JSON.parse(text);
      if (!isWhole(version, 1, STORAGE_VERSION)) return undefined;
      return finished.filter((id: unknown) => typeof id === 'string');
    } catch {
      return undefined;
    }
  }
}
