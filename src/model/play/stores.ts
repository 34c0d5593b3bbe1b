import { ScoreStore } from '../records/score-store.js';
import { SettingsStore } from '../records/settings-store.js';
import type { Backend } from '../storage/backend.js';
import type { VersionedStore } from '../storage/versioned-store.js';
import { GameStore } from './game-store.js';
import { KnownBoards } from './known-boards.js';
import { TabMemory } from './tab-memory.js';

/** What is kept under one `storage-key`. */
export interface Stores {
  scores: ScoreStore;
  settings: SettingsStore;
  games: GameStore;
  known: KnownBoards;
  tab: TabMemory;
}

/** `session` lasts as long as the tab. `onRecords` is called when they were changed here. */
export function openStores(
  backend: Backend,
  session: VersionedStore,
  onRecords: () => void,
): Stores {
  const games = new GameStore(backend);
  return {
    scores: new ScoreStore(backend, {
      onWrite: onRecords,
      onOldResults: (hasEnded) => games.removeEnded(hasEnded),
    }),
    settings: new SettingsStore(backend),
    games,
    known: new KnownBoards(backend),
    tab: new TabMemory(session, backend.scope),
  };
}
