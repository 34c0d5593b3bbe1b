import { html, LitElement, type TemplateResult } from 'lit';
import gameStyles from '../../../styles/game.css';
import { readMetadata, writeRecording } from '../../model/mines/recording-text.js';
import { BoardChoice } from '../../model/mines/board-choice.js';
import { givenBoard, studyAttributes, type GivenBoard } from '../../model/mines/configuration.js';
import { gridOf } from '../../model/board/layout.js';
import type { Level } from '../../model/board/levels.js';
import { Round, type MinesState } from '../../model/mines/round.js';
import { preferencesIn, withZoom, zoomIn } from '../../model/mines/preferences.js';
import { keepRecent } from '../../model/mines/recent.js';
import type { ActionKind } from '../../model/board/action.js';
import type { Pointer } from '../../model/mines/recording.js';
import { rematchOf } from '../../model/mines/retry.js';
import type { Guesses, Logic, Start } from '../../model/board/rules.js';
import { minesSession, type SquareMove } from '../../model/mines/session.js';
import type { BoardOptions } from '../../model/mines/setup.js';
import { easySetup } from '../../model/mines/special-boards.js';
import { checkedGame } from '../../model/mines/verify.js';
import { Visit } from '../../model/mines/visit.js';
import type { ListedGame } from '../../model/records/recent-game.js';
import type { RecordsFile } from '../../model/records/record-files.js';
import type { Score } from '../../model/records/score.js';
import { orRefusal } from '../../model/refusal.js';
import { finish, resultOrRefusal, type Work } from '../../model/work.js';
import { MOST_ZOOM } from '../../model/zoom.js';
import type { Phrase } from '../../text/phrase.js';
import type { Control } from '../controls/controls.js';
import type { Theme } from '../controls/themes.js';
import { hasFocus } from '../dom/focus.js';
import { numberOrText } from '../dom/number-attribute.js';
import { PageAddress } from '../dom/page-address.js';
import { browserWorld, Driver } from '../host/driver.js';
import type { GameEvents } from '../host/host-events.js';
import { inSlices } from '../host/sliced-task.js';
import { Announcer } from '../shell/announcer.js';
import { Dialogs } from '../shell/dialogs.js';
import { Look } from '../shell/look.js';
import { ScoreList } from '../shell/score-list.js';
import { Screen } from '../shell/screen.js';
import { Sharing } from '../shell/sharing.js';
import { Cursor } from './board/cursor.js';
import type { Intent } from './board/mines-board.js';
import { renderBubble } from './coach/bubble-view.js';
import { Voice } from './coach/voice.js';
import {
  HIDDEN,
  minesControls,
  toolbarOf,
  toolsOf,
  type Command,
  type Commands,
} from './controls.js';
import { ownDialogs } from './dialogs/own-dialogs.js';
import { MINES } from './facts.js';
import { FiguresView } from './figures/figures-view.js';
import type { Mode, ModeView, Offers } from './mode.js';
import { renderFace } from './play/face.js';
import { PlayMode } from './play/play-mode.js';
import { QuickPlay } from './quick-play/quick-play.js';
import { renderVisit } from './quick-play/visit-list.js';
import { RecordingCheck } from './replay/recording-check.js';
import { WatchMode, type Watched } from './replay/watch-mode.js';
import { RecentList } from './scores/recent-list.js';
import type { MinesKey } from './types.js';

