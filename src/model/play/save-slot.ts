import { withoutOffer } from '../migration/versions-2-and-3.js';
import { orRefusal, Refusal } from '../refusal.js';
import { entryOf, isOnBoardOf, stageOf, type Entry } from './entry.js';
import type { GameStore } from './game-store.js';
import type { Playable } from './playable.js';
import { isAhead, type Predecessor, type StoredGame } from './stored-game.js';
import type { Stores } from './stores.js';
import type { Shown, TabMemory } from './tab-memory.js';

const leads = ({ game, label }: Entry<Playable>, stored: StoredGame): boolean =>
  isAhead({ stage: stageOf(game), revision: label.revision }, stored);

/** Of two changes made at once, the one that is stored stands. */
function isBehind(entry: Entry<Playable>, stored: StoredGame): boolean {
  return stored.changeId !== entry.label.changeId && !entry.game.isFinal && !leads(entry, stored);
}

/** Where one element keeps its games, and finds them again. Other tabs may have the same slot. */
export class SaveSlot<Game extends Playable> {
  /** A `save-key`, or a page and a position in it. Without a name, nothing is kept. */
  name?: string;

  #games: GameStore;
  #tab: TabMemory;
  #restore: (data: unknown) => Game;
  #damaged = new Set<string>();

  constructor({ games, tab }: Stores, name: string | undefined, restore: (data: unknown) => Game) {
    this.name = name;
    this.#games = games;
    this.#tab = tab;
    this.#restore = restore;
  }

  /** What this tab last showed here. */
  get shown(): Shown | undefined {
    return this.name ? this.#tab.at(this.name) : undefined;
  }

  /** The games of this slot: the one that this tab showed, and then the latest first. */
  get games(): StoredGame[] {
    const { shown } = this;
    const all = this.name ? this.#games.all() : [];
    const own = all.filter(({ id }) => id === shown?.id);
    return [
      ...own.map((game) => ({ ...game, attributes: shown!.attributes })),
      ...all.filter(({ id, place }) => place === this.name && id !== shown?.id),
    ].filter(({ id }) => !this.#damaged.has(id));
  }

  /** A game that cannot be restored is set aside. */
  restore(stored: StoredGame | undefined): Entry<Game> | undefined {
    if (!stored || this.#damaged.has(stored.id)) return undefined;
    const game = orRefusal(() => this.#restore(stored.game));
    if (game instanceof Refusal) {
      this.#damaged.add(stored.id);
      return void this.#games.setAside(stored);
    }
    return entryOf(game, withoutOffer(stored));
  }

  /** The latest game that is under way on the same board, in any slot, among those that `fit`. */
  begunOn(game: Game, fit?: (game: StoredGame) => boolean): Entry<Game> | undefined {
    const { boardName, setup } = game;
    for (const stored of this.#games.all()) {
      const mayBe =
        stored.stage === 'begun' && (setup.runs || (stored.board || boardName) === boardName);
      const entry = mayBe && (fit?.(stored) ?? true) ? this.restore(stored) : undefined;
      if (entry && isOnBoardOf(entry.game, game)) return entry;
    }
  }

  /** The same game as another tab has stored it since, with more moves or more time. */
  newer(entry: Entry<Game>): Entry<Game> | undefined {
    const stored = this.name ? this.#games.get(entry.label.id) : undefined;
    if (!stored) return undefined;
    const isSame = stored.changeId === entry.label.changeId;
    if (isSame ? stored.game.elapsedMs > entry.game.elapsedMs : isBehind(entry, stored)) {
      return this.restore(stored);
    }
    if (leads(entry, stored)) entry.stored = undefined;
  }

  has({ label }: Entry<Game>): boolean {
    return !!this.name && !!this.#games.get(label.id);
  }

  /** Stores the game, unless another tab is ahead. */
  save(entry: Entry<Game>): void {
    const { game, label } = entry;
    const stored = this.#games.get(label.id);
    entry.stored = entryOf(game, label).stored;
    if (!this.name || (stored && isBehind(entry, stored))) return;
    this.#games.put({
      ...label,
      place: this.name,
      stage: stageOf(game),
      board: game.boardName,
      game: game.save(),
    });
    if (stored) return;
    // A finished game stays until the next is stored, so that no older one comes back in its place.
    for (const { id, stage, attributes } of this.games) {
      if (stage === 'over' && attributes === label.attributes && id !== label.id) this.forget(id);
    }
  }

  /** Whether some game on this board is under way, or on show in another tab. */
  isTaken({ boardName }: Game): boolean {
    const isInUse = ({ id, stage }: StoredGame): boolean =>
      stage === 'begun' || (stage === 'fresh' && this.#games.isHeldElsewhere(id));
    return this.#games.all().some((game) => game.board === boardName && isInUse(game));
  }

  /** So that a reload of this tab brings the same game back, with its offer of Undo. */
  remember({ label: { id, attributes } }: Entry<Game>, predecessor?: Predecessor): void {
    this.#tab.remember({ place: this.name!, attributes, id, predecessor });
  }

  /** Removes a game that is untouched or over, unless another tab shows it. */
  forget(id: string): void {
    const isUnderWay = this.#games.get(id)?.stage === 'begun';
    if (!isUnderWay && !this.#games.isHeldElsewhere(id)) this.#games.remove(id);
  }
}
