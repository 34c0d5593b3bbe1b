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

/** `found`: the session began or found the game by itself. `taken`: somebody has used it since. */
type State<Game> = { kind: 'empty' } | { kind: 'found' | 'taken'; entry: Entry<Game> };

/** The one game that a save slot shows, kept in step with storage and with other tabs. */
export class GameOnShow<Game extends Playable> {
  readonly stores: Stores;
  readonly slot: SaveSlot<Game>;
  readonly departures: Departures<Game>;

  #world: Surroundings<Game>;
  #state: State<Game> = { kind: 'empty' };

  constructor(stores: Stores, slotName: string | undefined, world: Surroundings<Game>) {
    this.stores = stores;
    this.#world = world;
    this.slot = new SaveSlot(stores, slotName, world.restore);
    this.departures = new Departures(stores, this.slot, world);
  }

  get kind(): State<Game>['kind'] {
    return this.#state.kind;
  }

  /** Not while it is `empty`. */
  get entry(): Entry<Game> {
    if (this.#state.kind === 'empty') throw new Error('No game is on show.');
    return this.#state.entry;
  }

  /** True of a board that it began or found by itself, and that has had no move. */
  get isBlank(): boolean {
    return this.kind === 'found' && this.entry.game.status === 'ready';
  }

  /** Goes on with the game of another slot or store, unless that one is kept there. */
  inherit(other: GameOnShow<Game>, isBrought: boolean): void {
    if (other.kind === 'empty') return;
    const { entry } = other;
    const belongsThere = other.slot.has(entry) || (!!other.slot.name && entry.game.isFinal);
    other.save();
    other.stores.games.hold();
    if (belongsThere && !isBrought) return;
    const isTaken = other.kind === 'taken' || (isBrought && !other.isBlank);
    this.#state = { kind: isTaken ? 'taken' : 'found', entry };
    if (isTaken) entry.stored = undefined;
    this.#watchRecords();
  }

  /** Shows no game. The one before stays as it is stored. */
  clear(): void {
    this.#state = { kind: 'empty' };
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
    const before = this.kind === 'empty' ? undefined : this.entry;
    const isSameGame = id === before?.label.id;
    entry.label.attributes = attributes;
    entry.isSecondTry = isSameGame && before.isSecondTry;
    entry.earlier = isSameGame ? before.earlier : undefined;
    this.#state = { kind: this.kind === 'taken' ? 'taken' : 'found', entry };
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
    if (newer && newer === twin) this.slot.forget(entry.label.id);
    if (newer) this.enter(newer);
    else this.#markAssistedIfKnown();
    // A link may have come to this tab alone.
    if (newer && newer === twin) this.addRuns(entry.game.setup.runs);
    return !!newer && newer.label.changeId !== entry.label.changeId;
  }

  /** The game has changed in some way that is stored. */
  change(): void {
    const { entry } = this;
    entry.label.revision++;
    entry.label.changeId = this.#world.newId();
    this.#state = { kind: 'taken', entry };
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
    this.stores.games.hold(isStored && !this.#world.isGone() ? this.entry.label.id : undefined);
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
    const mayJoin = isGuest || (this.kind === 'found' && !slot.has(entry));
    if (!slot.name || !mayJoin || restartedOn || stageOf(entry.game) !== 'fresh') return undefined;
    const offered = this.departures.predecessor?.id;
    return slot.begunOn(
      entry.game,
      ({ id, place }) => id !== offered && (!!isGuest || place === slot.name),
    );
  }

  #watchRecords(): void {
    const { entry } = this;
    const isWin = entry.game.status === 'won' && !entry.game.isUnrated;
    const win = isWin ? endingOf(entry, this.#world.now()).score : undefined;
    this.stores.scores.watch(entry.game.table, win);
  }

  /** Asks the records for earlier games on this board: the day's one try, and the player's run. */
  async #lookBack({ game, label: { id } }: Entry<Game>): Promise<void> {
    const { date, isOtherDay, runs } = game.setup;
    if (!date && !runs && !game.assisted) return;
    const { value } = await this.stores.scores.look(async (rows) => ({
      wasTried: !!date && (await wasTriedByAnother(rows, id, game.table, date, isOtherDay)),
      first: await history.firstOn(rows, boardIdOf(game)),
    }));
    const entry = this.kind === 'empty' ? undefined : this.entry;
    const earlier = value.first?.id === id ? undefined : value.first;
    if (entry?.label.id !== id || !(value.wasTried || earlier)) return;
    entry.earlier = earlier;
    entry.isSecondTry ||= value.wasTried;
    if (!entry.game.isFinal) entry.game.markAssisted();
    if (racersIn(runs).length) this.addRuns(earlier?.runs);
    this.#world.onNews();
  }
}
