import type { Backend } from '../storage/backend.js';
import { ensure, type Guard } from '../storage/fields.js';
import { ROOM, type Format } from '../storage/versioned-store.js';
import type { Outcome } from './outcome.js';
import { recentGame, type RecentGame } from './recent-game.js';
import { RECENT_KEPT, RecentGames } from './recent-games.js';
import type { Delivery } from './record-access.js';

/** While the database is down, moves must not take the room that results and games in play need. */
const MOST_WAITING = ROOM / 6;

/**
 * What a game supplies to have its recent games kept. The moves wait for the database in a document
 * of their own, so that an ending is stored even where they find no room.
 */
export class RecentKeeper extends RecentGames {
  #documents: Backend['documents'];
  #start: string;
  #format: Format<RecentGame>;
  /** Those for which the documents had no room. */
  #unstored = new Map<string, RecentGame>();

  constructor({ documents, scope }: Backend, isSound: Guard<RecentGame>) {
    super(isSound);
    this.#documents = documents;
    this.#start = `${scope}moves:`;
    this.#format = (fields) => {
      ensure(isSound(fields));
      return fields;
    };
  }

  /** Moves are delivered only after their ending, so they stay in memory if that does. */
  add(outcome: Outcome, saved: object, isEndingStored: boolean): void {
    const game = recentGame(outcome, saved);
    // Cheat can end the day's try before its first move.
    if (!this.isSound(game)) return;
    const name = `${this.#start}${game.id}:${game.result}:${game.date}`;
    const waiting = [...this.#documents.all(this.#start, this.#format), { name, value: game }];
    const fits = isEndingStored && JSON.stringify(waiting).length <= MOST_WAITING;
    if (fits && this.#documents.tryWrite(name, this.#format, game)) return;
    this.#unstored.set(name, game);
    const [oldest] = this.#unstored.keys();
    if (this.#unstored.size > RECENT_KEPT) this.#unstored.delete(oldest);
  }

  collect(): Delivery[] {
    return this.#documents
      .all(this.#start, this.#format, this.#unstored)
      .sort(({ value: a }, { value: b }) => a.date - b.date || a.id.localeCompare(b.id))
      .map(({ value, remove }) => ({ deliver: (rows) => this.keep(rows, value), remove }));
  }
}

/** Only a game that has recent games brings their code along. */
export type KeepRecent = (backend: Backend) => RecentKeeper;
