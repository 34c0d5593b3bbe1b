import type { ReactiveController, ReactiveElement } from 'lit';
import { textOf } from '../../model/input.js';
import { KnownBoards } from '../../model/play/known-boards.js';
import { openStores, type Stores } from '../../model/records/stores.js';
import { VersionedStore } from '../../model/records/versioned-store.js';
import type { Refusal } from '../../model/refusal.js';
import { placeOf } from '../dom/place.js';

const known = new KnownBoards();
const claimedPlaces = new Set<string>();

/** Opens the browser's storage under the host's `storage-key`, and finds its place in the page. */
export class BrowserStorage implements ReactiveController {
  #host: ReactiveElement;
  #report: (trouble: Refusal) => void;
  #key?: string;
  #stores!: Stores;
  #place?: string;
  #reported = new Set<string>();

  constructor(host: ReactiveElement, report: (trouble: Refusal) => void) {
    this.#host = host;
    this.#report = report;
    host.addController(this);
  }

  get stores(): Stores {
    return this.#stores;
  }

  /** Names the game in play. Missing until the host is in a page. */
  get place(): string | undefined {
    return this.#place;
  }

  hostConnected(): void {
    addEventListener('storage', this.#onStorage);
    if (this.#place) claimedPlaces.add(this.#claim(this.#place));
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#onStorage);
    if (this.#place) claimedPlaces.delete(this.#claim(this.#place));
  }

  /** Takes in the `storage-key` attribute. True if the stores or the place are new. */
  read(storageKey: unknown): boolean {
    const given = textOf(storageKey).trim() || 'default';
    const key = /^(none|default)$/i.test(given) ? given.toLowerCase() : given;
    const isNewKey = key !== this.#key;
    const hasArrived = !this.#place && this.#host.isConnected;
    if (isNewKey) this.#open(key);
    if (hasArrived) this.#takePlace();
    return isNewKey || hasArrived;
  }

  #open(key: string): void {
    this.#key = key;
    const storage = (): Storage | undefined => (key === 'none' ? undefined : localStorage);
    const prefix = `${this.#host.localName}:${JSON.stringify(key)}:`;
    this.#stores = openStores(new VersionedStore(storage, prefix, this.#reportOnce), known);
  }

  #takePlace(): void {
    // An element that was added in front of another finds its place in use.
    let place = placeOf(this.#host);
    while (claimedPlaces.has(this.#claim(place))) place += '+';
    claimedPlaces.add(this.#claim((this.#place = place)));
  }

  #claim(place: string): string {
    return `${this.#host.localName} ${place}`;
  }

  #reportOnce = (trouble: Refusal): void => {
    if (!this.#reported.has(trouble.key)) this.#report(trouble);
    this.#reported.add(trouble.key);
  };

  #onStorage = ({ key }: StorageEvent): void => {
    if (key?.includes(':records')) this.#stores?.scores.repair();
  };
}
