import { joinRuns, racersIn } from '../race/run-text.js';
import * as history from '../records/history.js';
import { wasTriedByAnother } from '../records/record-tables.js';
import { isOver } from '../status.js';
import { dateText } from '../time-text.js';
import { Departures, type Departure } from './departures.js';
import {
  boardIdOf,
  endingOf,
  entryOf,
  isUnstored,
  notePace,
  stageOf,
  type Entry,
} from './entry.js';
import type { BoardKey } from './known-boards.js';
import type { Playable } from './playable.js';
import { SaveSlot } from './save-slot.js';
import type { GameLabel } from './stored-game.js';
import type { Stores } from './stores.js';
import type { Surroundings } from './surroundings.js';

/** `blank` and `resumed` games are on show without anybody's doing. A `blank` one has had no move. */
export type Use = 'none' | 'blank' | 'resumed' | 'taken';

/** The one game that a save slot shows, kept in step with storage and with other tabs. */
export class GameOnShow<Game extends Playable> {
  readonly stores: Stores;
  readonly slot: SaveSlot<Game>;
  readonly departures: Departures<Game>;
  /** Missing until a game is entered, which the session does at once. */
  entry!: Entry<Game>;

  #world: Surroundings<Game>;
  #isTaken = false;

  constructor(stores: Stores, slotName: string | undefined, world: Surroundings<Game>) {
    this.stores = stores;
    this.#world = world;
    this.slot = new SaveSlot(stores, slotName, world.restore);
    this.departures = new Departures(stores, this.slot, world);
  }

  get use(): Use {
    if (!this.entry) return 'none';
    return this.#isTaken ? 'taken' : this.entry.game.status === 'ready' ? 'blank' : 'resumed';
  }

