import type { Database } from './database.js';
import type { VersionedStore } from './versioned-store.js';
import type { WorkQueue } from './work-queue.js';

/** Where a store keeps things, and what it needs of the world to do so. */
export interface Backend {
  /** Small, and readable at once: `localStorage`. */
  documents: VersionedStore;
  /** Large, and asynchronous: IndexedDB. */
  database: Database;
  /** Orders all work on the database. */
  queue: WorkQueue;
  /** The quoted `storage-key` and a colon. Every name and key of a store starts with it. */
  scope: string;
  /** False where nothing outlasts the visit. */
  lasts: boolean;
  /** Milliseconds since 1970. */
  now(): number;
  /** Unique among tabs. */
  newId(): string;
}
