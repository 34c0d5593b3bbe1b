import { ensure, type Fields } from '../fields.js';
import { Observable } from '../observable.js';
import type { Score } from '../records/records.js';
import type { Stores } from '../records/stores.js';
import { isOver, isUnderWay } from '../status.js';
import type { Reading } from './attribute-reader.js';
import { wasTried } from './daily-try.js';
import type { Playable } from './playable.js';

/** A game with what is stored beside it. */
interface Entry<Game> {
  /** The attributes that it was begun with. */
  attributes: string;
  /** Names it in the statistics. Empty for a game that does not count. */
  id: string;
  paused: boolean;
  game: Game;
}

/** The game in play at one place in a page: when it is stored, counted and marked as assisted. */
export class CurrentGame<Game extends Playable> extends Observable {
  #restore: (data: unknown) => Game;
  #newId: () => string;
  #stores!: Stores;
  #documentName?: string;
  #entry?: Entry<Game>;
  /** A stored game that has not come back. A script may yet set the attributes that it needs. */
  #waiting?: Entry<Game>;
  #savedId?: string;
  #savedMs = 0;
  #isUnsaved = false;

  constructor(restore: (data: unknown) => Game, newId: () => string) {
    super();
    this.#restore = restore;
    this.#newId = newId;
  }

  get exists(): boolean {
    return !!this.#entry;
  }

  get game(): Game {
    return this.#entry!.game;
  }

  /** False for a second try at a daily board. */
  get counts(): boolean {
    return !!this.#entry!.id;
  }

  /** True while the player, or the host, has asked for a pause. */
  get paused(): boolean {
    return !!this.#entry?.paused && isUnderWay(this.game.status);
  }

  get isRunning(): boolean {
    return this.#entry?.game.status === 'playing';
  }

  get isUnsaved(): boolean {
    return this.#isUnsaved;
  }

  /** From now on, games are kept in these stores. Without a place, the game in play is not. */
  attach(stores: Stores, place?: string): void {
    this.flush();
    this.#stores = stores;
    this.#documentName = place && `game:${JSON.stringify(place)}`;
    this.#savedId = undefined;
    this.#waiting = this.#read();
    this.#savedId = this.#waiting?.id;
  }

  /** Bad attributes leave the game in play, unless there is none or a stored one fits the rest. */
  isOutdatedBy({ text, refusals }: Reading<unknown>): boolean {
    if (!this.#entry || this.#canResume(text)) return true;
    return !refusals.length && text !== this.#entry.attributes;
  }

  /** Brings back the stored game if it was begun with these attributes, or else begins `first`. */
  open({ text }: Reading<unknown>, first: () => Game, isStale?: (game: Game) => boolean): void {
    const stored = this.#canResume(text) ? this.#waiting : undefined;
    if (stored) this.#waiting = undefined;
    if (stored && !isStale?.(stored.game)) this.#enter(stored);
    else this.begin(first(), text);
  }

  begin(game: Game, attributes = this.#entry!.attributes): void {
    this.#leave();
    this.#enter({ attributes, id: this.#newId(), paused: false, game });
  }

  restart(): void {
    const { game, attributes } = this.#entry!;
    this.#leave();
    game.restart();
    this.#enter({ attributes, id: this.#newId(), paused: false, game });
  }

  setPaused(paused: boolean): void {
    this.#entry!.paused = paused;
    this.changed();
  }

  /** Call after anything that the stored game should show. */
  changed(): void {
    this.#isUnsaved = true;
    this.notify();
  }

  /** Call after a move. An ending is stored and counted at once. */
  moved(): void {
    const { status } = this.game;
    this.#entry!.paused = false;
    if (isOver(status)) {
      this.review();
      this.save();
      this.#count(this.#entry!, status === 'won');
      this.notify();
    } else this.changed();
  }

  /** The board may have been shown meanwhile: by a replay, another element or another tab. */
  review(): void {
    const { game } = this;
    if (game.date && wasTried(game, this.#stores.scores.read())) this.#entry!.id = '';
    if (!this.counts) game.markAssisted();
    this.#stores.known.review(game);
  }

  /** Marks the game, and so its board, as played with help. */
  assist(): void {
    this.game.markAssisted();
    this.#stores.known.review(this.game);
    this.changed();
  }

  /** Having seen the daily board is the day's one try. */
  spendDailyTry(): void {
    if (this.game.date) this.#count(this.#entry!, false);
  }

  saveTime(name: string, date: number): Score {
    const { table, elapsedMs, assisted } = this.game;
    const { game, ...details } = this.game.scoreDetails();
    const score = { id: this.#newId(), table, name, elapsedMs, date, game, assisted, ...details };
    this.#stores.scores.add(score);
    this.#stores.settings.remember({ name });
    return score;
  }

  /** A stored game that did not come back was left, and the statistics must show that. */
  giveUpWaiting(): void {
    if (this.#waiting) this.save();
  }

  /** Saves what is pending. Time alone is not worth overwriting another tab's newer game for. */
  flush(): void {
    const hasRun = !!this.#entry && this.game.elapsedMs !== this.#savedMs;
    if (this.#isUnsaved || (hasRun && this.#read()?.id === this.#savedId)) this.save();
  }

  save(): void {
    this.#isUnsaved = false;
    if (!this.#documentName) return;
    if (this.#waiting) this.#countAsLeft(this.#waiting);
    this.#waiting = undefined;
    const { documents, scores } = this.#stores;
    const { attributes, id, game } = this.#entry!;
    const saved = game.isFinal
      ? undefined
      : { attributes, id, paused: this.paused, game: game.save() };
    documents.write(this.#documentName, this.#check, () => saved, scores.dropOldReplays);
    this.#savedId = saved?.id;
    this.#savedMs = game.elapsedMs;
  }

  #canResume(attributes: string): boolean {
    const isUntouched = !this.#entry || this.game.status === 'ready';
    return this.#waiting?.attributes === attributes && isUntouched;
  }

  #enter(entry: Entry<Game>): void {
    // A daily game is counted under its date.
    this.#entry = { ...entry, id: entry.game.date ?? entry.id };
    this.#savedMs = entry.game.elapsedMs;
    this.review();
    this.notify();
  }

  #leave(): void {
    if (!this.#entry) return;
    this.#countAsLeft(this.#entry);
    this.#isUnsaved ||= !this.#waiting;
  }

  #countAsLeft(entry: Entry<Game>): void {
    if (isUnderWay(entry.game.status)) this.#count(entry, false);
  }

  #count({ game, id }: Entry<Game>, won: boolean): void {
    if (id) this.#stores.scores.count(game.table, id, won);
  }

  #read(): Entry<Game> | undefined {
    if (!this.#documentName) return undefined;
    return this.#stores.documents.read(this.#documentName, this.#check);
  }

  #check = ({ attributes, id, paused, game }: Fields): Entry<Game> | undefined => {
    if (game === undefined) return undefined;
    ensure(typeof attributes === 'string' && typeof id === 'string');
    // Our own game is known to be sound, and playing it through at each save would be slow.
    const restored = id === this.#savedId ? (game as Game) : this.#restore(game);
    return { attributes, id, paused: !!paused, game: restored };
  };
}