  /** Goes on with the game of another slot or store, unless that one is kept there. */
  inherit(other: GameOnShow<Game>, isBrought: boolean): void {
    const { entry, slot, use } = other;
    if (!entry) return;
    const belongsThere = slot.has(entry) || (!!slot.name && entry.game.isFinal);
    other.save();
    other.stores.games.hold();
    if (belongsThere && !isBrought) return;
    this.entry = entry;
    this.#isTaken = isBrought ? use !== 'blank' : use === 'taken';
    if (this.#isTaken) entry.stored = undefined;
    this.#watchRecords();
  }

  newEntry(game: Game, marks?: Pick<GameLabel, 'isGuest' | 'restartedOn'>): Entry<Game> {
    const id = this.#world.newId();
    return entryOf(game, {
      id,
      attributes: '',
      paused: false,
      revision: 0,
      changeId: id,
      ...marks,
    });
  }

  /** Shows a game with no departure from the one before, under the host's `attributes`. */
  enter(entry: Entry<Game>, attributes = this.entry.label.attributes): void {
    const { id } = entry.label;
    const before = this.entry;
    const isSameGame = id === before?.label.id;
    entry.label.attributes = attributes;
    entry.isSecondTry = isSameGame && before.isSecondTry;
    entry.earlier = isSameGame ? before.earlier : undefined;
    this.entry = entry;
    this.departures.withdrawOffer(id);
    this.#markAssistedIfKnown();
    this.#watchRecords();
    if (!isSameGame) {
      this.stores.games.callRoll(id);
      if (stageOf(entry.game) === 'begun') this.stores.known.noteMove(id, ...this.#keys);
      void this.#lookBack(entry);
    }
    this.hold();
  }

  /** Goes on to another game, and offers Undo for one that was under way. */
  switchTo(next: Entry<Game>, departure: Departure, attributes?: string): void {
    if (stageOf(this.entry.game) === 'begun') {
      // Of two tabs that go away from one game, the later one decides whether it is left.
      if (!this.stores.games.isHeldElsewhere(this.entry.label.id)) this.change();
      this.save();
    }
    this.departures.depart(this.entry, departure, next.game);
    this.enter(next, attributes);
    this.change();
    // At once, so that a reload now does not find the game before.
    if (this.departures.predecessor) this.save();
  }

  /** Takes in what other tabs have done. True if the board is another now. */
  catchUp(): boolean {
    const { entry } = this;
    const twin = this.#twin();
    const newer = this.slot.newer(entry) ?? twin;
    if (!newer) {
      this.#markAssistedIfKnown();
      return false;
    }
    if (newer === twin) this.slot.forget(entry.label.id);
    this.enter(newer);
    // A link may have come to this tab alone.
    if (newer === twin) this.addRuns(entry.game.setup.runs);
    return newer.label.changeId !== entry.label.changeId;
  }

  /** The game has changed in some way that is stored. */
  change(): void {
    const { label } = this.entry;
    label.revision++;
    label.changeId = this.#world.newId();
    this.#isTaken = true;
  }

  /** Takes in the runs of a link to this board. */
  addRuns(runs?: string): void {
    const { setup } = this.entry.game;
    const all = runs && joinRuns(setup.runs, runs);
    if (!all || all === joinRuns(setup.runs)) return;
    setup.runs = all;
    this.change();
  }

  /** A move has changed the board. An ending is stored and counted at once. */
  move(): void {
    const { entry } = this;
    const { game, label } = entry;
    const { known } = this.stores;
    label.paused = false;
    notePace(entry);
    if (stageOf(game) !== 'fresh') {
      // The first move may have laid the mines, and so made it a board that is known.
      if (known.isKnownTo(label.id, ...this.#keys)) game.markAssisted();
      this.commit();
      if (game.isFinal || game.assisted) known.noteShown(...this.#keys);
      else known.noteMove(label.id, ...this.#keys);
      if (game.isFinal) known.noteShown(game.movedBoardKey);
    }
    this.change();
    if (!isOver(game.status)) return;
    if (!game.isUnrated) this.stores.scores.add(endingOf(entry, this.#world.now()), game);
    this.#watchRecords();
    this.save();
    void this.#lookBack(entry);
  }

  /** The player has been told something of the board. */
  assist(): void {
    this.entry.game.markAssisted();
    this.stores.known.noteShown(...this.#keys);
    this.change();
  }

  /** The player is now on this game for good, so the offers of Undo end. */
  commit(): void {
    const hadOffer = !!this.departures.predecessor;
    this.stores.scores.forgetDeletions();
    this.departures.commitTo(this.entry);
    // The game that has just been counted as left may have been the first try.
    if (hadOffer) void this.#lookBack(this.entry);
    this.hold();
  }

  /** How a game ended is settled, so only one that goes on can turn out to be on a known board. */
  #markAssistedIfKnown(): void {
    const { game, label } = this.entry;
    if (!game.isFinal && this.stores.known.isKnownTo(label.id, ...this.#keys)) game.markAssisted();
  }

  /** Stores what is not yet stored. */
  save(): void {
    const { entry, stores, slot, departures } = this;
    if (isUnstored(entry)) {
      const before = stores.games.get(entry.label.id);
      slot.save(entry);
      const isNewStage = !!slot.name && before?.stage !== stageOf(entry.game);
      if (isNewStage) stores.games.findSurplus((old) => departures.drop(old));
    }
    this.hold();
  }

  /** Tells other tabs that the game is on show here, so that none counts it as left. */
  hold(): void {
    const isStored = this.slot.has(this.entry);
    if (isStored) this.slot.remember(this.entry, this.departures.predecessor);
    this.stores.games.hold(
      isStored && this.#world.presence() !== 'gone' ? this.entry.label.id : undefined,
    );
  }

  get today(): string {
    return dateText(new Date(this.#world.now()));
  }

  get #keys(): BoardKey[] {
    return this.#world.keysOf(this.entry.game);
  }

  /** Two tabs that came to the same board by themselves are on one game as soon as either moves. */
  #twin(): Entry<Game> | undefined {
    const { entry, slot } = this;
    const { isGuest, restartedOn } = entry.label;
    const mayJoin = isGuest || (!this.#isTaken && !slot.has(entry));
    if (!slot.name || !mayJoin || restartedOn || stageOf(entry.game) !== 'fresh') return undefined;
    const offered = this.departures.predecessor?.id;
    return slot.begunOn(
      entry.game,
      ({ id, place }) => id !== offered && (!!isGuest || place === slot.name),
    );
  }

  #watchRecords(): void {
    const { status, isUnrated, table } = this.entry.game;
    const isWin = status === 'won' && !isUnrated;
    this.stores.scores.watch(
      table,
      isWin ? endingOf(this.entry, this.#world.now()).score : undefined,
    );
  }

  /** Asks the records for earlier games on this board: the day's one try, and the player's run. */
  async #lookBack({ game, label: { id } }: Entry<Game>): Promise<void> {
    const { date, isOtherDay, runs } = game.setup;
    if (!date && !runs && !game.assisted) return;
    const { value } = await this.stores.scores.look(async (rows) => ({
      wasTried: !!date && (await wasTriedByAnother(rows, id, game.table, date, isOtherDay)),
      first: await history.firstOn(rows, boardIdOf(game)),
    }));
    const { entry } = this;
    const earlier = value.first?.id === id ? undefined : value.first;
    if (entry.label.id !== id || !(value.wasTried || earlier)) return;
    entry.earlier = earlier;
    entry.isSecondTry ||= value.wasTried;
    if (!entry.game.isFinal) entry.game.markAssisted();
    if (racersIn(runs).length) this.addRuns(earlier?.runs);
    this.#world.onNews();
  }
}
