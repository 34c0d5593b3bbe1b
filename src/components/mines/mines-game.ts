import { html, LitElement, type TemplateResult } from 'lit';
import { readMetadata, writeRecording } from '../../model/mines/recording-text.js';
import { BoardChoice } from '../../model/mines/board-choice.js';
import { boardLink } from '../../model/mines/board-link.js';
import { givenBoard, type GivenBoard } from '../../model/mines/configuration.js';
import type { Square } from '../../model/board/grid.js';
import { gridOf } from '../../model/board/layout.js';
import type { Level } from '../../model/board/levels.js';
import { Minesweeper, type MinesState } from '../../model/mines/minesweeper.js';
import {
  preferencesIn,
  withZoom,
  zoomIn,
  type Preferences,
} from '../../model/mines/preferences.js';
import { keepRecent } from '../../model/mines/recent.js';
import type { ActionKind } from '../../model/board/action.js';
import type { Pointer, ReplayMetadata } from '../../model/mines/recording.js';
import type { Moment } from '../../model/mines/review.js';
import type { Guesses, Logic, Start } from '../../model/board/rules.js';
import type { BoardOptions } from '../../model/mines/setup.js';
import { actOn, minesSession, type SquareMove } from '../../model/mines/session.js';
import { easySetup } from '../../model/mines/special-boards.js';
import { recordedGame } from '../../model/mines/verify.js';
import type { ListedGame } from '../../model/records/recent-game.js';
import type { RecordsFile } from '../../model/records/record-files.js';
import type { Score } from '../../model/records/score.js';
import { orRefusal } from '../../model/refusal.js';
import type { Phrase } from '../../text/phrase.js';
import { browserWorld, Driver } from '../host/driver.js';
import type { GameEvents } from '../host/host-events.js';
import { Loader } from '../host/loader.js';
import { SlicedTask } from '../host/sliced-task.js';
import { hasFocus } from '../dom/focus.js';
import { numberOrText } from '../dom/number-attribute.js';
import { pageAddress } from '../dom/page-address.js';
import type { Control, Controls } from '../controls/controls.js';
import { GAME_STYLES } from '../controls/styles.js';
import type { Theme } from '../controls/themes.js';
import { Screen } from '../shell/screen.js';
import { sharedCommands, sharedIntents } from '../shell/intents.js';
import { statusKey } from '../shell/status-key.js';
import type { EndView } from '../shell/views.js';
import {
  AFTER_THE_END,
  HIDDEN,
  minesControls,
  toolbarOf,
  toolsOf,
  type Command,
  type Commands,
} from './controls.js';
import type { Extras } from './extras/game-extras.js';
import { MINES } from './facts.js';
import { LastInput } from './play/last-input.js';
import { QuickPlay } from './quick-play/quick-play.js';
import type { Intent, MinesBoard } from './board/mines-board.js';
import {
  playView,
  waitingView,
  type Canvas,
  type Mode,
  type ModeView,
  type Watching,
} from './modes.js';
import { hitText, mineText, moveText, rulingText } from './narration.js';
import { renderResult } from './quick-play/result-view.js';
import type { SettingsChange } from './dialogs/settings-dialog.js';
import { timeToBeat, tipFor } from './play/tips.js';

