import { orRefusal, Refusal } from '../refusal.js';
import type { GameStore } from './game-store.js';
import type { Playable } from './playable.js';
import type { GameLabel, StoredGame } from './stored-game.js';
import type { Shown } from './tab-memory.js';

/** A game with its label. */
export interface Entry<Game> {
  label: GameLabel;
  game: Game;
}

/** Finds which stored game is meant, and restores it. */
export class GameFinder<Game extends Playable> {
  #games: GameStore;
  #restore: (data: unknown) => Game;
  #damaged = new Set<string>();

  constructor(games: GameStore, restore: (data: unknown) => Game) {
    this.#games = games;
    this.#restore = restore;
  }

  restore(stored: StoredGame | undefined): Entry<Game> | undefined {
    if (!stored || this.#damaged.has(stored.id)) return undefined;
    const game = orRefusal(() => this.#restore(stored.game));
    if (game instanceof Refusal) {
      this.#damaged.add(stored.id);
      return void this.#games.setAside(stored);
    }
    const { id, attributes, paused, revision, changeId, predecessor, isGuest, fromVersion1 } =
      stored;
    return {
      label: { id, attributes, paused, revision, changeId, predecessor, isGuest, fromVersion1 },
      game,
    };
  }

  /** What a place was left with: the game that this tab showed there first, then the latest. */
  leftAt(place: string, inThisTab?: Shown): StoredGame[] {
    const all = this.#games.all();
    const left = new Set(all.map(({ predecessor }) => predecessor?.isLeft && predecessor.id));
    const own = all.find(({ id }) => id === inThisTab?.id);
    return [
      ...(own ? [{ ...own, attributes: inThisTab!.attributes }] : []),
      ...all.filter((game) => game.place === place && game.id !== own?.id && !left.has(game.id)),
    ].filter(({ id, stage }) => stage !== 'over' && !this.#damaged.has(id));
  }

  /** The games under way at a place. */
  begunAt(place: string): StoredGame[] {
    return this.leftAt(place).filter(({ stage }) => stage === 'begun');
  }

  /** The game under way on the same board, at `place` or anywhere. */
  begunOn({ boardName, date }: Game, place?: string): Entry<Game> | undefined {
    for (const stored of this.#games.all()) {
      if (stored.stage !== 'begun' || (place && stored.place !== place)) continue;
      // Version 1 stored no name of the board, but began a daily game's id with its date.
      const mayFit = stored.board ? stored.board === boardName : date && stored.id.startsWith(date);
      const entry = mayFit ? this.restore(stored) : undefined;
      if (entry?.game.boardName === boardName) return entry;
    }
  }
}
