import { textOf } from '../../model/input.js';
import { Stores, type Media } from '../../model/play/stores.js';
import type { KeepRecent } from '../../model/records/recent-keeper.js';
import type { KeyValues } from '../../model/storage/key-values.js';
import { storageProblem } from '../../model/storage/problems.js';
import { newId } from './ids.js';
import { IndexedDb } from './indexed-db.js';

const databases: Record<string, IndexedDb> = {};
const listening = new Set<BrowserStorage>();

function isStorageBlocked(): boolean {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

/** It is looked up at each use, because that alone throws where it is blocked. */
export function keyValuesOf(
  name: 'localStorage' | 'sessionStorage',
  onChange?: (key: string) => void,
): KeyValues {
  return {
    keys: () => Array.from({ length: window[name].length }, (_, at) => window[name].key(at) ?? ''),
    get: (key) => window[name].getItem(key),
    set(key, value) {
      window[name].setItem(key, value);
      onChange?.(key);
    },
    delete(key) {
      window[name].removeItem(key);
      onChange?.(key);
    },
  };
}

/** The browser's storage under one `storage-key`. It passes on what others write there. */
export class BrowserStorage {
  /** The ones last opened. */
  stores?: Stores;

  #tag: string;
  #report: (error: unknown) => void;
  #keepRecent?: KeepRecent;
  #scope?: string;
  #channel?: BroadcastChannel;

  constructor(tag: string, report: (error: unknown) => void, keepRecent?: KeepRecent) {
    this.#tag = tag;
    this.#report = report;
    this.#keepRecent = keepRecent;
  }

  /** The same stores for as long as the key stays the same. */
  open(storageKey: unknown): Stores {
    const given = textOf(storageKey).trim() || 'default';
    const key = /^(none|default)$/i.test(given) ? given.toLowerCase() : given;
    const scope = `${JSON.stringify(key)}:`;
    if (scope === this.#scope) return this.stores!;
    const isBlocked = key !== 'none' && isStorageBlocked();
    if (isBlocked) this.#report(storageProblem('storageFailed'));
    const media = key === 'none' || isBlocked ? undefined : this.#media();
    this.#scope = scope;
    this.stores = new Stores({
      media,
      prefix: `${this.#tag}:`,
      scope,
      report: this.#report,
      keepRecent: this.#keepRecent,
      newId,
      now: () => Date.now(),
    });
    if (media) this.stores.scores.subscribe((news) => news === 'written' && this.#tellTabs(scope));
    this.listen(listening.has(this));
    return this.stores;
  }

  listen(isOn: boolean): void {
    listening[isOn ? 'add' : 'delete'](this);
    if (isOn) addEventListener('storage', this.#onStorage);
    else removeEventListener('storage', this.#onStorage);
    this.#channel?.close();
    this.#channel = isOn && this.stores?.lasts ? this.#channelOf(this.#scope!) : undefined;
    this.#channel?.addEventListener('message', () => this.stores!.scores.hear());
  }

  #channelOf(scope: string): BroadcastChannel {
    return new BroadcastChannel(`${this.#tag}:${scope}`);
  }

  /** IndexedDB tells nobody of a write, so a channel does. */
  #tellTabs(scope: string): void {
    const channel = (scope === this.#scope && this.#channel) || this.#channelOf(scope);
    channel.postMessage('records');
    if (channel !== this.#channel) channel.close();
  }

  /** A browser tells only other tabs of a write to `localStorage`. */
  #tellPage(key: string): void {
    for (const other of listening) {
      if (other !== this) queueMicrotask(() => other.#onStorage({ key }));
    }
  }

  #onStorage = ({ key }: Pick<StorageEvent, 'key'>): void => {
    if (key) this.stores?.hear(key);
  };

  #media(): Media {
    return {
      local: keyValuesOf('localStorage', (key) => this.#tellPage(key)),
      ofTab: keyValuesOf('sessionStorage'),
      database: (databases[this.#tag] ??= new IndexedDb(this.#tag)),
    };
  }
}
