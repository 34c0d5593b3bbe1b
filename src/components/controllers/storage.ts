import type { ReactiveController, ReactiveElement } from 'lit';
import { textOf } from '../../model/input.js';
import { openStores, type Stores } from '../../model/play/stores.js';
import type { Refusal } from '../../model/refusal.js';
import { FallbackDatabase, MemoryDatabase } from '../../model/storage/database.js';
import { MemoryKeyValues, type KeyValues } from '../../model/storage/key-values.js';
import { storageProblem } from '../../model/storage/problems.js';
import { VersionedStore } from '../../model/storage/versioned-store.js';
import { WorkQueue } from '../../model/storage/work-queue.js';
import { newId } from '../dom/ids.js';
import { IndexedDb } from '../dom/indexed-db.js';
import { isStorageBlocked, watchedLocalStorage } from '../dom/local-storage.js';

interface Options {
  report(error: unknown): void;
  /** Another tab or element may have written a game. */
  onGames(): void;
  /** The records have changed, here or elsewhere. */
  onRecords(): void;
}

const databases: Record<string, IndexedDb> = {};
const inPage = new Set<BrowserStorage>();

/** Opens the browser's storage under the host's `storage-key`, and hears what others write there. */
export class BrowserStorage implements ReactiveController {
  #host: ReactiveElement;
  #options: Options;
  #queue: WorkQueue;
  #scope?: string;
  #isShared = false;
  #stores!: Stores;
  #channel?: BroadcastChannel;
  #reported = new Set<string>();

  constructor(host: ReactiveElement, options: Options) {
    this.#host = host;
    this.#options = options;
    this.#queue = new WorkQueue(options.report);
    host.addController(this);
  }

  get stores(): Stores {
    return this.#stores;
  }

  /** Resolves when all that was asked of the database is done. */
  idle(): Promise<void> {
    return this.#queue.idle();
  }

  hostConnected(): void {
    inPage.add(this);
    addEventListener('storage', this.#onStorage);
    addEventListener('pageshow', this.#catchUp);
    this.#listen();
    queueMicrotask(this.#catchUp);
  }

  hostDisconnected(): void {
    inPage.delete(this);
    removeEventListener('storage', this.#onStorage);
    removeEventListener('pageshow', this.#catchUp);
    this.#listen();
  }

  /** Takes in the `storage-key` attribute. True if the stores are new. */
  read(storageKey: unknown): boolean {
    const given = textOf(storageKey).trim() || 'default';
    const key = /^(none|default)$/i.test(given) ? given.toLowerCase() : given;
    const scope = `${JSON.stringify(key)}:`;
    if (scope === this.#scope) return false;
    this.#scope = scope;
    this.#isShared = key !== 'none' && !isStorageBlocked();
    if (key !== 'none' && !this.#isShared) this.#reportOnce(storageProblem('storageFailed'));
    this.#stores = this.#open(scope);
    this.#listen();
    return true;
  }

  /** False where nothing outlasts the visit, whatever the stores say. */
  get lasts(): boolean {
    return this.#isShared;
  }

  get #prefix(): string {
    return `${this.#host.localName}:`;
  }

  #open(scope: string): Stores {
    const tag = this.#host.localName;
    const [local, session]: (() => KeyValues)[] = this.#isShared
      ? [() => watchedLocalStorage(this.#tellPage), () => sessionStorage]
      : [new MemoryKeyValues(), new MemoryKeyValues()].map((memory) => () => memory);
    const database = this.#isShared
      ? (databases[tag] ??= new IndexedDb(tag))
      : new MemoryDatabase();
    const backend = {
      documents: new VersionedStore(local, this.#prefix, this.#reportOnce),
      database: new FallbackDatabase(database, this.#reportOnce),
      queue: this.#queue,
      scope,
      now: () => Date.now(),
      newId,
    };
    // Without the tab's own storage, a place just gets its latest game back.
    const ofTab = new VersionedStore(session, this.#prefix, () => {});
    return openStores(
      backend,
      ofTab,
      this.#isShared ? this.#tellOfRecords : this.#options.onRecords,
    );
  }

  #newChannel(): BroadcastChannel {
    return new BroadcastChannel(this.#prefix + this.#scope);
  }

  /** IndexedDB tells nobody of a write, so a channel does. */
  #listen(): void {
    this.#channel?.close();
    this.#channel = this.#isShared && inPage.has(this) ? this.#newChannel() : undefined;
    this.#channel?.addEventListener('message', () => {
      this.#stores.scores.refresh();
      this.#options.onRecords();
    });
  }

  #tellOfRecords = (): void => {
    const channel = this.#channel ?? this.#newChannel();
    channel.postMessage('records');
    if (channel !== this.#channel) channel.close();
    this.#options.onRecords();
  };

  #tellPage = (key: string): void => {
    for (const other of inPage) {
      if (other !== this) queueMicrotask(() => other.#onStorage({ key, newValue: null }));
    }
  };

  #onStorage = ({ key, newValue }: Pick<StorageEvent, 'key' | 'newValue'>): void => {
    const start = this.#prefix + this.#scope;
    if (!this.#isShared || !key?.startsWith(start)) return;
    const name = key.slice(start.length);
    // `records` and `game:` come from a tab that still runs the script of version 1.
    if (name.startsWith('records') && newValue) this.#stores.scores.refresh(newValue);
    if (name.startsWith('game:') && newValue) this.#stores.games.migrate();
    if (/^(play|game):/.test(name)) this.#options.onGames();
  };

  #catchUp = (): void => {
    if (this.#isShared && this.#host.hasUpdated) this.#options.onGames();
  };

  #reportOnce = (trouble: Refusal): void => {
    if (this.#reported.has(trouble.key)) return;
    this.#reported.add(trouble.key);
    this.#options.report(trouble);
  };
}
