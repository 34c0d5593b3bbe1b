import { LAST_GAME, nextGameNumber } from '../input.js';
import { Observable } from '../observable.js';
import type { Outcome } from '../records/outcome.js';
import type { Deletion, ScoreStore } from '../records/score-store.js';
import type { Score } from '../records/score.js';
import type { SettingsStore } from '../records/settings-store.js';
import { isOver, isUnderWay } from '../status.js';
import { wakingTime, type Now } from '../stopwatch.js';
import type { CheckedAttributes } from './attribute-reader.js';
import { isOutOfDate, openedOn, untilMidnight } from './daily.js';
import type { Departure } from './departures.js';
import { dayOpenTo, endingOf, isOnBoardOf, isUnstored, stageOf, type Entry } from './entry.js';
import type { DailyAttributes, DailyLevel, GameKind } from './game-kind.js';
import { GameOnShow, type Use } from './game-on-show.js';
import { openGame } from './opening.js';
import { Racing } from './racing.js';
import type { Playable } from './playable.js';
import type { Stores } from './stores.js';
import type { Presence, World } from './surroundings.js';

export type { Presence, World };

/** A running clock is stored this often, in case the tab is killed. */
const MOST_UNSAVED_MS = 3000;
/** The id of a game that is not yet dealt. */
const NO_GAME = 'none';

/** What a host has set. */
export interface Placing {
  attributes: object;
  stores: Stores;
  /** The name of the save slot. Missing while the element is in no page. */
  slot?: string;
  /** No time passes. */
  isFrozen?: boolean;
}

export type SessionEvent<Move = unknown> =
  /** Another board is on show: a new one, a resumed one, or one that another tab has played on. */
  | { type: 'begin' }
  | { type: 'move'; move: Move }
  | { type: 'end' }
  | { type: 'name'; time: { name: string; elapsedMs: number } }
  | { type: 'records' }
  | { type: 'error'; error: unknown }
  /** Anything else that there is to show. */
  | { type: 'change' };

/** What Undo brings back: a game that was `left` or put `aside`, one `time`, or `all` records. */
export type UndoOffer = 'left' | 'aside' | Deletion['kind'];

/** What a session offers to code that does not know its game's options and moves. */
export type AnySession<Game extends Playable = Playable> = Omit<
  Session<Game>,
  'pick' | 'play' | 'deal' | 'visit' | 'branchOff' | 'cheat'
>;

/**
 * The life of one element's games: all that happens to them between moves. Each command first takes
 * in what other tabs have done. None throws; a refusal or a bug is told as an `error`.
 */
export class Session<
  Game extends Playable = Playable,
  Options = never,
  Move = unknown,
