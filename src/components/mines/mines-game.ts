import { html, LitElement, nothing, type TemplateResult } from 'lit';
import backdrop from '../../../styles/art/mines-backdrop.svg';
import { writeRecording } from '../../model/formats/recording-text.js';
import { BoardChoice } from '../../model/mines/board-choice.js';
import { boardAttributes } from '../../model/mines/configuration.js';
import type { Square } from '../../model/mines/grid.js';
import type { Level, Start } from '../../model/mines/levels.js';
import { Minesweeper, type MinesState } from '../../model/mines/minesweeper.js';
import { gridOf } from '../../model/mines/layout.js';
import { layoutKey } from '../../model/mines/packed-layout.js';
import {
  customSizeIn,
  preferencesIn,
  withZoom,
  zoomIn,
  type Preferences,
} from '../../model/mines/preferences.js';
import type { ActionKind, Performer, Recording } from '../../model/mines/recording.js';
import { rematchOf, retryFrom } from '../../model/mines/retry.js';
import type { Moment } from '../../model/mines/review.js';
import type { BoardOptions, Setup } from '../../model/mines/setup.js';
import { easySetup } from '../../model/mines/special-boards.js';
import { CurrentGame, type Opening } from '../../model/play/current-game.js';
import type { RecordsFile } from '../../model/records/record-files.js';
import type { Score } from '../../model/records/score.js';
import { isBestTime } from '../../model/records/standing.js';
import { orRefusal, type Refusal } from '../../model/refusal.js';
import { isOver, isUnderWay } from '../../model/status.js';
import { MINES_TEXT } from '../../text/mines.js';
import { endingText } from '../../text/ending-text.js';
import { placeName } from '../../text/place-name.js';
import type { Phrase } from '../../text/phrase.js';
import { AccessKeys } from '../controllers/access-keys.js';
import { Announcer, type Offer } from '../controllers/announcer.js';
import { Autosave } from '../controllers/autosave.js';
import { Clock } from '../controllers/clock.js';
import { Ending } from '../controllers/ending.js';
import { ErrorBoundary } from '../controllers/error-boundary.js';
import { FocusKeeper } from '../controllers/focus-keeper.js';
import { HiddenControls } from '../controllers/hidden-controls.js';
import { HostEvents, type GameEvents } from '../controllers/host-events.js';
import { Localize } from '../controllers/localize.js';
import { Midnight } from '../controllers/midnight.js';
import { OpenDialog } from '../controllers/open-dialog.js';
import { Place } from '../controllers/place.js';
import { PressGuard } from '../controllers/press-guard.js';
import { Query } from '../controllers/query.js';
import { ScoreList } from '../controllers/score-list.js';
import { allDone, SlicedTask } from '../controllers/sliced-task.js';
import { BrowserStorage } from '../controllers/storage.js';
import { Subscription } from '../controllers/subscription.js';
import { ThemeChoice, type Theme } from '../controllers/theme.js';
import { Visibility } from '../controllers/visibility.js';
import { childrenDrawn } from '../dom/children-drawn.js';
import { hasFocus } from '../dom/focus.js';
import { leaveFullScreen, toggleFullScreen } from '../dom/full-screen.js';
import { newId } from '../dom/ids.js';
import { numberOrText } from '../dom/number-attribute.js';
import type { Obstacles } from '../dom/placement.js';
import { playSound, type Sound } from '../dom/sounds.js';
import { today } from '../dom/today.js';
import { ZOOM_STEP } from '../dom/viewport.js';
import { CLOSE_RESULT, type Control, type Controls } from '../elements/controls.js';
import type { Confetti } from '../elements/confetti.js';
import type { Fit } from '../elements/fit.js';
import { barsFor, USUAL_FIT } from '../elements/frame.js';
import { slipOf, type Slip } from '../elements/slips.js';
import { GAME_STYLES } from '../elements/styles.js';
import type { Unfinished } from '../elements/unfinished-dialog.js';
import type { Bubble } from './bubble.js';
import { Chances } from './controllers/chances.js';
import { Coach, type Voice } from './controllers/coach.js';
import { ReplayPlayer, type ReplayFrame } from './controllers/replay-player.js';
import { Reviewer } from './controllers/reviewer.js';
import { Sharing, type ShareOutcome } from './controllers/sharing.js';
import { ShownRecording } from './controllers/shown-recording.js';
import {
  AFTER_THE_END,
  HIDDEN,
  minesControls,
  toolbarOf,
  toolsOf,
  type Command,
} from './controls.js';
import { figures, replayFigures } from './figures.js';
import { minesHelp } from './help.js';
import type { Intent, MinesBoard } from './mines-board.js';
import { hitText, moveText, replayCaption, resultText } from './narration.js';
import { statusReadings } from './readings.js';
import { spokenText, type Remark } from './remarks/remark.js';
import type { Talk } from './remarks/talk.js';
import type { SettingsChange } from './settings-dialog.js';
import type { BoardView } from './squares.js';
import { nameBoard, nameTable } from './table-names.js';
import { timeToBeat, tipFor } from './tips.js';
import { Turning } from './turning.js';
import type { MinesTranslator } from './types.js';

const LEAST_SQUARE_PX = 20;

type Dialog =
  'select' | 'scores' | 'settings' | 'level' | 'help' | 'about' | 'unfinished' | 'restart' | 'copy';

export interface MinesMove {
  action: ActionKind;
  row: number;
  column: number;
}

/**
 * A whole game of Minesweeper.
 *
 * @tag mines-game
 *
 * @fires mines-ready - A board is ready, new or resumed.
 * @fires mines-move - A reveal, chord or flag changed the board.
 * @fires mines-end - The game was won or lost. Its detail has the `recording`.
 * @fires mines-score-saved - A time was saved.
 * @fires mines-records-change - The records changed, here or in another tab.
 * @fires mines-error - Bad input, or storage that fails.
 *
 * @slot won - Your own content in the end dialog after a win.
 * @slot lost - The same after a loss.
 *
 * @csspart frame - The panel that holds everything.
 * @csspart backdrop - The picture behind the game.
 * @csspart toolbar - The row of controls.
 * @csspart status - The line of counters.
 * @csspart board - The box that holds the squares.
 * @csspart dialog - Each dialog.
 *
 * @cssprop --mines-accent - The colour of main buttons, pressed controls and the focus ring.
 * @cssprop --mines-background - The colour of the frame.
 * @cssprop --mines-text - The colour of text and icons.
 * @cssprop --mines-covered - The colour of a covered square.
 * @cssprop --mines-open - The colour of an open square.
 * @cssprop --mines-font - The font family.
 * @cssprop --mines-radius - The corner radius of the frame; the other corners follow it.
 * @cssprop --mines-square - The size that a square grows to at most.
 * @cssprop --mines-flag-image - An image in place of the flag.
 * @cssprop --mines-mine-image - An image in place of the mine.
 * @cssprop --mines-digit-1 - The colour of the digit 1.
 * @cssprop --mines-digit-2 - The colour of the digit 2.
 * @cssprop --mines-digit-3 - The colour of the digit 3.
 * @cssprop --mines-digit-4 - The colour of the digit 4.
 * @cssprop --mines-digit-5 - The colour of the digit 5.
 * @cssprop --mines-digit-6 - The colour of the digit 6.
 * @cssprop --mines-digit-7 - The colour of the digit 7.
 * @cssprop --mines-digit-8 - The colour of the digit 8.
 */
