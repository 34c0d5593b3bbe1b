import { Observable } from '../observable.js';
import type { Backend } from '../storage/backend.js';
import type { Fields } from '../storage/fields.js';
import type { Format } from '../storage/versioned-store.js';

const SETTINGS: Format<Fields> = (fields) => fields;

/** The player's choices. What storage will not take still holds for the visit. */
export class SettingsStore extends Observable {
  /** As last read. Each value is checked where it is used. */
  values!: Readonly<Fields>;

  #documents: Backend['documents'];
  #name: string;
  #unstored: Fields = {};

  constructor({ documents, scope }: Backend) {
    super();
    this.#documents = documents;
    this.#name = `${scope}settings`;
    this.refresh();
  }

  /** Takes in what another element or tab has changed. */
  refresh(): void {
    this.values = { ...this.#documents.read(this.#name, SETTINGS), ...this.#unstored };
    this.notify();
  }

  remember(changes: Fields): void {
    if (!Object.keys(changes).length) return;
    const unstored = { ...this.#unstored, ...changes };
    const all = { ...this.#documents.read(this.#name, SETTINGS), ...unstored };
    this.#unstored = this.#documents.write(this.#name, SETTINGS, all) ? {} : unstored;
    this.refresh();
  }
}
