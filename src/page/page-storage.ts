import { Observable } from '../model/observable.js';
import type { Refusal } from '../model/refusal.js';
import type { KeyValues } from '../model/storage/key-values.js';
import { storageProblem } from '../model/storage/problems.js';
import { VersionedStore, type Format } from '../model/storage/versioned-store.js';

const PREFIX = 'mines-page:';

/** The page's own documents. What storage will not take is kept for the visit. It tells of each change. */
export class PageStorage extends Observable {
  /** The first trouble of this visit. */
  problem?: Refusal;

  #documents: VersionedStore;
  #ofThisVisit = new Map<string, unknown>();

  constructor(storage: KeyValues) {
    super();
    this.#documents = new VersionedStore(storage, PREFIX, (problem) => (this.problem ??= problem));
  }

  read<Value>(name: string, format: Format<Value>): Value | undefined {
    return (this.#ofThisVisit.get(name) as Value) ?? this.#documents.read(name, format);
  }

  /** False if it will not outlast the visit. */
  write<Value extends object>(name: string, format: Format<Value>, value: Value): boolean {
    const isStored = this.#documents.write(name, format, value);
    if (isStored) this.#ofThisVisit.delete(name);
    else {
      this.#ofThisVisit.set(name, value);
      this.problem ??= storageProblem('storageFailed');
    }
    this.notify();
    return isStored;
  }

  /** Another tab has written under this key. */
  hear(key: string | null): void {
    if (key?.startsWith(PREFIX)) this.notify();
  }
}
