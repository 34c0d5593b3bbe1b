import { ensure, isFields } from '../storage/fields.js';
import type { Format, VersionedStore } from '../storage/versioned-store.js';

const PLACES_KEPT = 50;

/** The game that a place showed, and the attributes that the place had. */
export interface Shown {
  place: string;
  attributes: string;
  id: string;
}

const TAB: Format<{ places: Shown[] }> = {
  version: 2,
  check({ places }) {
    ensure(Array.isArray(places) && places.every(isFields));
    return { places: places as unknown as Shown[] };
  },
};

/** Which game each place showed in this tab, so that two tabs each get their own back. */
export class TabMemory {
  #session: VersionedStore;
  #name: string;

  constructor(session: VersionedStore, scope: string) {
    this.#session = session;
    this.#name = `${scope}tab`;
  }

  at(place: string): Shown | undefined {
    return this.#all().find((shown) => shown.place === place);
  }

  remember(shown: Shown): void {
    const old = this.at(shown.place);
    if (old?.id === shown.id && old.attributes === shown.attributes) return;
    const others = this.#all().filter(({ place }) => place !== shown.place);
    this.#session.tryWrite(this.#name, TAB, { places: [...others, shown].slice(-PLACES_KEPT) });
  }

  #all(): Shown[] {
    return this.#session.read(this.#name, TAB)?.places ?? [];
  }
}