export class MinesGame extends LitElement {
  static override styles = GAME_STYLES;

  static override properties = {
    level: {},
    rows: { converter: numberOrText },
    columns: { converter: numberOrText },
    mines: { converter: numberOrText },
    game: { converter: numberOrText },
    lives: { converter: numberOrText },
    start: {},
    layout: {},
    position: {},
    daily: { type: Boolean },
    date: {},
    recording: {},
    readonly: { type: Boolean },
    challenge: {},
    shareUrl: { attribute: 'share-url' },
    theme: {},
    storageKey: { attribute: 'storage-key' },
    saveKey: { attribute: 'save-key' },
    hide: {},
    messages: { attribute: false },
    isPressing: { state: true },
    fit: { state: true },
  };

  /** `classic` (default), `beginner`, `intermediate`, `expert` or `custom`. */
  declare level?: Level | null;
  /** 2 to 100. Makes the level custom. */
  declare rows?: number | null;
  /** 2 to 100. Makes the level custom. */
  declare columns?: number | null;
  /** 1 to one less than the squares. Makes the level custom. */
  declare mines?: number | null;
  /** The numbered board to begin with, 1 to 5000. Random by default. */
  declare game?: number | null;
  /** Extra lives, 0 (default) to 3. */
  declare lives?: number | null;
  /** `fixed`, `safe` or `no-guess`. The default is `fixed` on the classic level, else `safe`. */
  declare start?: Start | null;
  /** An exact board: rows of `.` and `X`, parted by spaces or line ends. */
  declare layout?: string | readonly string[] | null;
  /** With `layout`: where play begins. Rows of `.` for covered, `F` for a flag, and digits. */
  declare position?: string | readonly string[] | null;
  /** Begins with today's board for the level. */
  declare daily?: boolean;
  /** `YYYY-MM-DD`: begins with that day's board for the level. */
  declare date?: string | null;
  /** Shows a recording from `mines-end` as a replay, and stores nothing. */
  declare recording?: string | null;
  /** The player can look, but not play. No clock runs, and nothing is stored. */
  declare readonly?: boolean;
  /** The text after the `#` of a shared link. */
  declare challenge?: string | null;
  /** The page that shared links lead to. */
  declare shareUrl?: string | null;
  /** `auto` (default), `light`, `dark`, `classic` or `text`. */
  declare theme?: Theme | null;
  /** Elements with one key share scores and settings. `none` keeps nothing. */
  declare storageKey?: string | null;
  /** Names the game in play, in place of the page's path and the element's `id`. */
  declare saveKey?: string | null;
  /** The controls to leave out, parted by spaces, or `all`. */
  declare hide?: string | null;
  /** Your own words, by the keys of `locales/en.js`, laid over the language in use. */
  declare messages?: Readonly<Record<string, Phrase | undefined>> | null;

  /** @internal For the standalone page, whose `recording` stands in front of a game: it can be closed. */
  declare closesRecording?: boolean;

  /** A square is held down, which only the face cares about. */
  declare private isPressing?: boolean;
  declare private fit: Fit;

