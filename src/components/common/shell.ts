import type { ReactiveController } from 'lit';
import type { Records, Score } from '../../model/records/records.js';
import type { Refusal } from '../../model/refusal.js';
import { isOver, isUnderWay } from '../../model/status.js';
import { timeText } from '../../model/time-text.js';
import type { Phrase } from '../../text/phrase.js';
import { Announcer, type Offer } from './announcer.js';
import { Appearance, THEMES, type StyledHost, type Theme } from './appearance.js';
import { Clock, type Timed } from './clock.js';
import { syncModal, type Modal } from './dialog.js';
import { EndDialog, type BoardAccess } from './end-dialog.js';
import { PublicEvents } from './events.js';
import { hasFocus } from './focus.js';
import { Ledger, newId, type Slot, type StoringHost } from './ledger.js';
import { Messages, type Translator } from './messages.js';
import { Presence } from './presence.js';
import { ScoreKeeper } from './score-keeper.js';
import type { Figure } from './scores-dialog.js';
import { playSound, type Sound } from './sounds.js';
import { Toolbar } from './toolbar.js';

export interface Playable extends Timed {
  readonly state: { game: number | null; assisted: boolean };
}

/** What the shell needs to know of one kind of game. */
export interface Rules<Game, Key extends string> {
  /** The start of its tags and events. */
  prefix: string;
  text: Record<Key, Phrase>;
  /** Called before each method and update, to take in the attributes and `begin` a game. */
  configure(): void;
  board(): BoardAccess;
  /** The `state` that hosts see. */
  state(): object;
  /** The name of the game in play, such as "Game 42". */
  title(): string;
  table(game: Game): string;
  nameTable(table: string): string;
  /** Plain JSON for `restore`, or nothing if the game has no more to come back to. */
  save(game: Game): unknown;
  restore(data: unknown): Game;
  /** True while something of the game's own, such as a replay, stops the clock. */
  isHeld?(): boolean;
  /** What a saved time holds beyond the common fields. */
  scoreDetails?(game: Game): Partial<Score>;
  figures?(score: Partial<Score>): Figure[];
}

/** The life of a game apart from its rules: it ties together the controllers that both games use. */
export class Shell<Game extends Playable, Key extends string> implements ReactiveController {
  game!: Game;
  /** The attributes that the game in play was begun with, as one comparable text. */
  attributes?: string;
  /** Names the game in play in the statistics. Empty for a game that does not count. */
  id = '';
  modal?: () => Modal;

  readonly host: StyledHost & StoringHost;
  readonly rules: Rules<Game, Key>;
  readonly announcer: Announcer;
  readonly appearance: Appearance;
  readonly clock: Clock;
  readonly end: EndDialog;
  readonly events: PublicEvents;
  readonly ledger: Ledger<Game>;
  readonly presence: Presence;
  readonly scores: ScoreKeeper;
  readonly toolbar: Toolbar;

  #messages: Messages<Key>;
  #hasLoaded = false;
  #stored?: Slot<Game>;
  #newScoreId?: string;