> extends Observable<SessionEvent<Move>> {
  #kind: GameKind<Game, Options>;
  #world: World;
  #clock: Now;
  #placing?: Placing;
  #checked!: CheckedAttributes<DailyAttributes>;
  #onShow!: GameOnShow<Game>;
  #presence: Presence = 'gone';
  #unfinishedIds?: string[];
  #errors?: unknown[];

  constructor(kind: GameKind<Game, Options>, world: World) {
    super();
    this.#kind = kind;
    this.#world = world;
    this.#clock = wakingTime(world.ticks, () => !!this.#placing?.isFrozen);
  }

  get game(): Game {
    return this.#onShow.entry.game;
  }

  get id(): string {
    return this.#onShow.entry.label.id;
  }

  get scores(): ScoreStore {
    return this.#onShow.stores.scores;
  }

  get settings(): SettingsStore {
    return this.#onShow.stores.settings;
  }

  get use(): Use {
    return this.#onShow?.use ?? 'none';
  }

  /** True while the player, or the host, has asked for a pause. */
  get paused(): boolean {
    return this.#onShow.entry.label.paused && isUnderWay(this.game.status);
  }

  /** True on a board that came as a link, a file or a daily one. */
  get isGuest(): boolean {
    return !!this.#onShow.entry.label.isGuest;
  }

  /** True on a daily board whose one try is gone. */
  get isSecondTry(): boolean {
    return !!this.#onShow.entry.isSecondTry;
  }

  /** True before the first move on a board that the player may know, and so sets no best time on. */
  get isKnownBoard(): boolean {
    const { status, assisted, isUnrated } = this.game;
    return status === 'ready' && assisted && !isUnrated;
  }

  /** The player's date, as YYYY-MM-DD. */
  get today(): string {
    return this.#onShow.today;
  }

  get dailyLevels(): readonly DailyLevel[] {
    return this.#kind.choice.dailyLevels;
  }

  /** The one that goes with the board in play. */
  get dailyLevel(): DailyLevel {
    const inPlay = this.#kind.choice.dailyLevelOf(this.game.setup);
    return this.dailyLevels.find(({ name }) => name === inPlay)!;
  }

  /** The day whose try a restart would cost. */
  get dayAtStake(): { date: string; isToday: boolean } | undefined {
    const date = dayOpenTo(this.game.setup, this.today);
    if (!date || stageOf(this.game) !== 'begun' || this.isSecondTry) return undefined;
    return { date, isToday: date === this.today };
  }

  /** How the game on show stands against others on its board. */
  get racing(): Racing {
    return new Racing(this.#onShow.entry, this.settings.values, this.#best);
  }

  /** Of the game on show, once it has had a move. */
  get outcome(): Outcome {
    return endingOf(this.#onShow.entry, this.#world.now()).outcome;
  }

  /** The best time of its table, but for that of the game on show. */
  get bestMs(): number | undefined {
    return this.#best?.elapsedMs;
  }

  /** Whether the game on show has beaten an earlier best time. */
  get isRecord(): boolean {
    return this.scores.standing?.bestTimes[0]?.id === this.id && this.bestMs !== undefined;
  }

  /** The latest thing that can be taken back. */
  get undoOffer(): UndoOffer | undefined {
    const game = this.#onShow.departures.predecessor;
    const deletion = this.scores.lastDeletion;
    if (!game || (deletion && deletion.date >= (game.date ?? 0))) return deletion?.kind;
    return game.isVisit ? 'aside' : 'left';
  }

  get hasUnfinished(): boolean {
    return this.#unfinished.length > 0;
  }

  /** Whether `save` is due. */
  get isUnsaved(): boolean {
    return isUnstored(this.#onShow.entry, this.game.status === 'playing' ? MOST_UNSAVED_MS : 0);
  }

  /** Milliseconds until the clock's next second, or until a daily board is out of date. */
  get nextChangeMs(): number | undefined {
    const { status, elapsedMs, setup } = this.game;
    if (status === 'playing' && !this.#placing!.isFrozen) return 1000 - (elapsedMs % 1000);
    const mayExpire = status === 'ready' && setup.date && !setup.isOtherDay;
    return mayExpire ? untilMidnight(this.#world.now()) : undefined;
  }

  /** The other games under way in this slot, the latest first. */
  unfinished(): { id: string; game: Game }[] {
    const entries = this.#unfinished.flatMap((id) => this.#find(id) ?? []);
    return entries.map(({ label, game }) => ({ id: label.id, game }));
  }

  /** The games under way in any slot: the one on show, and then the latest first. */
  begun(): { id: string; board: string; game: { isOtherDay?: boolean } }[] {
    const { id, game } = this;
    const onShow =
      stageOf(game) === 'begun' ? [{ id, board: game.boardName, game: game.setup }] : [];
    const stored = this.#onShow.stores.games.all();
    return [...onShow, ...stored.filter((other) => other.stage === 'begun' && other.id !== id)];
  }

  /** The board on which a daily game ended. */
  dailyBoardOf({ table, day }: Outcome): Game['setup'] {
    const { name, series } = this.dailyLevels.find(({ series }) => table.startsWith(series))!;
    return this.#kind.choice.daily(this.game.setup, day!, name, +table.slice(series.length));
  }

  /** During an `attempt`, an error waits for its end, so that no later news takes its place. */
  report = (error: unknown): void => {
    if (this.#errors) this.#errors.push(error);
    else this.notify({ type: 'error', error });
  };

  /** Runs `action`, and reports what it throws. */
  attempt(action: () => void): void {
    const outer = this.#errors;
    const errors = (this.#errors = outer ?? []);
    try {
      action();
    } catch (error) {
      errors.push(error);
    }
    this.#errors = outer;
    if (!outer) errors.forEach(this.report);
  }

  /** Takes in the host's attributes and the day. It changes nothing while those stay the same. */
  configure(placing: Placing): void {
    const { attributes } = this.#kind;
    const before = this.#placing;
    const hasMoved = placing.stores !== before?.stores || placing.slot !== this.#onShow.slot.name;
    const isNew = attributes.hasChanged(placing.attributes);
    this.#placing = placing;
    this.attempt(() => {
      if (isNew) this.#checked = attributes.read(placing.attributes);
      if (hasMoved) this.#moveIn(placing, before);
      if (hasMoved || isNew) this.#open();
      if (isNew) this.#checked.refusals.forEach(this.report);
      const { entry, today } = this.#onShow;
      if (isOutOfDate(entry, today)) this.#turnDay();
      this.attend();
    });
  }

  /** The element has stayed while the address changed, so its game is kept under the new one. */
  renameSlot(name: string | undefined): void {
    this.#onShow.slot.name = name;
  }

  /** Runs the clock only while the player can play, and stores the game when they turn away. */
  attend(): void {
    const { game, label } = this.#onShow.entry;
    const [before, { status }] = [this.#presence, game];
    const presence = (this.#presence = this.#world.presence());
    if (presence === 'present' && !label.paused) game.resume();
    else game.pause();
    if (presence !== before) this.save();
    if (presence !== before && before === 'hidden') this.#onShow.stores.games.callRoll(label.id);
    if (game.status !== status) this.notify({ type: 'change' });
  }

  save(): void {
    this.attempt(() => this.#onShow.save());
  }

  /** Only takes in what other tabs have done. */
  catchUp(): void {
    this.#command(() => this.#onShow.hold());
  }

  /** Makes a move. `action` gives it, or `note` for a change that is no move, or else nothing. */
  play(action: (game: Game) => Move | 'note' | undefined): void {
    this.#command(() => {
      const { game } = this;
      const move = action(game);
      if (move === 'note') this.#onShow.change();
      if (!move || move === 'note') return;
      this.#onShow.move();
      this.notify({ type: 'move', move });
      if (isOver(game.status)) this.notify({ type: 'end' });
    });
  }

  setPaused(paused: boolean): void {
    this.#command(() => {
      if (!isUnderWay(this.game.status)) return;
      this.#onShow.entry.label.paused = paused;
      this.#onShow.change();
    });
  }

  /** The next numbered board that is new to the player. */
  newGame(): void {
    this.#command(() => this.#dealNext());
  }

  /** Goes on to numbered boards with other options, which are remembered. */
  pick(options: Options): void {
    this.#command(() => {
      this.#remember(options);
      this.#dealNext();
    });
  }

  selectGame(number: unknown): void {
    this.#command(() => this.#deal(this.#create(this.#kind.choice.select(number))));
  }

  deal(setup: Game['setup']): void {
    this.#command(() => this.#deal(this.#create(setup)));
  }

  restart(): void {
    this.#command(() => {
      const { entry, today } = this.#onShow;
      const game = this.#kind.restore(entry.game.save(), this.#clock);
      game.restart();
      const marks = { isGuest: entry.label.isGuest, restartedOn: today };
      this.#switchTo(this.#onShow.newEntry(game, marks), 'leaves');
    });
  }

  /**
   * Puts the game aside for a day's board, unless that is being played: by default today's, at the
   * level in play. A past day is played late, and a future one not at all.
   */
  daily({ level, date }: { level?: string; date?: string } = {}): void {
    this.#command(() => {
      const { game, today, dailyLevel } = this;
      const day = date ?? today;
      const isOnShow = game.setup.date === day && (level ?? dailyLevel.name) === dailyLevel.name;
      if (day > today || (isOnShow && !game.isFinal)) return;
      this.#visit(this.#kind.choice.daily(game.setup, day, level));
    });
  }

  /** Puts the game aside for the board of a link or a file, or for the game that is begun on it. */
  visit(setup: Game['setup']): void {
    this.#command(() => this.#visit(this.#kind.choice.recognise?.(setup, this.today) ?? setup));
  }

  /** Puts the game aside for one that goes on from the middle of a recorded game. */
  branchOff(create: (now: Now) => Game): void {
    this.#command(() => {
      this.#switchTo(this.#onShow.newEntry(create(this.#clock), { isGuest: true }), 'putsAside');
    });
  }

  /** Puts the game aside for one of the unfinished ones. */
  takeUp(id: string): void {
    this.#command(() => this.#goBackTo(id));
  }

  /** Takes the `undoOffer`. */
  undo(): void {
    this.#command(() => {
      const offer = this.undoOffer;
      if (offer === 'time' || offer === 'all')
        return void this.scores.undoDeletion().catch(this.report);
      const { departures } = this.#onShow;
      const id = departures.predecessor?.id;
      departures.withdrawOffer();
      if (id) this.#goBackTo(id);
    });
  }

  /** A hint ends the offers of Undo, as a move does. Chances do not. */
  takeHelp(help: 'hint' | 'chances'): void {
    this.#command(() => {
      if (help === 'hint') this.#onShow.commit();
      if (this.game.givesClues) this.#onShow.assist();
    });
  }

  /** The mines are given away, as by a file. */
  exposeBoard(): void {
    this.#command(() => this.game.isFinal || this.#onShow.assist());
  }

  /** `show` uncovers the board. Having seen the daily one is the day's try. */
  cheat(show: (game: Game) => void): void {
    this.#command(() => {
      const { entry, departures } = this.#onShow;
      if (entry.game.isFinal) return;
      show(entry.game);
      this.#onShow.commit();
      this.#onShow.assist();
      if (entry.game.date && !entry.isSecondTry) departures.forfeit(entry);
    });
  }

  /** A replay shows this board. One that the host shows is known only for the visit. */
  watch(boardKey: string, from: 'player' | 'attribute'): void {
    const { known } = this.#onShow.stores;
    if (from === 'player') known.noteShown(boardKey);
    else known.noteShownForVisit(boardKey);
  }

  /** Names a time, by default that of the game on show. Resolves to whether that will last. */
  async nameTime(name: string, score: Score | undefined = this.scores.win): Promise<boolean> {
    const { scores, settings } = this;
    if (!score) return false;
    settings.remember({ name });
    const naming = scores.name(score, name);
    this.notify({ type: 'name', time: { name, elapsedMs: score.elapsedMs } });
    await naming;
    return scores.willLast(score.id);
  }

  /** Deletes the time of the game on show. */
  async discardTime(): Promise<void> {
    if (this.scores.win) await this.scores.remove(this.scores.win).catch(this.report);
  }

  get #best(): Score | undefined {
    return this.scores.standing?.bestTimes.find(({ id }) => id !== this.id);
  }

  get #unfinished(): string[] {
    return (this.#unfinishedIds ??= this.#onShow.departures.remaining
      .filter(({ id, stage }) => stage === 'begun' && id !== this.id)
      .map(({ id }) => id));
  }

  #command(action: () => void): void {
    this.attempt(() => {
      if (this.#onShow.catchUp()) this.#begin();
      this.attend();
      action();
      this.attend();
    });
    this.#unfinishedIds = undefined;
    this.notify({ type: 'change' });
  }

  /** A host that freezes a game, or thaws it, means the one on show. */
  #moveIn({ stores, slot, isFrozen }: Placing, before?: Placing): void {
    const previous = this.#onShow;
    const onNews = (): void => this.notify({ type: 'change' });
    if (slot) stores.games.fetch(slot, () => this.#onShow.stores === stores && this.#lookAgain());
    this.#onShow = new GameOnShow(stores, slot, {
      ...this.#world,
      onNews,
      restore: (data) => this.#kind.restore(data, this.#clock),
      keysOf: (game) => [game.boardKey, this.#kind.choice.numberOf(game.setup)],
    });
    if (before) this.#onShow.inherit(previous, !!isFrozen !== !!before.isFrozen);
    if (stores === before?.stores) return;
    stores.settings.subscribe(onNews);
    stores.subscribe(() => this.catchUp());
    stores.scores.subscribe((news) =>
      this.notify({ type: news === 'read' ? 'change' : 'records' }),
    );
  }

  /** Games have come from the database, and one of them may be this slot's. */
  #lookAgain(): void {
    this.#command(() => this.use !== 'taken' && this.#open());
  }

  #open(): void {
    const { choice } = this.#kind;
    const createFirst = (): Game => {
      const setup = openedOn(choice.first(this.today), this.today);
      const isRandom = choice.numberOf(setup) && !this.#checked.configuration.game;
      return isRandom ? this.#newBoardFrom(choice.number) : this.#create(setup);
    };
    if (openGame(this.#onShow, this.#checked, choice, createFirst)) this.#begin();
  }

  #begin(): void {
    this.#kind.choice.follow(this.game.setup);
    this.#unfinishedIds = undefined;
    this.attend();
    this.notify({ type: 'begin' });
  }

  #create(setup: Game['setup']): Game {
    return this.#kind.create(setup, this.#clock);
  }

  #find(id: string): Entry<Game> | undefined {
    return this.#onShow.slot.restore(this.#onShow.stores.games.get(id));
  }

  #switchTo(entry: Entry<Game>, departure: Departure): void {
    this.#onShow.switchTo(entry, departure);
    this.#begin();
  }

  #deal(game: Game): void {
    this.#switchTo(this.#onShow.newEntry(game), 'leaves');
  }

  #dealNext(): void {
    this.#deal(this.#newBoardFrom(nextGameNumber(this.#kind.choice.number)));
  }

  /** Passes over the boards that are known or being played. After all of them, the series begins anew. */
  #newBoardFrom(first: number): Game {
    const { choice } = this.#kind;
    const { slot, stores } = this.#onShow;
    for (let number = first, passed = 0; ; number = nextGameNumber(number), passed++) {
      const setup = choice.select(number);
      const key = choice.numberOf(setup)!;
      if (passed === LAST_GAME) stores.known.forgetSeries(key[0]);
      if (passed < LAST_GAME && stores.known.isKnownTo(NO_GAME, key)) continue;
      const game = this.#create(setup);
      if (!slot.isTaken(game)) return game;
    }
  }

  /** An untouched daily board gives way to today's. One that was asked for stays, to be played late. */
  #turnDay(): void {
    const { setup } = this.game;
    const isAskedFor = setup.runs !== undefined || setup.date === this.#checked.configuration.date;
    this.#visit(isAskedFor ? setup : this.#kind.choice.daily(setup, this.today));
  }

  #visit(setup: Game['setup']): void {
    const { entry, slot, today } = this.#onShow;
    const game = this.#create({ ...openedOn(setup, today) });
    const isSameBoard = isOnBoardOf(entry.game, game);
    if (isSameBoard && stageOf(entry.game) === 'begun') this.#onShow.change();
    else {
      const next = slot.begunOn(game) ?? this.#onShow.newEntry(game, { isGuest: true });
      this.#switchTo(next, 'putsAside');
    }
    this.#onShow.addRuns(setup.runs);
    if (isSameBoard && setup.runs) this.#onShow.addRuns(entry.game.setup.runs);
  }

  /** The settings follow, so that the next visit opens on what was last played. */
  #goBackTo(id: string): void {
    const entry = this.#find(id);
    if (!entry || id === this.id) return;
    const options = this.#kind.choice.optionsFor(entry.game.setup);
    if (options) this.#remember(options);
    this.#switchTo(entry, 'putsAside');
  }

  #remember(options: Options): void {
    this.settings.remember(this.#kind.choice.pick(options, this.settings.values));
  }
}
