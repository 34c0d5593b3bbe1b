import { Observable } from '../observable.js';
import type { Ending } from '../records/record-tables.js';
import { isOver, isUnderWay } from '../status.js';
import type { Reading } from './attribute-reader.js';
import { endingOf, spentTry, stageOf } from './endings.js';
import { GameFinder, type Entry } from './game-finder.js';
import type { Playable } from './playable.js';
import type { GameLabel, Predecessor, StoredGame } from './stored-game.js';
import type { Stores } from './stores.js';

/** A running clock is stored this often, in case the tab is killed. */
const MOST_UNSAVED_MS = 3000;

interface Options<Game> {
  restore(data: unknown): Game;
  /** Milliseconds since 1970. */
  now(): number;
  newId(): string;
  onBug(error: unknown): void;
}

/** How to begin when no stored game comes back. */
export interface Opening<Game> {
  first(): Game;
  /** The first game is from a link or the daily series. */
  isGuest?: boolean;
  /** True of a stored game that is no longer wanted. */
  isStale?(game: Game): boolean;
}

/**
 * The game that one element shows, from its arrival to its ending: when it is stored, counted and
 * marked as assisted, and what becomes of the game before it. Other tabs may show the same one.
 */
export class CurrentGame<Game extends Playable> extends Observable {
  #options: Options<Game>;
  #stores!: Stores;
  #finder!: GameFinder<Game>;
  #place?: string;
  #entry?: Entry<Game>;
  /** False while the element shows only what it began or found by itself. */
  #isTouched = false;
  /** Set when the element has a new place or store, which may hold a game for it. */
  #looksAgain = false;
  /** The game in play belongs to the place or store that the element had before. */
  #isMisplaced = false;
  #isUnsaved = false;
  #savedMs = 0;
  #isReleased = false;
  #hasMoved = false;
  #isSecondTry = false;
  #ending?: Ending;
  #hasOthers?: boolean;

  constructor(options: Options<Game>) {
    super();
    this.#options = options;
  }

  get exists(): boolean {
    return !!this.#entry;
  }

  get game(): Game {
    return this.#entry!.game;
  }

  get id(): string {
    return this.#label.id;
  }

  get isTouched(): boolean {
    return this.#isTouched;
  }

  /** True while the element shows a board that it began by itself, and nobody has used. */
  get isBlank(): boolean {
    return !this.#isTouched && this.#entry?.game.status === 'ready';
  }

  /** True on a daily board whose one try is gone. */
  get isSecondTry(): boolean {
    return this.#isSecondTry;
  }

  /** Whether a restart would cost the day's try. */
  get isDailyTry(): boolean {
    return !!this.game.date && stageOf(this.game) === 'begun' && !this.#isSecondTry;
  }

  /** True while the player, or the host, has asked for a pause. */
  get paused(): boolean {
    return !!this.#entry?.label.paused && isUnderWay(this.game.status);
  }

  /** The game that `undo` brings back. */
  get predecessor(): Predecessor | undefined {
    return this.#label.predecessor;
  }

  get isUnsaved(): boolean {
    const unsavedMs = this.#entry ? this.game.elapsedMs - this.#savedMs : 0;
    const mayWait = this.#entry?.game.status === 'playing' ? MOST_UNSAVED_MS : 0;
    return this.#isUnsaved || unsavedMs > mayWait;
  }

