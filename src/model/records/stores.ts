import type { KnownBoards } from '../play/known-boards.js';
import { ScoreStore } from './score-store.js';
import { SettingsStore } from './settings-store.js';
import type { VersionedStore } from './versioned-store.js';

/** What is kept under one `storage-key`. */
export interface Stores {
  documents: VersionedStore;
  scores: ScoreStore;
  settings: SettingsStore;
  known: KnownBoards;
}

export function openStores(documents: VersionedStore, known: KnownBoards): Stores {
  const scores = new ScoreStore(documents);
  const settings = new SettingsStore(documents, scores.dropOldReplays);
  return { documents, scores, settings, known };
}