  constructor(host: StyledHost & StoringHost, rules: Rules<Game, Key>) {
    this.host = host;
    this.rules = rules;
    this.#messages = new Messages(host, rules.text);
    host.addController(this);
    this.announcer = new Announcer(host);
    this.appearance = new Appearance(host, (check) => this.attempt(check));
    this.presence = new Presence(host);
    this.clock = new Clock(
      host,
      () => this.game,
      () => this.hasModal || !this.presence.inSight || !!rules.isHeld?.(),
    );
    this.end = new EndDialog(host, rules.board);
    this.events = new PublicEvents(host, rules.prefix);
    this.ledger = new Ledger(host, rules.prefix, rules.restore, this.#snapshot, this.report);
    this.scores = new ScoreKeeper(host, () => this.ledger.book, this.#showRecords, this.report);
    this.toolbar = new Toolbar(host);
  }

  get t(): Translator<Key> {
    return this.#messages.t;
  }

  get theme(): Theme {
    const stored = this.ledger.settings.theme as Theme;
    return this.appearance.theme ?? (THEMES.includes(stored) ? stored : 'auto');
  }

  get hasModal(): boolean {
    return !!(this.modal ?? this.scores.view);
  }

  /** True from the element's arrival in a page, or a new `storage-key`, until `load` has looked for a stored game. */
  get isArriving(): boolean {
    return this.host.isConnected && !this.#hasLoaded;
  }

  hostUpdate(): void {
    // A modal dialog that cannot be seen would lock the whole page.
    if (this.hasModal && !this.presence.inSight) this.closeModal();
    this.settle();
  }

  hostUpdated(): void {
    syncModal(this.host.renderRoot, !!this.modal);
    if (this.game.status === 'paused') this.ledger.catchUp();
    this.ledger.isRunning = this.game.status === 'playing';
  }

  hostDisconnected(): void {
    // A dialog that leaves the page is no longer modal.
    this.closeModal();
  }

  /** Takes in the attributes that have changed. */
  settle(): void {
    if (this.ledger.open()) this.#hasLoaded = false;
    this.appearance.read();
    this.rules.configure();
  }

  /** Runs a public method: on settled attributes, never throwing, and with its events sent. */
  call(method: () => void): void {
    this.settle();
    this.events.open();
    this.clock.sync();
    this.attempt(method);
    this.clock.sync();
    this.host.requestUpdate();
    this.events.send();
  }

  attempt(action: () => void): void {
    try {
      action();
    } catch (refusal) {
      this.report(refusal as Refusal);
    }
  }

  report = (refusal: Refusal, offer?: Offer): void => {
    const { code = 'input', message } = refusal;
    console.warn(`<${this.host.localName}> ${message}`);
    this.events.add('error', { code, message });
    const text = this.t.refusal(refusal);
    this.announcer.show(text, text, offer);
  };

  /**
   * The stored game, if it was begun with these attributes. Until something is played here it stays
   * stored, because a script may yet set the attributes that it was begun with.
   */
  load(attributes: string): Slot<Game> | undefined {
    if (this.isArriving) {
      this.#hasLoaded = true;
      this.#stored = this.ledger.claimSlot();
    }
    const slot = this.#stored;
    if (slot?.attributes !== attributes || (this.game && this.game.status !== 'ready')) return;
    this.#stored = undefined;
    return slot;
  }

  /** Ends the game in play, which counts as played if a move was made. Call before a restart. */
  leave(): void {
    if (!this.game) return;
    this.announcer.clear();
    this.#countAsLeft(this);
    if (!this.#stored) this.ledger.saveSoon();
    this.end.close();
  }

  /** Makes `game` the game in play. */
  begin(game: Game, { id = newId(), paused = false }: Partial<Slot> = {}): void {
    this.game = game;
    this.id = id;
    this.clock.pausedByPlayer = paused;
    this.clock.sync();
    this.host.requestUpdate();
  }

  /** Tells the host, and a player who was playing, that a board is ready. */
  ready(): void {
    this.emit('ready');
    if (hasFocus(this.host)) this.announcer.say(this.rules.title());
  }

  /** Records a move that changed the board, and the ending if it was one. */
  moved(detail: object, sound: Sound): void {
    const { status } = this.game;
    this.announcer.clear();
    this.emit('move', detail);
    this.sound(isOver(status) ? (status as Sound) : sound);
    if (!isOver(status)) {
      if (this.end.open) this.end.close();
      return this.ledger.saveSoon();
    }
    this.ledger.save();
    this.showEnding();
    this.announcer.say(
      `${this.t(status === 'won' ? 'youWon' : 'youLost')} ${timeText(this.game.elapsedMs)}`,
    );
    this.emit('end');
  }

  showEnding(): void {
    const { game, id } = this;
    const { book } = this.ledger;
    const settings = this.ledger.readSettings();
    const won = game.status === 'won';
    this.#showRecords(id ? book.count(this.rules.table(game), id, won) : book.read());
    const name = typeof settings.name === 'string' ? settings.name : '';
    const { assisted } = game.state;
    this.end.show({ won, elapsedMs: game.elapsedMs, assisted, name, save: this.#saveScore });
  }

  emit(type: string, detail?: object): void {
    this.events.add(type, { ...detail, state: this.rules.state() });
  }

  sound(sound: Sound): void {
    if (this.ledger.settings.sound) playSound(sound);
  }

  setPaused(paused: boolean): void {
    this.call(() => {
      if (!isUnderWay(this.game.status)) return;
      this.clock.pausedByPlayer = paused;
      this.ledger.saveSoon();
      this.announcer.clear();
      this.announcer.say(paused ? this.t('paused') : this.rules.title());
    });
  }

  /** Does what the player asked of the board. On a paused board, any such wish resumes. */
  intend(action: () => void): void {
    if (this.clock.pausedByPlayer) this.setPaused(false);
    else this.call(action);
  }

  openModal(modal: () => Modal): void {
    this.call(() => (this.modal = modal));
  }

  openScores = (): void => {
    const { rules, game, t } = this;
    this.call(() => {
      // A stored game that did not come back was left, and the statistics must show that.
      if (this.#stored) this.ledger.save();
      this.scores.view = {
        t,
        game: this.host.localName,
        records: this.ledger.book.read(),
        table: rules.table(game),
        nameTable: rules.nameTable,
        figures: rules.figures,
        canReplay: this.appearance.shows({ name: 'replay' }),
        newId: this.#newScoreId,
      };
    });
  };

  closeModal = (): void => {
    this.modal = this.scores.view = undefined;
    this.host.renderRoot?.querySelector<HTMLDialogElement>('.modal')?.close();
    this.host.requestUpdate();
  };

  #countAsLeft({ game, id }: { game: Game; id: string }): void {
    if (id && isUnderWay(game.status)) this.ledger.book.count(this.rules.table(game), id, false);
  }

  #snapshot = (): Slot | undefined => {
    const { attributes = '', id } = this;
    if (this.#stored) this.#countAsLeft(this.#stored);
    this.#stored = undefined;
    const game = this.rules.save(this.game);
    return game ? { attributes, id, paused: this.clock.pausedByPlayer, game } : undefined;
  };

  #showRecords = (records: Records): void => {
    this.end.setRecords(this.t, records, this.rules.table(this.game));
  };

  #saveScore = (name: string): string => {
    const { game, rules, ledger } = this;
    const { elapsedMs, state } = game;
    const id = (this.#newScoreId = newId());
    const score = { id, table: rules.table(game), name, elapsedMs, date: Date.now() };
    const details = { game: state.game, assisted: state.assisted, ...rules.scoreDetails?.(game) };
    this.#showRecords(ledger.book.add({ ...score, ...details }));
    ledger.remember({ name });
    const outcome = this.t(ledger.book.allStored ? 'saved' : 'savedForVisit');
    this.announcer.say(outcome);
    this.emit('score-saved', { name, elapsedMs });
    return outcome;
  };
}
