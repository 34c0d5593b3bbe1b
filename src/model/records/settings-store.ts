import { Observable } from '../observable.js';
import type { Backend } from '../storage/backend.js';
import type { Fields } from '../storage/fields.js';
import type { Format } from '../storage/versioned-store.js';

/** Still the document of version 1, so that a tab with the old script shares it. */
const SETTINGS: Format<Fields> = { version: 1, check: (fields) => fields };

/** The player's choices. What storage will not take still holds for the visit. */
export class SettingsStore extends Observable {
  #documents: Backend['documents'];
  #name: string;
  #values: Fields = {};

  constructor({ documents, scope }: Backend) {
    super();
    this.#documents = documents;
    this.#name = `${scope}settings`;
    this.read();
  }

  /** As last read. Each value is checked where it is used. */
  get values(): Readonly<Fields> {
    return this.#values;
  }

  /** Takes in what another element or tab has changed. */
  read(): Readonly<Fields> {
    return Object.assign(this.#values, this.#documents.read(this.#name, SETTINGS));
  }

  remember(changes: Fields): void {
    if (!Object.keys(changes).length) return;
    const stored = this.#documents.read(this.#name, SETTINGS);
    Object.assign(this.#values, changes);
    this.#documents.write(this.#name, SETTINGS, { ...stored, ...changes });
    this.notify();
  }
}
