import { offerKeptIn } from '../migration/versions-2-and-3.js';
import { endingOf, stageOf, type Entry } from './entry.js';
import type { Playable } from './playable.js';
import type { SaveSlot } from './save-slot.js';
import type { Predecessor, StoredGame } from './stored-game.js';
import type { Stores } from './stores.js';
import type { Surroundings } from './surroundings.js';

/** The player `leaves` a game for good, unless that is undone, or only `putsAside` it for another. */
export type Departure = 'leaves' | 'putsAside';

/**
 * What becomes of the games that one tab goes away from. The latest is offered for Undo, in this tab
 * alone, until the player takes to the next one. Only then is it counted as left.
 */
export class Departures<Game extends Playable> {
  #stores: Stores;
  #slot: SaveSlot<Game>;
  #world: Pick<Surroundings<Game>, 'now' | 'keysOf'>;
  #predecessor?: Predecessor;

  constructor(stores: Stores, slot: SaveSlot<Game>, world: Surroundings<Game>) {
    this.#stores = stores;
    this.#slot = slot;
    this.#world = world;
    this.#predecessor = slot.shown?.predecessor ?? offerKeptIn(slot.games[0]);
  }

  /** The game that Undo brings back. Another tab may have ended it, and with it the offer. */
  get predecessor(): Predecessor | undefined {
    const offered = this.#predecessor;
    return offered && this.#stores.games.get(offered.id)?.stage === 'begun' ? offered : undefined;
  }

  /** The games of this slot, but for one that is about to be counted as left. */
  get remaining(): StoredGame[] {
    const { id, isLeft } = this.#predecessor ?? {};
    return this.#slot.games.filter((game) => !isLeft || game.id !== id);
  }

  /** An untouched game leaves the offer as it is, so that a double click loses nothing. */
  depart(entry: Entry<Game>, departure: Departure, next: Game): void {
    const { game, label } = entry;
    if (stageOf(game) !== 'begun') return this.#slot.forget(label.id);
    if (!this.#slot.name) return this.#count(entry);
    this.#endOffer();
    // A daily game is left only for another try at the same board.
    const isGivenUp = game.date
      ? game.boardName === next.boardName
      : !this.#stores.games.isHeldElsewhere(label.id);
    this.#predecessor = {
      id: label.id,
      changeId: label.changeId,
      isLeft: departure === 'leaves' && isGivenUp,
      isVisit: departure === 'putsAside',
      date: this.#world.now(),
    };
  }

  /** Ends the offer of this game, or of any, and counts nothing. */
  withdrawOffer(id = this.#predecessor?.id): void {
    if (id === this.#predecessor?.id) this.#predecessor = undefined;
  }

  /** The player has taken to this game. On a daily board, that is the end of any earlier try. */
  commitTo(entry: Entry<Game>): void {
    const mayBeRetry = !!(entry.label.restartedOn ?? this.#predecessor);
    this.#endOffer();
    if (!entry.game.date || !mayBeRetry) return;
    const earlier = this.#slot.begunOn(entry.game, ({ id }) => id !== entry.label.id);
    if (!earlier) return;
    this.forfeit(earlier);
    entry.isSecondTry = true;
    this.#stores.games.remove(earlier.label.id);
  }

  /** Uses up the day's try, whatever becomes of this game. */
  forfeit(entry: Entry<Game>): void {
    entry.isSecondTry = true;
    this.#count(entry);
  }

  /** Removes a stored game, and counts it as left if it was under way. */
  drop(stored: StoredGame): void {
    const entry = this.#slot.restore(stored);
    if (!entry) return;
    if (stored.stage === 'begun') this.#count(entry);
    this.#stores.games.remove(stored.id);
  }

  /** A game that another tab shows, or has played on with, goes on there. */
  #endOffer(): void {
    const { games } = this.#stores;
    const { predecessor } = this;
    this.#predecessor = undefined;
    if (!predecessor?.isLeft || games.isHeldElsewhere(predecessor.id)) return;
    const stored = games.get(predecessor.id)!;
    const isDaily = !!this.#slot.restore(stored)?.game.date;
    if (stored.changeId === predecessor.changeId && !isDaily) this.drop(stored);
  }

  #count(entry: Entry<Game>): void {
    this.#stores.known.noteShown(...this.#world.keysOf(entry.game));
    if (!entry.game.isUnrated)
      this.#stores.scores.add(endingOf(entry, this.#world.now()), entry.game);
  }
}
