import type { Fields } from '../fields.js';
import { Observable } from '../observable.js';
import type { VersionedStore } from './versioned-store.js';

const NAME = 'settings';
const asFields = (fields: Fields): Fields => fields;

/** The player's choices. What storage will not take still holds for the visit. */
export class SettingsStore extends Observable {
  #store: VersionedStore;
  #makeRoom: () => boolean;
  #values: Fields = {};

  constructor(store: VersionedStore, makeRoom: () => boolean) {
    super();
    this.#store = store;
    this.#makeRoom = makeRoom;
    this.read();
  }

  /** As last read. Each value is checked where it is used. */
  get values(): Readonly<Fields> {
    return this.#values;
  }

  /** Takes in what another element or tab has changed. */
  read(): Readonly<Fields> {
    return Object.assign(this.#values, this.#store.read(NAME, asFields));
  }

  remember(changes: Fields): void {
    Object.assign(this.#values, changes);
    this.#store.write(NAME, asFields, (stored) => ({ ...stored, ...changes }), this.#makeRoom);
    this.notify();
  }
}
