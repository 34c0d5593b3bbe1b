import { isOutcome } from '../records/outcome.js';
import type { RecentGame } from '../records/recent-game.js';
import { RecentKeeper, type KeepRecent } from '../records/recent-keeper.js';
import { orRefusal, Refusal } from '../refusal.js';
import { unpackGame } from './saved-game.js';

export function isRecentGame(entry: unknown): entry is RecentGame {
  if (!isOutcome(entry)) return false;
  const saved = orRefusal(() => unpackGame((entry as Partial<RecentGame>).game));
  return !(saved instanceof Refusal) && !!saved.setup.layout && saved.progress.actions.length > 0;
}

export const keepRecent: KeepRecent = (backend) => new RecentKeeper(backend, isRecentGame);
