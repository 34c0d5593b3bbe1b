import { Observable } from '../observable.js';
import type { KeepRecent } from '../records/recent-keeper.js';
import { ScoreStore } from '../records/score-store.js';
import { SettingsStore } from '../records/settings-store.js';
import { Refusal } from '../refusal.js';
import type { Backend } from '../storage/backend.js';
import { memoryDatabase, type Database } from '../storage/database.js';
import type { KeyValues } from '../storage/key-values.js';
import { VersionedStore } from '../storage/versioned-store.js';
import { WorkQueue } from '../storage/work-queue.js';
import { GameStore } from './game-store.js';
import { KnownBoards } from './known-boards.js';
import { TabMemory } from './tab-memory.js';

/** What a browser has to keep things in. */
export interface Media {
  /** Shared by all tabs. */
  local: KeyValues;
  /** Lasts as long as the tab. */
  ofTab: KeyValues;
  database: Database;
}

interface Options extends Pick<Backend, 'scope' | 'now' | 'newId'> {
  /** Without them, nothing outlasts the visit. */
  media?: Media;
  /** What the keys of the game's documents start with, before the scope. */
  prefix: string;
  /** Gets each kind of trouble once, and every bug. */
  report(error: unknown): void;
  keepRecent?: KeepRecent;
}

/** What is kept under one `storage-key`. Its listeners hear when others have changed a game. */
export class Stores extends Observable {
  readonly scores: ScoreStore;
  readonly settings: SettingsStore;
  readonly games: GameStore;
  readonly known: KnownBoards;
  readonly tab: TabMemory;
  readonly lasts: boolean;

  #queue: WorkQueue;
  #start: string;

  constructor({ media, prefix, report, keepRecent, ...rest }: Options) {
    super();
    const { local, ofTab, database } = media ?? {
      local: new Map(),
      ofTab: new Map(),
      database: memoryDatabase(),
    };
    const reported = new Set<string>();
    const reportOnce = (error: unknown): void => {
      if (error instanceof Refusal && reported.size === reported.add(error.key).size) return;
      report(error);
    };
    const documents = new VersionedStore(local, prefix, reportOnce);
    this.lasts = !!media;
    this.#queue = new WorkQueue(reportOnce);
    this.#start = prefix + rest.scope;
    const backend = { ...rest, documents, database, queue: this.#queue, lasts: this.lasts };
    this.games = new GameStore(backend);
    this.scores = new ScoreStore(backend, keepRecent);
    this.settings = new SettingsStore(backend);
    this.known = new KnownBoards(backend);
    // Without the tab's own storage, a slot just gets its latest game back.
    this.tab = new TabMemory(new VersionedStore(ofTab, prefix), rest.scope);
  }

  /** Another tab or element has written or removed this key. */
  hear(key: string): void {
    if (!this.lasts || !key.startsWith(this.#start)) return;
    const name = key.slice(this.#start.length);
    if (/^(play|open):/.test(name)) this.notify();
    if (name.startsWith('settings')) this.settings.refresh();
  }

  /** Resolves when all that was asked of the database is done. */
  idle(): Promise<void> {
    return this.#queue.idle();
  }
}