  /** Whether `others` has any. */
  get hasOthers(): boolean {
    return (this.#hasOthers ??= this.#storedOthers().length > 0);
  }

  /** The other games under way at this place, the latest first. */
  others(): Entry<Game>[] {
    return this.#storedOthers().flatMap((stored) => this.#finder.restore(stored) ?? []);
  }

  /**
   * From now on, games are kept in these stores; without a place, the game in play is not. A stored
   * game stays behind where it was, unless the element `bringsGame`.
   */
  attach(stores: Stores, place?: string, bringsGame = false): void {
    if (this.#entry) this.release();
    this.#isReleased = false;
    const isStored = !!this.#place && !!this.#entry && !!this.#stores.games.get(this.id);
    const belongsThere = isStored || (!!this.#place && !!this.#entry?.game.isFinal);
    this.#isMisplaced =
      !bringsGame && belongsThere && (place !== this.#place || stores !== this.#stores);
    this.#stores = stores;
    this.#finder = new GameFinder(stores.games, this.#options.restore);
    this.#place = place;
    this.#looksAgain = true;
    this.#hasOthers = undefined;
    if (this.#entry) stores.scores.watch(this.game.table);
    if (!place) return;
    this.#isTouched ||= bringsGame && !this.isBlank && !!this.#entry;
    this.#isUnsaved = this.#isTouched && !this.#isMisplaced;
    stores.games.migrate(place);
    stores.games.fetchArchived(place, () => {
      this.#looksAgain ||= !this.#isTouched;
      this.noteOthersChanged();
    });
  }

  /** The element has stayed while the address changed, so its game is found at the new one. */
  moveTo(place?: string): void {
    this.#place = place;
  }

  /** True if `isOutdatedBy` should be asked even though no attribute has changed. */
  get looksAgain(): boolean {
    return this.#looksAgain;
  }

  /** Bad attributes leave the game in play, unless there is none or a stored one fits the rest. */
  isOutdatedBy({ text, refusals }: Reading<unknown>): boolean {
    const isOutdated =
      !this.#entry ||
      this.#isMisplaced ||
      !!this.#resumable(text) ||
      (!refusals.length && text !== this.#label.attributes);
    this.#looksAgain &&= isOutdated;
    return isOutdated;
  }

  /** Brings back the stored game that was begun with these attributes, or else begins the first. */
  open({ text }: Reading<unknown>, { first, isGuest, isStale }: Opening<Game>): void {
    const stored = this.#finder.restore(this.#resumable(text));
    if (this.#isMisplaced || this.isBlank) [this.#entry, this.#isTouched] = [undefined, false];
    else this.flush();
    this.#looksAgain = this.#isMisplaced = false;
    if (stored && !isStale?.(stored.game)) return this.#enter(stored, text);
    const game = first();
    const begun = isGuest ? this.#finder.begunOn(game) : undefined;
    const entry = begun ?? this.#newEntry(game, isGuest);
    if (this.#entry) this.#succeed(entry, !isGuest, text);
    else this.#enter(entry, text);
  }

  /** Goes on to another game. The one in play is left, but `undo` still brings it back. */
  replace(game: Game): void {
    this.#succeed(this.#newEntry(game), true);
  }

  /** Puts the game in play aside for a link, a file or a daily board, or for the game begun on it. */
  visit(game: Game): void {
    if (game.boardName === this.game.boardName && stageOf(this.game) === 'begun') return;
    this.#succeed(this.#finder.begunOn(game) ?? this.#newEntry(game, true), false);
  }

  /** Puts the game in play aside for one that goes on from the middle of a recorded game. */
  branchOff(game: Game): void {
    this.#succeed(this.#newEntry(game, true), false);
  }

  restart(): void {
    const game = this.#options.restore(this.game.save());
    game.restart();
    this.#succeed(this.#newEntry(game, this.#label.isGuest), true);
  }

  /** Puts the game in play aside for one of the `others`. */
  takeUp(id: string): void {
    const entry = this.#finder.restore(this.#stores.games.get(id));
    if (entry) this.#succeed(entry, false);
  }

  /** Brings back the game before this one. */
  undo(): void {
    const id = this.predecessor?.id;
    this.#label.predecessor = undefined;
    if (id) this.takeUp(id);
    this.#label.predecessor = undefined;
    this.changed();
  }

  /** Call before each action. True if another tab has played on, and this is now its game. */
  catchUp(): boolean {
    if (!this.#entry || !this.#place) return false;
    const stored = this.#stores.games.get(this.id);
    const isNews = stored && this.#isBehind(stored);
    const hasRunOn =
      stored?.changeId === this.#label.changeId && stored.game.elapsedMs > this.game.elapsedMs;
    let entry = isNews || hasRunOn ? this.#finder.restore(stored) : undefined;
    // Two tabs that opened on the same board are on one game as soon as either moves.
    if (!this.#isTouched && !stored) entry = this.#finder.begunOn(this.game, this.#place);
    if (entry) this.#enter(entry, this.#label.attributes);
    else if (stored && stored.revision < this.#label.revision) this.#isUnsaved = true;
    return !!entry && !hasRunOn;
  }

  /** Call when another tab or element has written a game. */
  noteOthersChanged(): void {
    this.#hasOthers = undefined;
    this.notify();
  }

  setPaused(paused: boolean): void {
    this.#label.paused = paused;
    this.changed();
  }

  /** Call after anything that the stored game should show. */
  changed(): void {
    this.#label.revision++;
    this.#label.changeId = this.#options.newId();
    this.#isUnsaved = this.#isTouched = true;
    this.notify();
  }

  /** Call after an action that changed the board. An ending is stored and counted at once. */
  moved(): void {
    const { game, id } = this;
    const { known, scores } = this.#stores;
    const isFirst = !this.#hasMoved && stageOf(game) !== 'fresh';
    this.#label.paused = false;
    if (isFirst || isOver(game.status)) this.review();
    if (stageOf(game) !== 'fresh') this.commit();
    if (game.isFinal) known.noteShown(game.boardKey);
    else if (isFirst) known.noteMove(id, game.boardKey);
    this.#hasMoved ||= isFirst;
    this.changed();
    if (!isOver(game.status)) return;
    const isFirstEnding = !this.#ending && !this.#isSecondTry;
    this.#ending = endingOf(game, this.#label, this.#options.now());
    if (!game.isUnrated) void scores.add(this.#ending, isFirstEnding);
    this.flush();
  }

  /** The board may have become known meanwhile: by a replay, another element or another tab. */
  review(): void {
    if (this.#stores.known.isKnownTo(this.id, this.game.boardKey)) this.game.markAssisted();
  }

  /** The player is now on this game for good, so the offers to undo end. */
  commit(): void {
    const { predecessor } = this.#label;
    this.#stores.scores.forgetDeletions();
    if (!predecessor) return;
    this.#label.predecessor = undefined;
    const stored = predecessor.isLeft ? this.#stores.games.get(predecessor.id) : undefined;
    // Another tab may have played on with it since.
    if (stored?.changeId === predecessor.changeId || stored?.board === this.#dailyBoard)
      this.#giveUp(stored);
    this.changed();
  }

  /** Marks the game, and so its board, as played with help. */
  assist(): void {
    this.game.markAssisted();
    this.#stores.known.noteShown(this.game.boardKey);
    this.changed();
  }

  /** Having seen the daily board is the day's one try. */
  spendDailyTry(): void {
    if (!this.game.date || this.#isSecondTry) return;
    void this.#stores.scores.add(spentTry(this.game, this.id, this.#options.now()), true);
    this.#isSecondTry = true;
  }

  /** Names the time of the win, and so keeps it for good. Resolves to whether that will last. */
  saveTime(name: string): Promise<boolean> {
    const { outcome, score } = this.#win;
    this.#stores.settings.remember({ name });
    return this.#stores.scores.add({ outcome, score: { ...score!, name, saved: true } }, false);
  }

  discardTime(): Promise<void> {
    return this.#stores.scores.remove(this.#win.score!);
  }

  /** Games that were begun here with other attributes are left. A script may set those late. */
  giveUpDisplaced(): void {
    if (!this.#place || this.#label.isGuest) return;
    const [latest] = this.#finder.leftAt(this.#place, this.#stores.tab.at(this.#place));
    if (!latest || latest.isGuest || latest.attributes === this.#label.attributes) return;
    if (![this.id, this.predecessor?.id].includes(latest.id)) this.#giveUp(latest);
  }

  /** Stores what is not yet stored, unless another tab is ahead. */
  flush(): void {
    if (!this.#entry || !this.#place) return;
    const { games } = this.#stores;
    const { label, game } = this.#entry;
    const stored = games.get(label.id);
    const isDue = this.#isUnsaved || game.elapsedMs !== this.#savedMs;
    this.#isUnsaved = false;
    this.#savedMs = game.elapsedMs;
    if (!isDue || (stored && this.#isBehind(stored))) return;
    if (!stored) this.giveUpDisplaced();
    const about = { place: this.#place, stage: stageOf(game), board: game.boardName };
    games.put({ ...label, ...about, game: game.save() });
    this.#markHeld();
    if (stored?.stage !== about.stage) games.findSurplus((old) => this.#drop(old));
  }

  /** Call when the element is back, so that no other tab counts its game as left. */
  hold(): void {
    this.#isReleased = false;
    this.#markHeld();
  }

  #markHeld(): void {
    if (!this.#entry || !this.#place || !this.#stores.games.get(this.id)) return;
    const { id, attributes } = this.#label;
    if (!this.#isReleased) this.#stores.games.hold(id);
    this.#stores.tab.remember({ place: this.#place, attributes, id });
  }

  /** Call when the element leaves the page, or its tab closes. */
  release(): void {
    if (!this.#entry) return;
    this.#isReleased = true;
    this.flush();
    this.#stores.games.hold();
    if (this.game.isFinal) this.#forget(this.id);
  }

  get #label(): GameLabel {
    return this.#entry!.label;
  }

  get #dailyBoard(): string | undefined {
    return this.game.date && this.game.boardName;
  }

  /** A tab that only followed the win has not made its ending. */
  get #win(): Ending {
    return this.#ending?.score
      ? this.#ending
      : endingOf(this.game, this.#label, this.#options.now());
  }

  #newEntry(game: Game, isGuest?: boolean): Entry<Game> {
    const id = this.#options.newId();
    const attributes = this.#entry?.label.attributes ?? '';
    return { game, label: { id, attributes, paused: false, revision: 0, changeId: id, isGuest } };
  }

  #storedOthers(): StoredGame[] {
    return this.#place ? this.#finder.begunAt(this.#place).filter(({ id }) => id !== this.id) : [];
  }

  #resumable(attributes: string): StoredGame | undefined {
    const isFree =
      !this.#isTouched ||
      this.#isMisplaced ||
      (this.game.status === 'ready' &&
        (this.#looksAgain || attributes !== this.#label.attributes)) ||
      (this.#label.isGuest && attributes !== this.#label.attributes);
    if (!this.#place || !isFree) return undefined;
    const games = this.#finder.leftAt(this.#place, this.#stores.tab.at(this.#place));
    const stored = games.find((game) => game.attributes === attributes);
    return stored?.id === this.#entry?.label.id && !this.#isMisplaced ? undefined : stored;
  }

  /** An ending outranks any move. Of two changes made at once, the one that is stored stands. */
  #isBehind({ stage, revision, changeId }: StoredGame): boolean {
    if (changeId === this.#label.changeId || this.game.isFinal) return false;
    return stage === 'over' || revision >= this.#label.revision;
  }

  #enter({ label, game }: Entry<Game>, attributes: string): void {
    const isSameGame = label.id === this.#entry?.label.id;
    this.#entry = { label: { ...label, attributes }, game };
    this.#isUnsaved = false;
    this.#savedMs = game.elapsedMs;
    this.#hasMoved = stageOf(game) !== 'fresh';
    this.#hasOthers = undefined;
    if (!isSameGame) {
      this.#ending = undefined;
      this.#isSecondTry = false;
      this.#stores.scores.watch(game.table);
      this.#checkDailyTry();
      if (label.fromVersion1 && this.#hasMoved)
        this.#stores.known.noteMove(label.id, game.boardKey);
    }
    if (!game.isFinal) this.review();
    this.#markHeld();
    this.notify();
  }

  #checkDailyTry(): void {
    const { id, game } = this;
    if (!game.date || game.isFinal) return;
    const mark = (wasTried: boolean): void => {
      if (!wasTried || this.id !== id || this.game.isFinal) return;
      this.#isSecondTry = true;
      this.game.markAssisted();
      this.notify();
    };
    this.#stores.scores.wasTried(game.table, game.date).then(mark).catch(this.#options.onBug);
  }

  /** An untouched game hands on its own predecessor, so that a double click loses nothing. */
  #succeed(next: Entry<Game>, leaves: boolean, attributes = this.#label.attributes): void {
    const { label, game } = this.#entry!;
    const isBegun = stageOf(game) === 'begun';
    // A daily game has its own place, and is left only for another try at the same board.
    const isLeft =
      leaves &&
      (game.date
        ? game.boardName === next.game.boardName
        : !this.#stores.games.isHeldElsewhere(label.id));
    let predecessor = isBegun
      ? { id: label.id, changeId: label.changeId, isLeft, isVisit: !leaves }
      : label.predecessor;
    if (predecessor?.id === next.label.id || !this.#place) predecessor = undefined;
    if (isBegun) this.flush();
    else this.#forget(label.id);
    if (isBegun && !this.#place) this.#count(this.#entry!);
    this.#enter({ ...next, label: { ...next.label, predecessor } }, attributes);
    this.changed();
    // At once, so that a reload now does not find the game before.
    if (predecessor) this.flush();
  }

  /** A game that another tab shows goes on there, but a daily try is gone once it is begun again. */
  #giveUp(stored: StoredGame | undefined): void {
    const { games, scores } = this.#stores;
    if (!stored) return;
    if (stored.board === this.#dailyBoard) {
      void scores.add(spentTry(this.game, stored.id, this.#options.now()), true);
      this.#isSecondTry = true;
      this.#forget(stored.id);
    } else if (!games.isHeldElsewhere(stored.id)) this.#drop(stored);
  }

  #drop(stored: StoredGame): void {
    const entry = this.#finder.restore(stored);
    if (!entry) return;
    if (stored.stage === 'begun') this.#count(entry);
    this.#stores.games.remove(stored.id);
    this.#hasOthers = undefined;
  }

  #count({ game, label }: Entry<Game>): void {
    if (game.isUnrated) return;
    // A dead end was counted when it was reached.
    void this.#stores.scores.add(endingOf(game, label, this.#options.now()), !isOver(game.status));
  }

  #forget(id: string): void {
    if (!this.#stores.games.isHeldElsewhere(id)) this.#stores.games.remove(id);
  }
}