const LEAST_FITTED_PX = 15;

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
 * @csspart race - The lanes of a race.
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
  static override styles = gameStyles;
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
    watching: { state: true },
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

  /** The game in play waits behind it. */
  declare private watching?: WatchMode;
  /** A square is held down, which only the face cares about. */
  declare private isPressing?: boolean;

  #choice = new BoardChoice();
  #session = minesSession(
    this.#choice,
    browserWorld(this, (): boolean => this.#screen.isCovered || !!this.watching),
  );
  #look: Look<MinesKey> = new Look(this, this.#session, MINES.english, () => this.#isReadOnly);
  #announcer = new Announcer(this, this.#look);
  #scores = new ScoreList(this, this.#session);
  #dialogs: Dialogs = new Dialogs(this, this.#session, this.#scores, () => this.#quickPlay.isOn);
  #sharing = new Sharing(MINES, this.#look, this.#announcer, this.#dialogs);
  #screen = new Screen(this, this.#session, MINES, {
    ...{ look: this.#look, announcer: this.#announcer },
    ...{ dialogs: this.#dialogs, scores: this.#scores, sharing: this.#sharing },
  });
  #cursor = new Cursor(this);
  #quickPlay = new QuickPlay(this, this.#session, this.#look, this.#dialogs, this.#cursor);
  #voice = new Voice(this.#look, this.#announcer, this.#cursor, this.#quickPlay);
  #play = new PlayMode(this, this.#session, this.#choice, {
    ...{ look: this.#look, announcer: this.#announcer, dialogs: this.#dialogs },
    ...{ sharing: this.#sharing, screen: this.#screen, cursor: this.#cursor },
    ...{ voice: this.#voice, quickPlay: this.#quickPlay },
  });
  #figures = new FiguresView(this, this.#session, this.#look);
  #recent = new RecentList(this, this.#session, this.#look, this.#scores);
  #visit = new Visit(this.#session);
  #puzzlePage = new PageAddress('badPuzzleUrl');
  #hostsRecording = new RecordingCheck();
  #driver = new Driver(this, this.#session, {
    prefix: MINES.prefix,
    keepRecent,
    state: () => this.#state,
    readers: {
      ...this.#look.readers,
      recording: (given) => this.#readRecording(given),
      shareUrl: this.#sharing.page.read,
      puzzleUrl: this.#puzzlePage.read,
    },
    intents: {
      ...this.#screen.intents,
      'game-command': (name: Command) => this.#commands[name]?.(),
      'board-pick': (board: BoardOptions) => this.#session.pick(board),
      'level-pick': (level: Level) => this.#session.pick(this.#choice.optionsAt(level)),
      'board-zoom': (zoom: number) => {
        const { settings, game } = this.#session;
        settings.remember(withZoom(settings.values, game.setup.level, zoom));
      },
      'figures-toggle': (figuresOpen: boolean) => this.#session.settings.remember({ figuresOpen }),
      'scores-replay': (score: Score) => this.#watchScore(score),
      'recent-review': (listed: ListedGame) => this.#watch({ game: this.#recent.restore(listed) }),
      'recent-play': (listed: ListedGame) => this.#playAgain(listed),
    },
  });

  constructor() {
    super();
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
    return this.#look.theme;
  }

  /** Whether the mines on show are still `unlaid`, a `secret` of the game in play, or `known`. */
  get layoutStatus(): 'unlaid' | 'secret' | 'known' {
    this.#driver.read();
    return this.#mode.layoutStatus;
  }

  /** Opens a covered square. */
  reveal(row: number, column: number): void {
    this.#act('reveal', row, column);
  }

  /** Sets or removes a flag. */
  toggleFlag(row: number, column: number): void {
    this.#act('flag', row, column);
  }

  /** Opens the other neighbours of a number whose mines are all flagged. */
  chord(row: number, column: number): void {
    this.#act('chord', row, column);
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
      this.#closeReplay();
      this.#session.visit(setup);
    });
  }

  /** Shows a recording that the player can close. A game on its board is then assisted. */
  watch(recording: string): void {
    this.#driver.run(() => this.#watchRecording(recording));
  }

  /** The recording of what is on show, or null while `unlaid`. A `secret` game becomes assisted. */
  exportBoard(): string | null {
    this.#driver.run(() => this.layoutStatus === 'secret' && this.#session.exposeBoard());
    if (this.layoutStatus === 'unlaid') return null;
    return writeRecording(this.#mode.game.save(), this.#mode.metadata);
  }

  /** Opens the Daily dialog, with today's boards and the calendar. */
  openDaily(): void {
    this.#driver.run(this.#screen.commands.daily);
  }

  /** Puts the focus on the board. */
  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.#cursor.board.focus(options);
  }

  /** The object that Export JSON writes. It rejects while the records cannot be read. */
  exportRecords(): Promise<RecordsFile> {
    this.#driver.run();
    return this.#scores.export();
  }

  /** Merges such an object, or its JSON text. Bad data fires the error event and adds nothing. */
  importRecords(data: unknown): Promise<{ added: number }> {
    this.#driver.run();
    return this.#scores.import(data);
  }

  get #mode(): Mode {
    return this.watching ?? this.#play;
  }

  get #state(): MinesState {
    return this.#mode.state ?? this.#play.state;
  }

  get #zoom(): number {
    return zoomIn(this.#session.settings.values, this.#session.game.setup.level);
  }

  get #isReadOnly(): boolean {
    return !!this.readonly || !!this.watching?.state;
  }

  get #commands(): Commands {
    const { game } = this.#session;
    return {
      ...this.#screen.commands,
      face: this.#screen.commands.new,
      easy: () => this.#session.deal(easySetup(game.setup)),
      showMe: () => this.#watch({ game }).showLoss(),
      replay: () => this.#watch({ game, metadata: game.hasPointer ? game.metadata : undefined }),
      figures: () => this.#dialogs.open('figures'),
      ...(this.#look.fit.isZoomedOut && { zoomOut: undefined }),
      ...(this.#zoom >= MOST_ZOOM && { zoomIn: undefined }),
      watchBest: () => this.#watchBest(),
      ...this.#mode.commands,
    };
  }

  #act(kind: ActionKind, row: number, column: number): void {
    this.#driver.run(() => {
      const square = this.#session.game.squareAt(row, column);
      this.#mode.act?.(kind, square);
    });
  }

  #watch(watched: Watched): WatchMode {
    const takesFocus = !watched.isFromOutside && hasFocus(this);
    if (!watched.isHosts) this.#closeReplay();
    this.#dialogs.close();
    this.#announcer.clear();
    const around = {
      ...{ look: this.#look, cursor: this.#cursor, voice: this.#voice },
      ...{ puzzlePage: this.#puzzlePage, close: () => this.#closeReplay() },
    };
    this.watching?.leave();
    return (this.watching = new WatchMode(this, this.#session, around, { ...watched, takesFocus }));
  }

  /** A host's `recording` goes with its replay, as `open` does from a dialog. */
  #closeReplay(): void {
    const isHosts = this.watching?.isHosts;
    this.#leaveReplay();
    if (!isHosts) return;
    this.removeAttribute('recording');
    this.recording = null;
  }

  #leaveReplay(): void {
    if (this.#dialogs.modal === 'figures') this.#dialogs.close();
    this.watching?.leave();
    this.watching = undefined;
  }

  /** The long work in reading the attributes. Drawing waits for it; a method does it at once. */
  *#study(): Work<void> {
    yield* studyAttributes(this);
    if (this.recording) yield* resultOrRefusal(this.#hostsRecording.of(this.recording));
  }

  #watchRecording(text: unknown, isHosts = false): void {
    const game = finish(isHosts ? this.#hostsRecording.of(text) : checkedGame(text));
    this.#watch({ game, metadata: readMetadata(text), isHosts, isFromOutside: true });
  }

  /** A bad recording leaves the game to be played. */
  #readRecording(given: unknown): void {
    if (this.watching?.isHosts) this.#leaveReplay();
    if ((given ?? '') !== '') this.#watchRecording(given, true);
  }

  #watchScore({ replay }: Score): void {
    const game = orRefusal(() => Round.restore(replay));
    if (game instanceof Round && game.status === 'won') return void this.#watch({ game });
    this.#dialogs.close();
    this.#announcer.show((t) => t('badReplay'));
  }

  #watchBest(): void {
    const { game } = this.#mode;
    const best = this.#figures.bestPlayOf(game);
    const behind = this.watching;
    if (!best) return;
    this.#dialogs.close();
    (behind ?? this.#watch({ game })).showBest(best, !!behind);
  }

  /** Its mines are known, however long ago it was played, so the new game is assisted. */
  #playAgain(listed: ListedGame): void {
    const { boardKey, recording } = this.#recent.restore(listed);
    this.#dialogs.close();
    this.#closeReplay();
    this.#session.watch(boardKey!, 'player');
    this.#session.visit(rematchOf(recording));
  }

  #onBegin(): void {
    if (!this.watching?.isHosts) this.#leaveReplay();
    this.#play.onBegin(() => {
      this.#driver.emit('ready');
      this.#screen.introduce();
    });
  }

  #onMove(move: SquareMove): void {
    const place = this.#session.game.grid.position(move.square);
    this.#play.onMove(move);
    this.#driver.emit('move', { action: move.kind, ...place });
  }

  #onEnd(): void {
    const { game } = this.#session;
    this.#screen.conclude();
    this.#play.onEnd();
    this.#driver.emit('end', { recording: writeRecording(game.save(), game.clickMetadata) });
  }

  #onPress = ({ detail }: CustomEvent<Intent>): void => {
    if (!this.readonly && this.#mode.press) this.#driver.press(() => this.#mode.press?.(detail));
  };

  protected override getUpdateComplete(): Promise<boolean> {
    return this.#driver.settle(
      () => super.getUpdateComplete(),
      () => [...this.#play.tasks, ...this.#mode.tasks, this.#figures.task],
    );
  }

  protected override scheduleUpdate(): Promise<void> {
    return inSlices(
      () => this.#study(),
      () => super.scheduleUpdate(),
    ).catch(this.#session.report);
  }

  protected override willUpdate(): void {
    this.#driver.read();
    this.#play.offerStart();
  }

  #renderBoard({ board, status, trail, readings, noting }: ModeView): TemplateResult {
    const { settings } = this.#session;
    const { t, theme, fit } = this.#look;
    const onHold = ({ detail }: CustomEvent<boolean>): void =>
      void (this.isPressing = theme === 'classic' && detail);
    return html`<mines-board
      slot="board"
      part="board"
      class=${status}
      .view=${{ t, isTurned: fit.turned, asText: theme === 'text', ...board }}
      .preferences=${preferencesIn(settings.values)}
      .noting=${noting}
      .zoom=${this.#zoom}
      .isReadOnly=${this.#isReadOnly}
      .locked=${this.#isReadOnly || (status !== 'ready' && status !== 'playing')}
      @board-press=${onHold}
      @board-point=${({ detail }: CustomEvent<Pointer>) => this.#mode.follow?.(detail)}
      @keydown=${this.#screen.statusKey(readings, !!this.watching)}
      @board-intent=${this.#onPress}
    >
      ${trail}
    </mines-board>`;
  }

  protected override render(): TemplateResult {
    const look = this.#look;
    const { game, hasUnfinished, settings } = this.#session;
    const controls = minesControls(look.t, {
      ...this.#screen.controlState,
      tool: this.#play.tool,
      hasNotes: game.notes.size > 0,
      showsChances: this.#play.showsChances,
      isReplaying: !!this.watching,
      commands: this.#commands,
    });
    const pick = (names: Command[]): Control[] => look.pick(controls, names);
    const offer: Offers = (...names) => pick(names).filter(({ disabled }) => !disabled);
    const view = this.#mode.view(offer);
    const { rows, columns } = gridOf(view.board.seen);
    const figures = (): TemplateResult => this.#figures.render(this.#mode, offer('watchBest')[0]);
    const areFiguresOpen = settings.values.figuresOpen === true;
    const bubble = look.shows('messages') && renderBubble(view, offer, this.#cursor);
    const hasPanel = look.fit.hasPanel && look.shows('status') && !this.#screen.hasEndDialog;
    const visit = hasPanel && this.#quickPlay.isOn && renderVisit(look.t, this.#visit);
    return this.#screen.render({
      ...view,
      ...ownDialogs(this.#dialogs, look, this.#session, this.#choice, this.#quickPlay, figures),
      shape: {
        rows,
        columns,
        least: LEAST_FITTED_PX,
        canTurn: true,
        zoom: this.#zoom,
      },
      controls,
      toolbar: pick(toolbarOf(hasUnfinished, this.#screen.showsName)),
      tools: pick(toolsOf(game.isFinal, this.#isReadOnly, this.#play.offersNotes)),
      hiddenButtons: pick(HIDDEN),
      face:
        look.theme === 'classic' ? renderFace(game, pick(['face'])[0], this.isPressing) : undefined,
      pieces: [this.#renderBoard(view), bubble || visit || undefined],
      end: () => ({
        ...this.#play.endView(offer),
        areFiguresOpen,
        figures: areFiguresOpen ? figures() : undefined,
      }),
      charts: this.#recent.render(),
      hidesTimes: this.#recent.isShown,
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
