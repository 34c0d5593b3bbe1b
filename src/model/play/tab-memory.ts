import { ensure, isFields, isSameJson } from '../storage/fields.js';
import type { Format, VersionedStore } from '../storage/versioned-store.js';
import type { Predecessor } from './stored-game.js';

const SLOTS_KEPT = 50;

/** What a save slot showed in this tab. */
export interface Shown {
  /** The name of the slot. */
  place: string;
  attributes: string;
  id: string;
  predecessor?: Predecessor;
}

const TAB: Format<{ places: Shown[] }> = ({ places }) => {
  ensure(Array.isArray(places) && places.every(isFields));
  return { places: places as unknown as Shown[] };
};

/** Each slot's game and offer of Undo in this tab, so that two tabs each get their own back. */
export class TabMemory {
  #documents: VersionedStore;
  #name: string;

  constructor(documents: VersionedStore, scope: string) {
    this.#documents = documents;
    this.#name = `${scope}tab`;
  }

  at(slot: string): Shown | undefined {
    return this.#all().find(({ place }) => place === slot);
  }

  remember(shown: Shown): void {
    if (isSameJson(this.at(shown.place), shown)) return;
    const others = this.#all().filter(({ place }) => place !== shown.place);
    this.#documents.tryWrite(this.#name, TAB, { places: [...others, shown].slice(-SLOTS_KEPT) });
  }

  #all(): Shown[] {
    return this.#documents.read(this.#name, TAB)?.places ?? [];
  }
}
