import type { Backend } from '../storage/backend.js';
import { ensure, type Guard } from '../storage/fields.js';
import { ROOM, type Format } from '../storage/versioned-store.js';
import type { History } from './history.js';
import type { Delivery, Sender } from './inbox.js';
import type { Outcome } from './outcome.js';
import { recentGame, type RecentGame } from './recent-game.js';
import { RECENT_KEPT, RecentGames } from './recent-games.js';
import type { Rows } from './rows.js';

/** While the database is down, moves must not take the room that results and games in play need. */
const MOST_WAITING = ROOM / 6;

/**
 * What a game supplies to have its recent games kept. The moves wait for the database in a document
 * of their own, so that an ending is stored even where they find no room.
 */
export class RecentKeeper implements Sender {
  readonly isSound: Guard<RecentGame>;

  #documents: Backend['documents'];
  #start: string;
  #format: Format<RecentGame>;
  /** Those for which the documents had no room. */
  #unstored = new Map<string, RecentGame>();

  constructor({ documents, scope }: Backend, isSound: Guard<RecentGame>) {
    this.isSound = isSound;
    this.#documents = documents;
    this.#start = `${scope}moves:`;
    this.#format = (fields) => {
      ensure(isSound(fields));
      return fields;
    };
  }

  tableOn(rows: Rows, history: History): RecentGames {
    return new RecentGames(rows, history, this.isSound);
  }

  /** Moves are delivered only after their ending, so they stay in memory if that does. */
  add(outcome: Outcome, saved: object, isEndingStored: boolean): void {
    const game = recentGame(outcome, saved);
    // Cheat can end the day's try before its first move.
    if (!this.isSound(game)) return;
    const name = `${this.#start}${game.id}:${game.result}:${game.date}`;
    const fits = isEndingStored && JSON.stringify([...this.#stored(), game]).length <= MOST_WAITING;
    if (fits && this.#documents.tryWrite(name, this.#format, game)) return;
    this.#unstored = new Map([...this.#unstored, [name, game] as const].slice(-RECENT_KEPT));
  }

  collect(): Delivery | undefined {
    const waiting = [...new Map([...this.#stored(), ...this.#unstored])];
    if (!waiting.length) return undefined;
    waiting.sort(([, a], [, b]) => a.date - b.date || a.id.localeCompare(b.id));
    return {
      async deliver({ recent }) {
        for (const [, game] of waiting) await recent!.keep(game);
      },
      confirm: () => {
        for (const [name] of waiting) {
          this.#unstored.delete(name);
          this.#documents.remove(name, this.#format);
        }
      },
    };
  }

  #stored(): [name: string, game: RecentGame][] {
    return this.#documents.names(this.#start).flatMap((name) => {
      const game = this.#documents.read(name, this.#format);
      return game ? [[name, game]] : [];
    });
  }
}

/** Only a game that has recent games brings their code along. */
export type KeepRecent = (backend: Backend) => RecentKeeper;