const LEAST_SQUARE_PX = 15;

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
 * @slot links - One small control of your own, at the start of the toolbar.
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

  /** @internal Set by the entry point. */
  static fetchExtras: () => Promise<{ Extras: typeof Extras }>;

  static override properties = {
    level: {},
    rows: { converter: numberOrText },
    columns: { converter: numberOrText },
    mines: { converter: numberOrText },
    game: { converter: numberOrText },
    lives: { converter: numberOrText },
    start: {},
    logic: {},
    guesses: {},
    layout: {},
    position: {},
    daily: { type: Boolean },
    date: {},
    recording: {},
    readonly: { type: Boolean },
    challenge: {},
    shareUrl: { attribute: 'share-url' },
    puzzleUrl: { attribute: 'puzzle-url' },
    theme: {},
    storageKey: { attribute: 'storage-key' },
    saveKey: { attribute: 'save-key' },
    hide: {},
    messages: { attribute: false },
    isPressing: { state: true },
    hintWish: { state: true },
    mode: { state: true },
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
  /** `fixed` (the classic level's default), `safe` (the others'), `safe-square` or `no-guess`. */
  declare start?: Start | null;
  /** `any` (default), or a no-guess board whose logic is `easy`, `medium` or `hard`. */
  declare logic?: Logic | null;
  /** `luck` (default), or `fair`: a forced guess is safe, and a needless one hits a mine. */
  declare guesses?: Guesses | null;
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
  /** Your copy of `index.html`. With it, each position of a review offers “Use as a puzzle”. */
  declare puzzleUrl?: string | null;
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

  declare private mode: Mode;
  /** A square is held down, which only the face cares about. */
  declare private isPressing?: boolean;
  /** Stands for the presses of Hint since the last move, until they are called off. */
  declare private hintWish?: object;

  #choice = new BoardChoice();
  #session = minesSession(
    this.#choice,
    browserWorld(this, (): boolean => this.#isCovered),
  );
  #extras = new Loader(this, {
    fetch: MinesGame.fetchExtras,
    create: ({ Extras }): Extras =>
      new Extras({
        host: this,
        session: this.#session,
        screen: this.#screen,
        choice: this.#choice,
        quickPlay: this.#quickPlay,
        board: () => this.#board,
        pointAt: (square) => this.#pointAt(square),
        watching: () => this.#watching,
        startReplay: () => this.#watch({ game: this.#session.game, from: 'player' }),
        leaveReplay: () => this.#play(),
      }),
    // A dialog that opens late must stop the clock.
    run: (action) =>
      this.#session.attempt(() => {
        action();
        this.#session.attend();
      }),
  });
  #screen = new Screen(this, this.#session, MINES, {
    isReadOnly: (): boolean => !!this.readonly || !!this.#recorded,
    isQuick: (): boolean => this.#quickPlay.isOn,
    dialogs: { areDefined: (): boolean => !!this.#extras.value, need: (open) => this.#need(open) },
  });
  #quickPlay: QuickPlay = new QuickPlay(this, this.#session, {
    board: () => this.#board,
    showsNewGame: () => this.#screen.look.shows('new'),
    focusBoard: () => this.#screen.dialogs.focusBoard(),
    isInPlay: () => this.mode.kind === 'play',
  });
  #laying = new SlicedTask(this.#session.report, this);
  #judging = new SlicedTask(this.#session.report, this);
  #driver = new Driver(this, this.#session, {
    prefix: MINES.prefix,
    keepRecent,
    state: () => this.#state,
    readers: {
      ...this.#screen.look.readers,
      recording: (given) => this.#readRecording(given),
      shareUrl: (given) => {
        this.#sharePage = undefined;
        this.#sharePage = pageAddress(given, 'badUrl')?.split('#')[0];
      },
      puzzleUrl: (given) => {
        this.#puzzlePage = undefined;
        this.#puzzlePage = pageAddress(given, 'badPuzzleUrl')?.split('#')[0];
      },
    },
    intents: {
      ...sharedIntents(this.#session, this.#screen),
      'game-command': (name: Command) => this.#commands[name]?.(),
      'settings-apply': (choices: SettingsChange) => this.#screen.look.choose(choices),
      'board-pick': (board: BoardOptions) => this.#session.pick(board),
      'board-zoom': (zoom: number) => {
        const { settings, game } = this.#session;
        settings.remember(withZoom(settings.values, game.setup.level, zoom));
      },
      'figures-toggle': (figuresOpen: boolean) => {
        this.#session.settings.remember({ figuresOpen });
        if (figuresOpen) this.#need(() => {});
      },
      'scores-replay': (score: Score) => this.#watchScore(score),
      'recent-review': (listed: ListedGame) =>
        this.#watch({ game: this.#extras.value!.recent.restore(listed), from: 'player' }),
      'recent-play': (listed: ListedGame) => this.#extras.value!.playAgain(listed),
      'replay-seek': (step: number) => this.#extras.value?.replay?.seek(step),
      'replay-step': (steps: number) => this.#extras.value?.stepReplay(steps),
      'review-open': (moment: Moment) => this.#extras.value?.replay?.open(moment),
    },
  });
  #shared = sharedCommands(this, this.#session, this.#screen, () => this.#board);
  #lastInput = new LastInput(this);
  #lastMove?: SquareMove;
  #sharePage?: string;
  #puzzlePage?: string;

  constructor() {
    super();
    this.mode = { kind: 'play' };
    this.#session.subscribe((event) => {
      if (event.type === 'begin') this.#onBegin();
      if (event.type === 'move') this.#onMove(event.move);
      if (event.type === 'end') this.#onEnd();
    });
  }

  /** A snapshot of the game in play. */
  get state(): MinesState {
    this.#driver.read();
    return this.#state;
  }

  /** The theme on show: yours, or the one that the player has picked since. */
  get themeInUse(): Theme {
    this.#driver.read();
    return this.#screen.look.theme;
  }

  /** Whether the mines on show are still `unlaid`, a `secret` of the game in play, or `known`. */
  get layoutStatus(): 'unlaid' | 'secret' | 'known' {
    this.#driver.read();
    if (this.#watching || this.#session.game.isFinal) return 'known';
    return this.#session.game.setup.layout ? 'secret' : 'unlaid';
  }

  /** Opens a covered square. */
  reveal(row: number, column: number): void {
    this.#driver.run(() => this.#act('reveal', this.#session.game.squareAt(row, column)));
  }

  /** Sets or removes a flag. */
  toggleFlag(row: number, column: number): void {
    this.#driver.run(() => this.#act('flag', this.#session.game.squareAt(row, column)));
  }

  /** Opens the other neighbours of a number whose mines are all flagged. */
  chord(row: number, column: number): void {
    this.#driver.run(() => this.#act('chord', this.#session.game.squareAt(row, column)));
  }

  /** Plays the same mines again. */
  restart(): void {
    this.#driver.run(() => this.#session.restart());
  }

  /** Goes on to the next numbered board. */
  newGame(): void {
    this.#driver.run(() => this.#session.newGame());
  }

  /** Goes to a numbered board, 1 to 5000. */
  selectGame(number: number): void {
    this.#driver.run(() => this.#session.selectGame(number));
  }

  /** Stops the clock and hides the board. */
  pause(): void {
    this.#driver.run(() => this.#screen.setPaused(true));
  }

  /** Ends a pause. */
  resume(): void {
    this.#driver.run(() => this.#screen.setPaused(false));
  }

  /** One press of the Hint button. */
  hint(): void {
    this.#driver.run(() => this.#commands.hint?.());
  }

  /** Puts the game in play aside for a `challenge` or a `layout`, as a link or a file does. */
  openBoard(board: GivenBoard): void {
    this.#driver.run(() => {
      const setup = givenBoard(board);
      this.#play();
      this.#session.visit(setup);
    });
  }

  /** Shows a recording that the player can close. A game on its board is then assisted. */
  watch(recording: string): void {
    this.#driver.run(() => this.#watchRecording(recording, 'player'));
  }

  /** The recording of what is on show, or null while `unlaid`. A `secret` game becomes assisted. */
  exportBoard(): string | null {
    this.#driver.run(() => this.layoutStatus === 'secret' && this.#session.exposeBoard());
    if (this.layoutStatus === 'unlaid') return null;
    const shown = this.#watching?.game ?? this.#session.game;
    return writeRecording(shown.save(), this.#watching?.recording.metadata ?? shown.metadata);
  }

  /** Opens the Daily dialog, with today's boards and the calendar. */
  openDaily(): void {
    this.#driver.run(this.#shared.daily);
  }

  /** Puts the focus on the board. */
  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.#board.focus(options);
  }

  /** The object that Export JSON writes. It rejects while the records cannot be read. */
  exportRecords(): Promise<RecordsFile> {
    this.#driver.run();
    return this.#screen.dialogs.scores.export();
  }

  /** Merges such an object, or its JSON text. Bad data fires the error event and adds nothing. */
  importRecords(data: unknown): Promise<{ added: number }> {
    this.#driver.run();
    return this.#screen.dialogs.scores.import(data);
  }

  get #board(): MinesBoard {
    return this.renderRoot.querySelector<MinesBoard>('mines-board')!;
  }

  get #coach(): Extras['coach'] | undefined {
    return this.#extras.value?.coach;
  }

  get #awaitsHint(): boolean {
    return this.#coach?.isFindingHint ?? !!this.hintWish;
  }

  get #watching(): Watching | undefined {
    return this.mode.kind === 'watch' ? this.mode : undefined;
  }

  get #recorded(): Minesweeper | undefined {
    return this.#watching?.isFromOutside ? this.#watching.game : undefined;
  }

  get #isCovered(): boolean {
    return this.#screen.isCovered || this.mode.kind === 'watch';
  }

  get #state(): MinesState {
    if (this.#recorded) return this.#recorded.state;
    const { state } = this.#session.game;
    return this.#laying.busy ? { ...state, status: 'generating' } : state;
  }

  get #preferences(): Preferences {
    return preferencesIn(this.#session.settings.values);
  }

  get #areFiguresOpen(): boolean {
    return this.#session.settings.values.figuresOpen === true;
  }

  get #tasks(): SlicedTask[] {
    return [this.#laying, this.#judging, ...(this.#extras.value?.tasks ?? [])];
  }

  /** A command that the mode does not offer cannot run. */
  get #commands(): Commands {
    const [session, { dialogs }] = [this.#session, this.#screen];
    const { restart, pause, result, takeBack, ...shared } = this.#shared;
    const inAnyMode: Commands = {
      ...shared,
      face: shared.new,
      easy: () => session.deal(easySetup(session.game.setup)),
      watchBest: () => this.#extras.value?.watchBest(),
      flagMode: () => session.settings.remember({ flagMode: !this.#preferences.flagMode }),
    };
    if (this.mode.kind === 'watch') return { ...inAnyMode, ...this.#watchCommands(this.mode) };
    return {
      ...{ ...inAnyMode, restart, pause, result, takeBack },
      hint: () => this.#hint(),
      nextStep: () => {
        this.#hint();
        // The button goes with the last step.
        if (!this.#coach?.remarks?.hasMore && hasFocus(this)) this.focus();
      },
      dismiss: () => this.#callOffHint(),
      chances: () => this.#showChances(!this.#coach?.chances),
      cheat: () => this.#cheat(),
      share: () => this.#share(),
      replay: () => {
        const { game } = session;
        this.#watch({ game, from: 'player' }, game.hasPointer ? game.metadata : undefined);
      },
      level: () => dialogs.open('level'),
      playSafe: () => session.pick(this.#choice.optionsWithSafeStart()),
      useSafe: () => {
        this.focus();
        session.deal({ ...this.#choice.numbered, start: 'safe', logic: 'any' });
      },
    };
  }

  #watchCommands(mode: Watching): Commands {
    return {
      ...(mode.from === 'player' && { closeReplay: () => this.#play() }),
      ...(this.#extras.value?.replayCommands(this.#puzzlePage) ?? {
        replay: () => this.#startReplay(mode),
      }),
    };
  }

  /** For what the player has asked for, who is told if the extras cannot be fetched. */
  #need(use: (extras: Extras) => void, giveUp?: () => Command | void): void {
    const { announcer, look } = this.#screen;
    if (announcer.shown === look.t('extrasFailed')) announcer.clear();
    this.#extras.need(use, () => announcer.show((t) => t('extrasFailed'), giveUp?.() ?? undefined));
  }

  #pointAt(square: Square): void {
    void super.getUpdateComplete().then(() => this.#board.pointAt(square));
  }

  /** Leaves a replay. A host's `recording` goes with it, as `open` does from a dialog. */
  #play(): void {
    const from = this.#watching?.from;
    if (from) this.#endReplay();
    if (from !== 'attribute') return;
    this.removeAttribute('recording');
    this.recording = null;
  }

  /** The game in play waits behind the replay. */
  #watch(how: Pick<Watching, 'game' | 'from' | 'isFromOutside'>, metadata?: ReplayMetadata): void {
    const recording = { ...how.game.recording, metadata };
    const takesFocus = !how.isFromOutside && hasFocus(this);
    if (how.from === 'player') this.#play();
    this.#screen.dialogs.close();
    this.#screen.announcer.clear();
    this.#session.watch(how.game.boardKey!, how.from);
    this.mode = { kind: 'watch', ...how, takesFocus, recording };
    this.#startReplay(this.mode);
  }

  /** Without the extras the player goes back to the game. A host's recording offers another try. */
  #startReplay(mode: Watching): void {
    this.#need(
      (extras) => this.mode === mode && extras.watch(mode.recording),
      () => {
        if (this.mode === mode) return mode.from === 'player' ? this.#play() : 'replay';
      },
    );
  }

  #endReplay(): void {
    this.#extras.value?.watch();
    this.mode = { kind: 'play' };
  }

  #watchRecording(text: unknown, from: Watching['from']): void {
    this.#watch({ game: recordedGame(text), from, isFromOutside: true }, readMetadata(text));
  }

  /** A bad recording leaves the game to be played. */
  #readRecording(given: unknown): void {
    if (this.#watching?.from === 'attribute') this.#endReplay();
    if ((given ?? '') !== '') this.#watchRecording(given, 'attribute');
  }

  #watchScore({ replay }: Score): void {
    const game = orRefusal(() => Minesweeper.restore(replay));
    if (game instanceof Minesweeper && game.status === 'won')
      return this.#watch({ game, from: 'player' });
    this.#screen.dialogs.close();
    this.#screen.announcer.show((t) => t('badReplay'));
  }

  /** Lays the mines if need be, in slices, and then goes on. */
  #lay(then: () => void, first?: Square): void {
    this.#laying.run(this.#session.game.lay(first), then);
  }

  #act(kind: ActionKind, square: Square, cycles = false): void {
    if (this.#laying.busy || this.mode.kind === 'watch') return;
    if (this.#session.game.needsMines(kind, square))
      return this.#lay(() => this.#act(kind, square), square);
    this.#session.play((game) => {
      const move = actOn(game, kind, square, cycles);
      if (move === 'note') this.#screen.announcer.say(this.#screen.look.t('covered'));
      return move;
    });
  }

  #hint(): void {
    const { game } = this.#session;
    if (!game.takesMoves) return;
    this.#session.takeHelp('hint');
    const start = game.status === 'ready' ? game.markedStart : undefined;
    if (start !== undefined) this.#pointAt(start);
    if (game.startsSafely || start !== undefined)
      return this.#screen.announcer.show((t) => t(game.layout ? 'tipStart' : 'hintFirst'));
    const [wish, near] = [(this.hintWish ??= {}), this.hasUpdated ? this.#board.cursor : 0];
    this.#need(
      ({ coach }) => this.hintWish === wish && coach.hint(game, near),
      () => this.#callOffHint(),
    );
  }

  #callOffHint(): void {
    this.hintWish = undefined;
    this.#coach?.dismiss();
  }

  #showChances(areShown: boolean): void {
    const { game } = this.#session;
    if (areShown) this.#session.takeHelp('chances');
    this.#need(({ coach }) => this.#session.game === game && coach.showChances(game, areShown));
  }

  /** After a change to the board. Nobody asked for a verdict, so one that fails to come is not missed. */
  #follow(flagged?: Square): void {
    const { game } = this.#session;
    this.hintWish = undefined;
    const saysMore = game.status === 'lost' || game.setup.logic !== 'any' || this.#areFiguresOpen;
    if (!game.isFinal || !saysMore) return this.#coach?.follow(game, flagged);
    if (game.status === 'lost') this.#sayMine();
    this.#extras.need(({ coach }) => this.#session.game === game && coach.follow(game));
  }

  #sayMine(): void {
    const { announcer, look, fit } = this.#screen;
    announcer.say(mineText(look.t, this.#session.game, fit.turned));
  }

  #cheat(): void {
    if (this.#laying.busy || !this.#session.game.takesMoves) return;
    this.#lay(() => {
      this.#session.cheat((game) => game.toggleCheat());
      this.#follow();
    });
  }

  /** Before the end, and with no page to link to, the board is shared as text, which shows its mines. */
  #share(): void {
    const { announcer, look, sharing } = this.#screen;
    const { setup, status, assisted, elapsedMs, isFinal } = this.#session.game;
    if (!setup.layout) return announcer.show((t) => t('shareEarly'));
    const winMs = status === 'won' && !assisted ? elapsedMs : undefined;
    const url = this.#sharePage && `${this.#sharePage}#${boardLink(setup, winMs)}`;
    const title = look.t('minesweeper');
    if (isFinal) return this.#screen.shareResult(url);
    if (url) return void sharing.share({ title, url });
    this.#session.exposeBoard();
    announcer.show((t) => t('shareAssists'));
    void sharing.share({ title, text: setup.layout.join('\n') }, (t) => t('shareAssists'));
  }

  #onBegin(): void {
    const { game } = this.#session;
    const { first, date } = game.setup;
    this.#laying.cancel();
    this.#judging.cancel();
    this.#offerStart();
    this.#lastMove = undefined;
    if (this.#watching?.from === 'player') this.#play();
    this.#coach?.begin();
    this.#follow();
    if (game.status === 'ready' && first !== undefined) this.#pointAt(first);
    const announce = (): void => {
      this.#driver.emit('ready');
      this.#screen.introduce();
    };
    if (date) this.#lay(announce);
    else announce();
  }

  #onMove(move: SquareMove): void {
    const { kind, square, change, isHit } = move;
    const { game } = this.#session;
    const { announcer, look } = this.#screen;
    this.#lastMove = move;
    if (this.#coach?.chances && !game.assisted) this.#session.takeHelp('chances');
    this.#driver.emit('move', { action: kind, ...game.grid.position(square) });
    if (game.isFinal) return;
    this.#screen.sound(isHit ? 'miss' : kind === 'flag' ? 'mark' : 'move');
    const ruling = kind === 'flag' ? '' : rulingText(look.t, game);
    if (isHit) announcer.show((t) => [ruling, hitText(t, game.state.lives)].join(' ').trim());
    else announcer.say(moveText(look.t, game, kind, change));
    if (ruling && !isHit) announcer.show(() => ruling);
    // A chord leaves the cursor on its number.
    if (isHit && kind === 'chord') this.#sayMine();
    this.#follow(kind === 'flag' ? square : undefined);
  }

  #onEnd(): void {
    const { game } = this.#session;
    this.#screen.conclude();
    this.#follow();
    this.#driver.emit('end', { recording: writeRecording(game.save(), game.clickMetadata) });
  }

  #onPress = ({ detail }: CustomEvent<Intent>): void => {
    if (!this.readonly && this.mode.kind === 'play') this.#driver.press(() => this.#press(detail));
  };

  /** A fair guess is judged in slices. A press that comes meanwhile waits for its turn. */
  #press(intent: Intent): void {
    const { game } = this.#session;
    const { square } = intent;
    if (this.#judging.busy) {
      return void this.#judging.done!.then(
        () => this.#session.game === game && this.#press(intent),
      );
    }
    const kind = intent.kind === 'open' ? game.clickKind(square) : intent.kind;
    const act = (): void =>
      this.#act(kind, square, kind === 'flag' && this.#preferences.questionMarks);
    const judging = game.judging(kind, square);
    if (judging) this.#judging.run(judging, act);
    else act();
  }

  protected override getUpdateComplete(): Promise<boolean> {
    return this.#driver.settle(
      () => super.getUpdateComplete().then(() => this.#extras.done),
      () => this.#tasks,
    );
  }

  protected override willUpdate(): void {
    this.#driver.read();
    this.#offerStart();
  }

  #offerStart(): void {
    const { game, isGuest } = this.#session;
    game.offerStart(this.#screen.look.shows('hint'), isGuest);
  }

  #tip(): string {
    const { look, undoText, hasEndDialog } = this.#screen;
    const { game, isSecondTry } = this.#session;
    const progress = this.#tasks.find((task) => task.progress !== undefined)?.progress;
    if (this.#coach?.verdict && !hasEndDialog) return this.#coach.verdict;
    if (progress !== undefined) return look.t('working', { share: look.t.percent(progress) });
    if (this.#coach?.chances?.isGuessSafe) return look.t('tipForced');
    const [{ flagMode }, inputTip] = [this.#preferences, this.#quickPlay.tip(this.#lastInput.tip)];
    return this.readonly ? '' : tipFor(look.t, game, { flagMode, isSecondTry, undoText, inputTip });
  }

  #modeView(controls: Controls<Command>): ModeView {
    const { look, fit, isCovered } = this.#screen;
    const { game, paused } = this.#session;
    const pick = (...names: Command[]): Control[] =>
      look.pick(controls, names).filter(({ disabled }) => !disabled);
    const canvas: Canvas = {
      t: look.t,
      pick,
      isTurned: fit.turned,
      shows: (key) => look.shows(key),
    };
    const mode = this.#watching;
    if (mode) return this.#extras.value?.watchView(canvas, mode) ?? waitingView(canvas, mode);
    const state = { tip: this.#tip(), isHeld: paused || isCovered };
    return playView(canvas, game, this.#coach, state);
  }

  #endView(controls: Controls<Command>): EndView {
    const { look, announcer } = this.#screen;
    const { game } = this.#session;
    const areFiguresOpen = this.#areFiguresOpen;
    // The dialog may cover the line that shows the news.
    const notes = [this.#coach?.markedVerdict, timeToBeat(look.t, game), announcer.shown].filter(
      Boolean,
    );
    return {
      note: notes.length ? notes.map((note, at) => [at ? ' ' : '', note]) : undefined,
      offer: game.wasUnlucky ? look.pick(controls, ['playSafe'])[0] : undefined,
      areFiguresOpen,
      figures: areFiguresOpen ? this.#extras.value?.renderFigures(controls) : undefined,
      controls: look.pick(controls, AFTER_THE_END),
      obstacles: () =>
        this.#board.obstacles(game.hits.at(-1), [...(this.#coach?.marks?.keys() ?? [])]),
    };
  }

  #renderBoard({ board, status, trail, readings }: ModeView): TemplateResult {
    const { look, fit } = this.#screen;
    const { game, settings } = this.#session;
    const { t, theme } = look;
    const onHold = ({ detail }: CustomEvent<boolean>): void =>
      void (this.isPressing = theme === 'classic' && detail);
    return html`<mines-board
      slot="board"
      part="board"
      class=${status}
      .view=${{ t, isTurned: fit.turned, asText: theme === 'text', move: this.#lastMove, ...board }}
      .preferences=${this.#preferences}
      .zoom=${zoomIn(settings.values, game.setup.level)}
      .isReadOnly=${look.isReadOnly()}
      .locked=${look.isReadOnly() || (status !== 'ready' && status !== 'playing')}
      @board-pan=${() => this.#extras.value?.bubble?.place()}
      @board-press=${onHold}
      @board-point=${({ detail }: CustomEvent<Pointer>) => this.#watching || game.follow(detail)}
      @keydown=${statusKey(this.#screen, readings)}
      @board-intent=${this.#onPress}
    >
      ${trail}
    </mines-board>`;
  }

  #renderFace = (control: Control): TemplateResult => {
    const { isFinal, status } = this.#session.game;
    const mood = isFinal ? status : this.isPressing ? 'tense' : 'calm';
    return html`<mines-face .mood=${mood} .control=${control}></mines-face>`;
  };

  protected override render(): TemplateResult {
    const { look, controlState } = this.#screen;
    const { game, hasUnfinished } = this.#session;
    const { t, theme } = look;
    const extras = this.#extras.value;
    const controls = minesControls(t, {
      ...controlState,
      flagMode: this.#preferences.flagMode,
      showsChances: !!this.#coach?.chances,
      isReplaying: this.mode.kind === 'watch',
      commands: this.#commands,
    });
    const pick = (names: Command[]): Control[] => look.pick(controls, names);
    const view = this.#modeView(controls);
    const { rows, columns } = gridOf(view.board.seen);
    const ending = { cause: this.#coach?.cause, byTouch: this.#lastInput.tip === 'tipTouch' };
    return this.#screen.render({
      ...view,
      shape: { rows, columns, least: LEAST_SQUARE_PX, canTurn: true },
      controls,
      toolbar: pick(toolbarOf(hasUnfinished, this.#screen.showsName)),
      tools: pick(toolsOf(game.isFinal, look.isReadOnly())),
      hiddenButtons: pick(HIDDEN),
      escape: view.bubble || (!view.replay && this.#awaitsHint) ? controls.dismiss : view.escape,
      face: theme === 'classic' ? pick(['face']).map(this.#renderFace) : undefined,
      pieces: [this.#renderBoard(view), extras?.renderBubble(view, pick(['dismiss'])[0])],
      resultLine: !view.replay && renderResult(this.#screen, this.#session, ending),
      end: () => this.#endView(controls),
      ...extras?.dialogViews(controls),
    });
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