  #localize = new Localize(this, MINES_TEXT);
  #events = new HostEvents(this, 'mines');
  #announcer = new Announcer<Command>(this);
  #errors = new ErrorBoundary(this, (refusal) => this.#showRefusal(refusal));
  #storage = new BrowserStorage(this, {
    report: this.#errors.report,
    onGames: () => this.#errors.attempt(() => this.#catchUp(true)),
    onRecords: () => this.#emit('records-change'),
  });
  #place = new Place(this);
  #theme = new ThemeChoice(this, () => this.#storage.stores.settings.values.theme);
  #hidden = new HiddenControls(this.#errors.report, () => this.#isReadOnly);
  #dialog = new OpenDialog<Dialog>(this);
  #ending = new Ending(this, () => this.#hidden.shows('result') && !this.#isReadOnly);
  // A modal dialog that cannot be seen would lock the whole page.
  #visibility = new Visibility(this, () => {
    this.#dialog.close();
    leaveFullScreen(this);
  });
  #accessKeys = new AccessKeys(this, () => this.#visibility.inSight);
  #clock: Clock = new Clock(
    this,
    () => (this.#current.exists ? this.#game : undefined),
    () => this.#isHeld,
    () => this.#isReadOnly,
  );
  #scores = new ScoreList(this, {
    scores: () => this.#storage.stores.scores,
    tableInPlay: () => (this.#dialog.name === 'scores' ? this.#game.table : undefined),
    t: () => this.#t,
    onError: this.#errors.report,
  });

  #history = new Query(this, {
    question: () => this.#scores.listing && [this.#scores.listing],
    read: () => this.#storage.stores.scores.history(this.#scores.listing!.table),
    onError: this.#errors.report,
  });

  #laying = new SlicedTask(this.#errors.report, this);
  #sharing = new Sharing();
  #recorded = new ShownRecording((game) => this.#showRecorded(game));
  #chances = new Chances(this, this.#errors.report);
  #voice: Voice = {
    t: () => this.#t,
    present: (remark) => this.#present(remark),
    onError: this.#errors.report,
  };
  #coach = new Coach(this, this.#voice);
  #reviewer = new Reviewer(this, this.#voice);
  #replay = new ReplayPlayer(this, {
    pointAt: (square) => this.#pointAt(square),
    onOpen: (recording) => this.#reviewer.begin(recording),
    onSeek: () => this.#reviewer.show(),
  });

  #attributes = boardAttributes();
  #choice = new BoardChoice(today);
  #current = new CurrentGame({
    restore: (data) => Minesweeper.restore(data, this.#clock.now),
    now: () => Date.now(),
    newId,
    onBug: this.#errors.report,
  });
  #lastMove?: { square: Square };
  #newScoreId?: string;
  #unfinished: Unfinished[] = [];
  /** The stored level of the game that another level took the place of. */
  #settingBeforeSlip?: { of?: string; board: unknown };
  #replayTakesFocus = false;
  #wasReadonly?: boolean;

  #commands: Record<Command, () => void> = {
    new: () => this.#deal(this.#choice.next()),
    restart: () => (this.#current.isDailyTry ? this.#dialog.open('restart') : this.#restart()),
    hint: () => this.#hint(),
    pause: () => this.#setPaused(!this.#current.paused),
    select: () => this.#dialog.open('select'),
    scores: () => this.#openScores(),
    settings: () => this.#dialog.open('settings'),
    help: () => this.#dialog.open('help'),
    about: () => this.#dialog.open('about'),
    unfinished: () => this.#openUnfinished(),
    undoSlip: () => this.#undoSlip(),
    goBack: () => this.#undoSlip(),
    undoDeletion: () => this.#undoDeletion(),
    chances: () => this.#toggleChances(),
    daily: () => this.#visit(this.#choice.daily(this.#game)),
    share: () => this.#share(),
    copyResult: () => this.#tellShared(this.#sharing.copy(resultText(this.#t, this.#game))),
    replay: () => this.#watch(this.#game.recording),
    cheat: () => this.#cheat(),
    easy: () => this.#deal(easySetup(this.#game.setup)),
    useSafe: () => {
      this.#board.focus();
      this.#deal(this.#choice.withSafeStart());
    },
    playSafe: () => this.#changeBoards(this.#choice.optionsWithSafeStart()),
    level: () => this.#dialog.open('level'),
    face: () => this.#deal(this.#choice.next()),
    flagMode: () =>
      this.#storage.stores.settings.remember({ flagMode: !this.#preferences.flagMode }),
    zoomOut: () => this.#board.zoomBy(1 / ZOOM_STEP),
    zoomIn: () => this.#board.zoomBy(ZOOM_STEP),
    result: () => this.#ending.toggle(),
    sound: () => {
      this.#storage.stores.settings.remember({ sound: !this.#hasSound });
      this.#sound('mark');
    },
    fullScreen: () => toggleFullScreen(this),
    nextStep: () => (this.#replay.frame ? this.#reviewer.next() : this.#hint()),
    why: () => this.#reviewer.next(),
    dismiss: () => (this.#replay.frame ? this.#reviewer : this.#coach).dismiss(),
    closeReplay: () => (this.#recorded.game ? this.#leaveRecording() : this.#replay.close()),
    rematch: () => {
      if (hasFocus(this)) this.#board.focus();
      this.deal(() => rematchOf(this.#replay.recording));
    },
    retry: () => this.#retry(),
  };

  constructor() {
    super();
    this.fit = USUAL_FIT;
    new Autosave(this, this.#current, (save) => this.#errors.attempt(save));
    new PressGuard(this);
    new Midnight(this, () => !this.date && !!this.#game.date && this.#game.status === 'ready');
    new FocusKeeper(this, () => this.#board);
    new Subscription(this, () => {
      const { scores, settings } = this.#storage.stores;
      return [this.#current, scores, settings];
    });
  }

  /** A snapshot of the game in play. */
  get state(): MinesState {
    this.#readAttributes();
    return this.#state;
  }

  /** Opens a covered square. */
  reveal(row: number, column: number): void {
    this.#run(() => this.#act('reveal', this.#game.squareAt(row, column)));
  }

  /** Sets or removes a flag. */
  toggleFlag(row: number, column: number): void {
    this.#run(() => this.#act('flag', this.#game.squareAt(row, column)));
  }

  /** Opens the other neighbours of a number whose mines are all flagged. */
  chord(row: number, column: number): void {
    this.#run(() => this.#act('chord', this.#game.squareAt(row, column)));
  }

  /** Plays the same mines again. */
  restart(): void {
    this.#run(() => this.#restart());
  }

  /** Goes on to the next numbered board. */
  newGame(): void {
    this.#run(this.#commands.new);
  }

  /** Goes to a numbered board, 1 to 5000. */
  selectGame(number: number): void {
    this.#run(() => this.#deal(this.#choice.select(number)));
  }

  /** Stops the clock and hides the board. */
  pause(): void {
    this.#run(() => this.#setPaused(true));
  }

  /** Ends a pause. */
  resume(): void {
    this.#run(() => this.#setPaused(false));
  }

  /** One press of the Hint button. */
  hint(): void {
    this.#run(this.#commands.hint);
  }

  /** @internal For the standalone page: what is on show, to save as a file. */
  get shown(): { recording?: Recording; isInPlay: boolean } {
    if (this.#replay.frame) return { recording: this.#replay.recording, isInPlay: false };
    const game = this.#game;
    return { recording: game.layout ? game.recording : undefined, isInPlay: !game.isFinal };
  }

  /** @internal For the standalone page: plays a board from a file or a link, or says why not. */
  deal(read: () => Setup): void {
    this.#run(() => {
      const setup = this.#choice.recognise(read());
      this.#leaveRecording();
      this.#replay.close();
      this.#visit(setup);
    });
  }

  /** @internal For the standalone page, which has shown the mines by saving them. */
  markAssisted(): void {
    this.#current.assist();
  }

  /** Puts the focus on the board. */
  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.#board.focus(options);
  }

  /** All times, totals and the history: the object that Export JSON writes. */
  async exportRecords(): Promise<RecordsFile> {
    this.#run(() => {});
    return this.#scores.export();
  }

  /** Merges such an object, or its JSON text. Bad data fires the error event and adds nothing. */
  async importRecords(data: unknown): Promise<{ added: number }> {
    this.#run(() => {});
    return { added: await this.#scores.import(data) };
  }

  /** @internal For the embed builder, whose preview has Settings of its own. */
  get themeInUse(): Theme {
    return this.#theme.name;
  }

  get #t(): MinesTranslator {
    return this.#localize.t;
  }

  get #game(): Minesweeper {
    return this.#current.game;
  }

  get #board(): MinesBoard {
    return this.renderRoot.querySelector<MinesBoard>('mines-board')!;
  }

  get #state(): MinesState {
    if (this.#recorded.game) return this.#recorded.game.state;
    const { state } = this.#game;
    return this.#laying.busy ? { ...state, status: 'generating' } : state;
  }

  get #isReadOnly(): boolean {
    return !!this.readonly || !!this.#recorded.game;
  }

  get #isHeld(): boolean {
    const isCovered = !!(this.#dialog.name ?? this.#replay.frame);
    return this.#current.paused || isCovered || !this.#visibility.inSight;
  }

  /** Behind a dialog the offer is out of reach, and Scores makes its own. */
  get #slip(): Slip | undefined {
    if (this.#dialog.name || this.#replay.frame || !this.#hidden.shows('undo')) return undefined;
    return slipOf(this.#current.predecessor, this.#storage.stores.scores.lastDeletion);
  }

  get #confetti(): Confetti | null | undefined {
    return this.shadowRoot?.querySelector<Confetti>('mines-confetti');
  }

  get #isBest(): boolean {
    return isBestTime(this.#storage.stores.scores.standing, this.#current.id);
  }

  get #preferences(): Preferences {
    return preferencesIn(this.#storage.stores.settings.values);
  }

  get #hasSound(): boolean {
    return !!this.#storage.stores.settings.values.sound;
  }

  get #tasks(): SlicedTask[] {
    return [this.#laying, this.#coach.advising, this.#chances.counting, ...this.#reviewer.tasks];
  }

  /** What the bubble says. */
  get #talk(): Talk | undefined {
    if (this.#replay.frame) return this.#reviewer.talk;
    return this.#isHeld ? undefined : this.#coach.talk;
  }

  get #bubble(): Bubble | null {
    return this.renderRoot.querySelector<Bubble>('mines-bubble');
  }

  /** Behind a host's recording there is no game to go back to. */
  get #canCloseReplay(): boolean {
    return !this.#recorded.game || !!this.closesRecording;
  }

  get #caption(): string {
    const { open, moments } = this.#reviewer;
    return replayCaption(this.#t, this.#replay.playback, open ? undefined : moments);
  }

  get #seen(): readonly string[] {
    return this.#replay.frame?.board.seen ?? this.#game.seen;
  }

  /** Runs a method or an intent: on settled attributes, never throwing, and with its events sent. */
  #run(action: () => void): void {
    this.#readAttributes();
    this.#errors.attempt(() => this.#catchUp());
    this.#current.moveTo(this.#place.follow());
    this.#events.open();
    this.#clock.sync();
    this.#errors.attempt(action);
    this.#clock.sync();
    this.#events.send();
  }

  #readAttributes(): void {
    this.#errors.attempt(() => this.#localize.read(this.messages));
    const isNewStorage = this.#storage.read(this.readonly ? 'none' : this.storageKey);
    // A host that freezes a game, or thaws it, means the one on show.
    const bringsGame = !!this.readonly !== (this.#wasReadonly ?? !!this.readonly);
    this.#wasReadonly = !!this.readonly;
    const isNewPlace = this.#place.read(this.saveKey, this.#current);
    if (isNewStorage || isNewPlace) {
      this.#errors.attempt(() =>
        this.#current.attach(this.#storage.stores, this.#place.name, bringsGame),
      );
    }
    this.#errors.attempt(() => this.#theme.read(this.theme));
    this.#hidden.read(this.hide);
    if (this.#current.looksAgain || this.#attributes.hasChanged(this)) {
      this.#errors.attempt(() => this.#configure());
    }
    this.#errors.attempt(() => this.#visit(this.#choice.renewal(this.#game)));
    this.#errors.attempt(() => this.#recorded.read(this.recording));
    this.#errors.attempt(() => this.#sharing.read(this.shareUrl));
  }

  /** Follows the game in play if another tab has played on. */
  #catchUp(hasNews = false): void {
    if (hasNews) this.#current.noteOthersChanged();
    if (this.#current.catchUp()) this.#change(() => {});
  }

  #configure(): void {
    const reading = this.#attributes.read(this);
    if (this.#current.isOutdatedBy(reading)) {
      const choice = this.#choice;
      choice.configure(reading.configuration, this.#storage.stores.settings.values.board);
      const opening: Opening<Minesweeper> = {
        first: () => this.#create(choice.first()),
        isGuest: choice.beginsAsGuest,
        isStale: (game) => choice.isStale(game),
      };
      this.#change(() => this.#current.open(reading, opening));
    }
    reading.refusals.forEach(this.#errors.report);
  }

  #create(setup: Setup): Minesweeper {
    return new Minesweeper({ now: this.#clock.now }, setup);
  }

  #deal(setup: Setup): void {
    this.#change(() => this.#current.replace(this.#create(setup)));
  }

  /** Goes on to numbered boards with other options, which are remembered. */
  #changeBoards(board: BoardOptions): void {
    const { settings } = this.#storage.stores;
    const before = settings.values.board;
    settings.remember({ board, custom: customSizeIn({ board }) ?? customSizeIn(settings.values) });
    this.#deal(this.#choice.nextWith(board));
    this.#settingBeforeSlip = { of: this.#current.predecessor?.id, board: before };
  }

  #visit(setup?: Setup): void {
    if (setup) this.#change(() => this.#current.visit(this.#create(setup)));
  }

  #restart(): void {
    this.#change(() => this.#current.restart());
  }

  /** Clears away all that belonged to the game in play, which `replace` ends. */
  #change(replace: () => void): void {
    if (this.#current.exists) this.#announcer.clear();
    replace();
    const game = this.#game;
    this.#choice.follow(game.setup);
    this.#ending.hide();
    this.#laying.cancel();
    if (!this.#recorded.game) this.#replay.close();
    this.#lastMove = undefined;
    // Chances go off, or they would mark the new board as assisted unasked.
    this.#chances.show(false, game);
    this.#coach.follow(game);
    if (game.status === 'ready' && game.setup.first !== undefined) this.#pointAt(game.setup.first);
    this.#clock.sync();
    // A position may show a board that is cleared already.
    if (game.isFinal && game.state.moves) this.#showEnding();
    if (game.setup.date) this.#lay(() => this.#announceReady());
    else this.#announceReady();
  }

  #announceReady(): void {
    this.#current.review();
    this.#emit('ready');
    if (!hasFocus(this)) return;
    this.#announcer.say(nameBoard(this.#t, this.#game.setup));
    if (this.#slip) this.#announcer.say(this.#t(this.#slip.text));
  }

  /** Lays the mines if need be, in slices, and then goes on. */
  #lay(then: () => void, first?: Square): void {
    const goOn = (): void => {
      then();
      this.#clock.sync();
    };
    this.#laying.run(this.#game.lay(first), goOn);
  }

  /** With `cycles`, a flag turns into a question mark before it goes. */
  #act(kind: ActionKind, square: Square, cycles = false): void {
    const game = this.#game;
    if (this.#laying.busy || this.#recorded.game) return;
    if (game.needsMines(kind, square)) return this.#lay(() => this.#act(kind, square), square);
    const hitsBefore = game.hits.length;
    const { questioned } = game;
    const change = cycles ? game.cycleMark(square) : game.play(kind, square);
    if (!change.length && questioned !== game.questioned) {
      this.#current.changed();
      this.#announcer.say(this.#t('covered'));
    }
    if (!change.length) return;
    const hit = game.hits.length > hitsBefore;
    this.#announcer.clear();
    this.#current.moved();
    if (this.#chances.areShown && !game.assisted) this.#advise();
    this.#replay.close();
    this.#lastMove = { square };
    this.#emit('move', { action: kind, ...game.grid.position(square) });
    if (isOver(game.status)) this.#end();
    else {
      this.#sound(hit ? 'miss' : kind === 'flag' ? 'mark' : 'move');
      if (hit) this.#announcer.show(hitText(this.#t, game.state.lives));
      else this.#announcer.say(moveText(this.#t, game, kind, change));
    }
    this.#coach.follow(game, kind === 'flag' ? square : undefined);
    if (kind !== 'flag') this.#chances.follow(game);
  }

  #end(): void {
    this.#sound(this.#game.status as Sound);
    this.#showEnding();
    this.#announcer.say(endingText(this.#t, this.#game, this.#isBest));
    if (this.#game.status === 'won') this.#confetti?.burst(this.#isBest ? 2.5 : 1);
    this.#emit('end', { recording: writeRecording(this.#game.save()) });
  }

  #showEnding(): void {
    if (this.#game.status === 'won') this.#newScoreId = this.#current.id;
    this.#ending.begin(this.#game, this.#storage.stores.settings.read().name);
  }

  #setPaused(paused: boolean): void {
    if (!isUnderWay(this.#game.status)) return;
    this.#current.setPaused(paused);
    this.#announcer.clear();
    this.#announcer.say(paused ? this.#t('paused') : nameBoard(this.#t, this.#game.setup));
  }

  #hint(): void {
    if (!this.#game.takesMoves || this.#replay.frame) return;
    this.#current.commit();
    this.#advise();
    const { startsSafely, layout } = this.#game;
    if (startsSafely) return this.#announcer.show(this.#t(layout ? 'tipStart' : 'hintFirst'));
    this.#coach.hint(this.#game, this.hasUpdated ? this.#board.cursor : 0);
  }

  #present(remark: Remark): void {
    const grid = gridOf(this.#seen);
    const turning = new Turning(grid, this.fit.turned);
    const nameOf = (square: Square): string =>
      placeName(this.#t, turning.toScreen(grid.position(square)));
    // The button that had the focus goes with the last step.
    if (this.#bubble && hasFocus(this.#bubble) && !this.#talk?.hasMore) this.#board.focus();
    this.#pointAt(remark.square);
    this.#announcer.say(spokenText(remark, nameOf));
  }

  /** The player goes on to play, so the attribute goes, as `open` does from a dialog. */
  #leaveRecording(): void {
    this.removeAttribute('recording');
    this.#recorded.read((this.recording = null));
  }

  #retry(): void {
    const { recording, playback } = this.#replay;
    // From the end there is nothing to play, so it is from before the last action.
    const step = Math.min(playback.step, playback.steps - 1);
    const game = new Minesweeper({ now: this.#clock.now }, ...retryFrom(recording, step));
    if (hasFocus(this)) this.#board.focus();
    this.#leaveRecording();
    this.#change(() => this.#current.branchOff(game));
  }

  #advise(): void {
    if (this.#game.givesClues) this.#current.assist();
  }

  #toggleChances(): void {
    if (!this.#chances.areShown) this.#advise();
    this.#chances.show(!this.#chances.areShown, this.#game);
  }

  #cheat(): void {
    const game = this.#game;
    if (this.#laying.busy || !game.takesMoves) return;
    this.#current.commit();
    this.#current.spendDailyTry();
    this.#lay(() => {
      game.toggleCheat();
      this.#current.assist();
      this.#coach.follow(game);
    });
  }

  #share(): void {
    const t = this.#t;
    if (!this.#game.layout) return this.#announcer.show(t('shareEarly'));
    const assists = this.#sharing.showsMines && !isOver(this.#game.status);
    if (assists) {
      this.#current.assist();
      this.#announcer.show(t('shareAssists'));
    }
    const sharing = this.#sharing.share(this.#game, t('minesweeper'));
    this.#tellShared(sharing, assists ? t('shareAssists') : '');
  }

  #tellShared(sharing: Promise<ShareOutcome>, warning = ''): void {
    const tell = (outcome: ShareOutcome): void => {
      if (outcome === 'copied') this.#announcer.show(`${this.#t('copied')} ${warning}`);
      if (outcome === 'manual') this.#dialog.open('copy');
    };
    sharing.then(tell).catch(this.#errors.report);
  }

  /** The game in play waits behind the replay, and comes back when the attribute goes. */
  #showRecorded(game?: Minesweeper): void {
    if (!game) return this.#replay.close();
    this.#replayTakesFocus = false;
    this.#storage.stores.known.noteShownForVisit(game.boardKey!);
    this.#replay.open({ ...game.recording, performer: this.#recorded.performer });
  }

  #watch(recording: Recording): void {
    this.#replayTakesFocus = hasFocus(this);
    this.#dialog.close();
    this.#announcer.clear();
    this.#storage.stores.known.noteShown(layoutKey(recording.layout));
    this.#replay.open(recording);
  }

  #undoSlip(): void {
    if (hasFocus(this)) this.#board.focus();
    this.#change(() => this.#current.undo());
    const { of, board } = this.#settingBeforeSlip ?? {};
    if (of === this.#current.id) this.#storage.stores.settings.remember({ board });
  }

  #undoDeletion(): void {
    if (this.#ending.shown?.saveOutcome === this.#t('timeDeleted')) this.#ending.noteSaved();
    this.#scores.undoDeletion();
  }

  #openUnfinished(): void {
    this.#unfinished = this.#current.others().map(({ label, game }) => ({
      id: label.id,
      title: nameBoard(this.#t, game.setup),
      detail: nameTable(this.#t, game.table),
      elapsedMs: game.elapsedMs,
    }));
    this.#dialog.open('unfinished');
  }

  #openScores(): void {
    this.#current.giveUpDisplaced();
    this.#scores.list(this.#game.table);
    this.#dialog.open('scores');
  }

  async #pointAt(square: Square): Promise<void> {
    await super.getUpdateComplete();
    await this.#board.pointAt(square);
  }

  #sound(sound: Sound): void {
    if (this.#hasSound) playSound(sound);
  }

  #emit(type: string, detail?: object): void {
    this.#events.add(type, { ...detail, state: this.#state });
  }

  #showRefusal(refusal: Refusal): void {
    const { code, message, key } = refusal;
    const text = this.#t.refusal(refusal);
    const safeStart = { name: 'useSafe', label: this.#t('useSafe') } as const;
    this.#events.add('error', { code, message });
    this.#announcer.show(text, text, key === 'tooDense' ? safeStart : undefined);
  }

  #onCommand = ({ detail }: CustomEvent<Command>): void => this.#run(this.#commands[detail]);

  #onIntent = ({ detail: { kind, square } }: CustomEvent<Intent>): void => {
    const { id } = this.#current;
    this.#readAttributes();
    // The press was meant for a board that has just given way to today's.
    if (this.#isReadOnly || this.#replay.frame || id !== this.#current.id) return;
    if (this.#current.paused) return this.resume();
    const cycles = kind === 'flag' && this.#preferences.questionMarks;
    this.#run(() =>
      this.#act(kind === 'open' ? this.#game.clickKind(square) : kind, square, cycles),
    );
  };

  #onSettings = ({ detail: { board, ...choices } }: CustomEvent<SettingsChange>): void =>
    this.#run(() => {
      if (choices.theme) this.#theme.yieldToPlayer();
      this.#storage.stores.settings.remember(choices);
      if (board) this.#changeBoards(board);
    });

  #onLevel = ({ detail: level }: CustomEvent<Level>): void =>
    this.#run(() => {
      const custom = customSizeIn(this.#storage.stores.settings.values);
      const isInPlay = this.#game.setup.origin === 'numbered' && this.#game.setup.level === level;
      if (level === 'custom' && (!custom || isInPlay)) this.#dialog.open('settings');
      else if (!isInPlay) this.#changeBoards(this.#choice.optionsAt(level, custom));
    });

  #onZoom = ({ detail: zoom }: CustomEvent<number>): void => {
    const { settings } = this.#storage.stores;
    settings.remember(withZoom(settings.values, this.#game.setup.level, zoom));
  };

  #onSaveTime = ({ detail: name }: CustomEvent<string>): void =>
    this.#run(() => {
      const { id, game } = this.#current;
      const tell = (lasts: boolean): void => {
        const outcome = this.#t(lasts && this.#storage.lasts ? 'saved' : 'savedForVisit');
        if (this.#current.id === id) this.#ending.noteSaved(outcome);
        this.#announcer.say(outcome);
      };
      this.#current.saveTime(name).then(tell, this.#errors.report);
      this.#emit('score-saved', { name, elapsedMs: game.elapsedMs });
    });

  #onDiscardTime = (): void => {
    this.#current.discardTime().catch(this.#errors.report);
    this.#ending.noteSaved(this.#t('timeDeleted'));
    this.#announcer.say(this.#t('timeDeleted'));
  };

  #onTakeUp = ({ detail: id }: CustomEvent<string>): void =>
    this.#run(() => this.#change(() => this.#current.takeUp(id)));

  #onWatchScore = ({ detail }: CustomEvent<Score>): void =>
    this.#run(() => {
      const game = orRefusal(() => Minesweeper.restore(detail.replay));
      if (game instanceof Minesweeper && game.status === 'won') return this.#watch(game.recording);
      this.#dialog.close();
      this.#announcer.show(this.#t('badReplay'));
    });

  #onReplayStep = ({ detail: steps }: CustomEvent<number>): void => {
    this.#replay.seek(this.#replay.playback.step + steps);
    this.#announcer.say(this.#caption);
  };

  #onMoment = ({ detail: moment }: CustomEvent<Moment>): void => {
    this.#replay.seek(moment.step);
    this.#reviewer.show(moment);
  };

  /** The bubble keeps off the tools too, so that the button that called it can be pressed again. */
  #bubbleObstacles = async (): Promise<Obstacles> => {
    const obstacles = await this.#board.obstacles(this.#talk?.remark.square);
    const bars = this.renderRoot.querySelectorAll('[slot=tools]');
    return { ...obstacles, bars: [...bars] };
  };

  #obstacles = (): Promise<Obstacles> => this.#board.obstacles(this.#game.hits.at(-1));

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#events.opened;
    await this.#storage.idle();
    await allDone(this.#tasks);
    await super.getUpdateComplete();
    // The frame may find that the pieces must adapt, which takes a second drawing.
    if (!(await childrenDrawn(this))) await super.getUpdateComplete();
    return childrenDrawn(this);
  }

  protected override willUpdate(): void {
    this.#readAttributes();
  }

  #boardView(): BoardView {
    const { seen, uncovered, status, questioned } = this.#game;
    const look = {
      t: this.#t,
      isTurned: this.fit.turned,
      asText: this.#theme.name === 'text',
      move: this.#lastMove,
    };
    if (this.#replay.frame)
      return { ...look, ...this.#replay.frame.board, ...this.#reviewer.notes };
    if (status === 'paused') return { ...look, seen: seen.map((row) => '.'.repeat(row.length)) };
    const notes = { questioned, marks: this.#coach.marks, chances: this.#chances.values };
    return {
      ...look,
      ...notes,
      seen,
      uncovered,
      isCleared: status === 'won',
      isLost: status === 'lost',
    };
  }

  #tip(): string {
    const t = this.#t;
    const progress = this.#tasks.find((task) => task.progress !== undefined)?.progress;
    if (this.#replay.frame) return this.#caption;
    if (this.#coach.verdict && !this.#ending.shown) return this.#coach.verdict;
    if (progress !== undefined) return t('working', { share: t.percent(progress) });
    if (this.#isReadOnly) return '';
    const slip = this.#slip && t(this.#slip.text);
    const { isSecondTry } = this.#current;
    return tipFor(t, this.#game, { flagMode: this.#preferences.flagMode, isSecondTry, slip });
  }

  #renderEnd(controls: Controls<Command>, offer?: Offer): TemplateResult | typeof nothing {
    const t = this.#t;
    const game = this.#game;
    const result = this.#ending.shown;
    if (!result || this.#replay.frame) return nothing;
    // The dialog may cover the line that shows the news.
    const notes = [this.#coach.verdict, timeToBeat(t, game), this.#announcer.shown];
    return html`<mines-end-dialog
      slot="end"
      exportparts="dialog"
      .t=${t}
      .result=${result}
      .note=${notes.filter(Boolean).join(' ')}
      .isBest=${this.#isBest}
      .offer=${offer ?? (game.wasUnlucky ? this.#hidden.pick(controls, ['playSafe'])[0] : undefined)}
      .standing=${this.#storage.stores.scores.standing}
      .figures=${figures(t, { ...game.measures, elapsedMs: result.elapsedMs }, result.won)}
      .figuresOffer=${this.#hidden.pick(controls, ['copyResult'])[0]}
      .controls=${this.#hidden.pick(controls, AFTER_THE_END)}
      .takesFocus=${this.#ending.takesFocus}
      .obstacles=${this.#obstacles}
      @time-save=${this.#onSaveTime}
      @time-discard=${this.#onDiscardTime}
      @end-close=${this.#ending.hide}
    >
      <slot name=${result.won ? 'won' : 'lost'}></slot>
    </mines-end-dialog>`;
  }

  #renderFace = (control: Control): TemplateResult => {
    const { isFinal, status } = this.#game;
    const mood = isFinal ? status : this.isPressing ? 'tense' : 'calm';
    return html`<mines-face .mood=${mood} .control=${control}></mines-face>`;
  };

  /** Escape closes whatever is uppermost. */
  #escape(controls: Controls<Command>): Pick<Control, 'name' | 'keys'>[] {
    if (this.#talk) return [controls.dismiss];
    if (this.#replay.frame) return this.#canCloseReplay ? [controls.closeReplay] : [];
    return this.#ending.shown ? [CLOSE_RESULT] : [];
  }

  #renderBubble(controls: Controls<Command>): TemplateResult | typeof nothing {
    const talk = this.#talk;
    if (!talk || !this.#hidden.shows('messages')) return nothing;
    const isMoment = !!this.#replay.frame && talk.isAtStart;
    const offers: Command[] = talk.hasMore ? [isMoment ? 'why' : 'nextStep'] : [];
    if (this.#replay.frame && !this.readonly) offers.unshift('retry');
    return html`<mines-bubble
      slot="end"
      .remark=${talk.remark}
      .offers=${this.#hidden.pick(controls, offers)}
      .closer=${this.#hidden.pick(controls, ['dismiss'])[0]}
      .obstacles=${this.#bubbleObstacles}
    ></mines-bubble>`;
  }

  /** It keeps out of the way of a review's marks. */
  #renderHand({ hand }: Performer, { elapsedMs, board }: ReplayFrame): TemplateResult | undefined {
    const { step, steps } = this.#replay.playback;
    if (this.#reviewer.open) return undefined;
    return html`<mines-hand
      .hand=${hand}
      .ms=${elapsedMs}
      .rows=${board.seen.length}
      .isTurned=${this.fit.turned}
      .showsAll=${step === steps}
    ></mines-hand>`;
  }

  #renderReplayBar(controls: Controls<Command>): TemplateResult {
    const replay = this.#replay;
    const moments = this.#hidden.shows('replay') ? this.#reviewer.moments : undefined;
    const ways: Command[] = this.readonly ? [] : ['retry'];
    if (this.#canCloseReplay) ways.push('closeReplay');
    const { game, performer } = this.#recorded;
    return html`<mines-replay-bar
      slot="tools"
      .t=${this.#t}
      .playback=${replay.playback}
      .moments=${moments}
      .open=${this.#reviewer.open}
      .controls=${this.#hidden.pick(controls, ways)}
      .figures=${performer && replayFigures(this.#t, game!, performer.clicks)}
      .rematch=${this.readonly ? undefined : this.#hidden.pick(controls, ['rematch'])[0]}
      .takesFocus=${this.#replayTakesFocus}
      ?hidden=${!!this.#recorded.game && !this.#hidden.shows('tools')}
      @replay-toggle=${replay.toggle}
      @replay-step=${this.#onReplayStep}
      @replay-seek=${({ detail }: CustomEvent<number>) => replay.seek(detail)}
      @replay-speed=${replay.nextSpeed}
      @review-open=${this.#onMoment}
    >
      <mines-timeline
        .t=${this.#t}
        .playback=${replay.playback}
        .moments=${moments}
        .open=${this.#reviewer.open}
      ></mines-timeline>
    </mines-replay-bar>`;
  }

  #renderDialog(withKeys: Control[]): TemplateResult | typeof nothing {
    const t = this.#t;
    switch (this.#dialog.name) {
      case 'select':
        return html`<mines-select-dialog
          exportparts="dialog"
          .t=${t}
          @game-select=${({ detail }: CustomEvent<number>) => this.selectGame(detail)}
        ></mines-select-dialog>`;
      case 'settings':
        return html`<mines-settings-dialog
          exportparts="dialog"
          .t=${t}
          .board=${this.#choice.numbered}
          .custom=${customSizeIn(this.#storage.stores.settings.values)}
          .choices=${{ ...this.#preferences, theme: this.#theme.name, sound: this.#hasSound }}
          @settings-apply=${this.#onSettings}
        ></mines-settings-dialog>`;
      case 'level':
        return html`<mines-level-dialog
          exportparts="dialog"
          .t=${t}
          .level=${this.#choice.numbered.level}
          .custom=${customSizeIn(this.#storage.stores.settings.values)}
          @level-pick=${this.#onLevel}
        ></mines-level-dialog>`;
      case 'unfinished':
        return html`<mines-unfinished-dialog
          exportparts="dialog"
          .t=${t}
          .games=${this.#unfinished}
          @game-take-up=${this.#onTakeUp}
        ></mines-unfinished-dialog>`;
      case 'restart':
        return html`<mines-restart-dialog
          exportparts="dialog"
          .t=${t}
          @restart-confirm=${this.restart}
        ></mines-restart-dialog>`;
      case 'help':
        return html`<mines-help-dialog
          exportparts="dialog"
          .t=${t}
          .help=${minesHelp(t)}
          .controls=${withKeys}
        >
          <mines-rule-pictures .t=${t} .asText=${this.#theme.name === 'text'}></mines-rule-pictures>
        </mines-help-dialog>`;
      case 'about':
        return html`<mines-about-dialog
          exportparts="dialog"
          .t=${t}
          .product=${t('minesweeper')}
          .board=${nameBoard(t, this.#game.setup)}
        ></mines-about-dialog>`;
      case 'copy':
        return html`<mines-copy-dialog
          exportparts="dialog"
          .t=${t}
          .text=${this.#sharing.text}
        ></mines-copy-dialog>`;
      default:
        return nothing;
    }
  }

  #renderScores(): TemplateResult {
    const t = this.#t;
    return html`<mines-scores-dialog
      exportparts="dialog"
      .t=${t}
      .listing=${this.#scores.listing}
      .fileName=${this.localName}
      .nameTable=${(table: string) => nameTable(t, table)}
      .figures=${(score: Partial<Score>) => figures(t, score)}
      .canReplay=${this.#hidden.shows('replay')}
      .newId=${this.#newScoreId}
      .message=${this.#scores.message}
      .deletion=${this.#storage.stores.scores.lastDeletion}
      @scores-table=${this.#scores.onTable}
      @scores-remove=${this.#scores.onRemove}
      @scores-undo=${this.#commands.undoDeletion}
      @scores-export=${this.#scores.onExport}
      @scores-import=${this.#scores.onImport}
      @scores-replay=${this.#onWatchScore}
    >
      ${this.#scores.listing && html`<mines-progress .t=${t} .history=${this.#history.value}></mines-progress>`}
    </mines-scores-dialog>`;
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    const replay = this.#replay.frame;
    const status = replay ? 'replaying' : this.#game.status;
    const controls = minesControls(t, {
      status: this.#game.status,
      paused: this.#current.paused,
      sound: this.#hasSound,
      flagMode: this.#preferences.flagMode,
      showsChances: this.#chances.areShown,
      isReplaying: !!replay,
    });
    const [toolbar, toolRow, hidden] = [
      toolbarOf(this.#current.hasOthers),
      toolsOf(this.#game.isFinal, this.#isReadOnly),
      HIDDEN,
    ].map((names) => this.#hidden.pick(controls, names));
    const { rows, columns } = gridOf(this.#seen);
    const slip = this.#slip;
    const undo = slip ? [controls[slip.command]] : [];
    const offer = this.#announcer.offer ?? undo[0];
    const bars = barsFor(this.#hidden, toolbar.length > 0, this.#theme.name);
    // A replay that the player has opened needs its bar, to be closed again.
    if (replay && (bars.tools || !this.#recorded.game)) bars.tools = 'tall';
    const { performer } = this.#recorded;
    bars.figures = !!(performer && bars.tools);
    const isClassic = this.#theme.name === 'classic';
    return html`<mines-frame
      exportparts="frame, backdrop"
      lang=${t.language}
      dir=${t.direction === 'rtl' ? 'rtl' : nothing}
      .theme=${this.#theme.name}
      .scheme=${this.#theme.scheme}
      .backdrop=${backdrop}
      .shape=${{ rows, columns, least: LEAST_SQUARE_PX, canTurn: true }}
      .bars=${bars}
      @frame-fit=${({ detail }: CustomEvent<Fit>) => (this.fit = detail)}
      .shortcuts=${[...toolbar, ...toolRow, ...undo, ...this.#escape(controls)]}
      @game-command=${this.#onCommand}
      @dialog-close=${this.#dialog.close}
      @page-colours=${this.#theme.followPage}
    >
      ${
        toolbar.length
          ? html`<mines-toolbar
              slot="toolbar"
              part="toolbar"
              .t=${t}
              .fit=${this.fit}
              .controls=${toolbar}
            >
            </mines-toolbar>`
          : nothing
      }
      <mines-status
        slot="status"
        part="status"
        ?hidden=${!bars.status}
        .fit=${this.fit}
        .hasSegments=${isClassic}
        .picker=${replay ? undefined : this.#hidden.pick(controls, ['level'])[0]}
        .readings=${statusReadings(t, this.#game, replay, performer?.player)}
      >
        ${isClassic ? this.#hidden.pick(controls, ['face']).map(this.#renderFace) : nothing}
      </mines-status>
      <mines-board
        slot="board"
        part="board"
        class=${status}
        .view=${this.#boardView()}
        .preferences=${this.#preferences}
        .zoom=${zoomIn(this.#storage.stores.settings.values, this.#game.setup.level)}
        @board-pan=${() => this.#bubble?.place()}
        @board-zoom=${this.#onZoom}
        @board-press=${({ detail }: CustomEvent<boolean>) => (this.isPressing = isClassic && detail)}
        .isReadOnly=${this.#isReadOnly}
        .locked=${this.#isReadOnly || (status !== 'ready' && status !== 'playing')}
        @board-intent=${this.#onIntent}
        @board-say=${({ detail }: CustomEvent<string>) => this.#announcer.say(detail)}
      >
        ${performer && replay && this.#renderHand(performer, replay)}
      </mines-board>
      ${
        this.#current.paused && !replay
          ? html`<mines-pause-cover
              slot="board"
              .t=${t}
              @cover-resume=${() => this.#isReadOnly || this.resume()}
            >
            </mines-pause-cover>`
          : nothing
      }
      ${this.#renderBubble(controls)} ${this.#renderEnd(controls, offer)}
      <mines-confetti slot="end"></mines-confetti>
      <mines-notice
        slot="notice"
        .silent=${!bars.notice}
        .news=${this.#announcer.shown}
        .tip=${this.#tip()}
        .offer=${this.#ending.shown ? undefined : offer}
        .spoken=${this.#announcer.spoken}
      ></mines-notice>
      ${
        replay
          ? this.#renderReplayBar(controls)
          : html`<mines-tool-row
              slot="tools"
              ?hidden=${!bars.tools}
              .fit=${this.fit}
              .controls=${toolRow}
            ></mines-tool-row>`
      }
      ${this.#renderDialog([...toolbar, ...toolRow, ...hidden])} ${this.#renderScores()}
      <mines-hidden-buttons
        .controls=${hidden}
        .hasKeys=${this.#accessKeys.areOurs}
        .blocked=${!!this.#dialog.name}
      ></mines-hidden-buttons>
    </mines-frame>`;
  }
}

type MinesEvents = GameEvents<'mines', MinesState, MinesMove, { recording: string }>;

declare global {
  interface HTMLElementTagNameMap {
    'mines-game': MinesGame;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own
  interface GlobalEventHandlersEventMap extends MinesEvents {}
}
