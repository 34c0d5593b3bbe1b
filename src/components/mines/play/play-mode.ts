import type { ReactiveElement } from 'lit';
import type { BoardChoice } from '../../../model/mines/board-choice.js';
import type { Square } from '../../../model/board/grid.js';
import type { Round, MinesState } from '../../../model/mines/round.js';
import { preferencesIn } from '../../../model/mines/preferences.js';
import type { ActionKind } from '../../../model/board/action.js';
import type { Pointer, ReplayMetadata } from '../../../model/mines/recording.js';
import type { MinesSession, SquareMove } from '../../../model/mines/session.js';
import { panToLoss } from '../../dom/placement.js';
import type { SlicedTask } from '../../host/sliced-task.js';
import type { Announcer } from '../../shell/announcer.js';
import type { Dialogs } from '../../shell/dialogs.js';
import type { Look } from '../../shell/look.js';
import type { Screen } from '../../shell/screen.js';
import type { Sharing } from '../../shell/sharing.js';
import type { EndView } from '../../shell/views.js';
import type { Cursor } from '../board/cursor.js';
import type { Intent } from '../board/mines-board.js';
import { symbolName } from '../board/symbol-names.js';
import { Coach } from '../coach/coach.js';
import type { Voice } from '../coach/voice.js';
import { AFTER_A_LOSS, AFTER_A_WIN, type Commands } from '../controls.js';
import type { Mode, ModeView, Offers } from '../mode.js';
import { hitText, mineText, moveText, rulingText } from '../narration.js';
import type { QuickPlay } from '../quick-play/quick-play.js';
import { renderResult } from '../quick-play/result-view.js';
import { gameReadings } from '../readings.js';
import type { Tool } from '../tools.js';
import type { MinesKey } from '../types.js';
import { LastInput } from './last-input.js';
import { Moves } from './moves.js';
import { shareGame } from './share.js';
import { tipFor } from './tips.js';

interface Surroundings {
  look: Look<MinesKey>;
  announcer: Announcer<MinesKey>;
  dialogs: Dialogs;
  sharing: Sharing<Round, MinesKey>;
  screen: Pick<Screen, 'gameCommands' | 'isCovered' | 'hasEndDialog' | 'undoText'>;
  cursor: Cursor;
  voice: Voice;
  quickPlay: QuickPlay;
}

/** The game in play, with its coach. It waits behind a replay, and follows other tabs meanwhile. */
export class PlayMode implements Mode {
  readonly commands: Commands;

  #session: MinesSession;
  #look: Look<MinesKey>;
  #announcer: Announcer<MinesKey>;
  #screen: Surroundings['screen'];
  #cursor: Cursor;
  #quickPlay: QuickPlay;
  #coach: Coach;
  #moves: Moves;
  #lastInput: LastInput;
  #lastMove?: SquareMove;
  #isNoting = false;

  constructor(
    host: ReactiveElement,
    session: MinesSession,
    choice: BoardChoice,
    around: Surroundings,
  ) {
    const { look, announcer, dialogs, sharing, cursor } = around;
    this.#session = session;
    this.#look = look;
    this.#announcer = announcer;
    this.#screen = around.screen;
    this.#cursor = cursor;
    this.#quickPlay = around.quickPlay;
    this.#coach = new Coach(host, around.voice, session.report);
    this.#moves = new Moves(host, session, (symbol) => announcer.say(symbolName(look.t, symbol)));
    this.#lastInput = new LastInput(host);
    const take = (tool: Tool): void => {
      this.#isNoting = tool === 'note';
      session.settings.remember({ flagMode: tool === 'flag' });
      host.requestUpdate();
    };
    this.commands = {
      ...around.screen.gameCommands,
      dig: () => take('dig'),
      flag: () => take('flag'),
      note: () => take('note'),
      clearNotes: () => this.#moves.clearNotes(),
      hint: () => this.#hint(),
      nextStep: () => this.#hint(),
      dismiss: () => this.#coach.dismiss(),
      chances: () => this.#showChances(!this.showsChances),
      cheat: () => this.#cheat(),
      share: () => shareGame(session, sharing, announcer, around.screen.gameCommands.share),
      level: () => dialogs.open('level'),
      playSafe: () => session.pick(choice.optionsWithSafeStart()),
      useSafe: () => {
        cursor.takeFocus();
        session.deal({ ...choice.numbered, start: 'safe', logic: 'any' });
      },
    };
  }

  get game(): Round {
    return this.#session.game;
  }

  get metadata(): ReplayMetadata | undefined {
    return this.game.metadata;
  }

  get state(): MinesState {
    const { state } = this.game;
    return this.#moves.isLaying ? { ...state, status: 'generating' } : state;
  }

  get layoutStatus(): Mode['layoutStatus'] {
    if (this.game.isFinal) return 'known';
    return this.game.setup.layout ? 'secret' : 'unlaid';
  }

  get tasks(): SlicedTask[] {
    return [...this.#moves.tasks, ...this.#coach.tasks];
  }

  get showsChances(): boolean {
    return !!this.#coach.chances;
  }

  /** Notes are for the games that take thought. */
  get offersNotes(): boolean {
    return ['medium', 'hard'].includes(this.game.setup.logic) && !this.#look.isReadOnly();
  }

  get tool(): Tool {
    if (this.#isNoting && this.offersNotes) return 'note';
    return preferencesIn(this.#session.settings.values).flagMode ? 'flag' : 'dig';
  }

  act(kind: ActionKind, square: Square): void {
    this.#moves.act(kind, square);
  }

  press(intent: Intent): void {
    const isDig = intent.kind === 'open' || intent.kind === 'reveal';
    if (isDig && this.game.missesStart(intent.square)) this.#pointAtStart();
    else this.#moves.press(intent);
  }

  follow(pointer: Pointer): void {
    this.game.follow(pointer);
  }

  /** Another board is on show. A daily one is not ready until its mines are laid. */
  onBegin(whenReady: () => void): void {
    const { game } = this;
    const { first, date } = game.setup;
    this.#moves.callOff();
    this.#lastMove = undefined;
    this.#isNoting = false;
    this.offerStart();
    this.#coach.begin();
    this.#followBoard();
    if (game.status === 'ready' && first !== undefined) this.#cursor.pointAt(first);
    if (date) this.#moves.lay(whenReady);
    else whenReady();
  }

  onMove(move: SquareMove): void {
    const { kind, square, change, isHit } = move;
    const { game } = this;
    const { t } = this.#look;
    const announcer = this.#announcer;
    this.#lastMove = move;
    if (this.showsChances && !game.assisted) this.#session.takeHelp('chances');
    if (game.isFinal) return;
    announcer.sound(isHit ? 'miss' : kind === 'flag' ? 'mark' : change.length);
    const ruling = kind === 'flag' ? '' : rulingText(t, game);
    if (isHit) announcer.show((t) => [ruling, hitText(t, game.state.lives)].join(' ').trim());
    else announcer.say(moveText(t, game, kind, change));
    if (ruling && !isHit) announcer.show(() => ruling);
    // A chord leaves the cursor on its number.
    if (isHit && kind === 'chord') this.#sayMine();
    this.#followBoard(kind === 'flag' ? square : undefined);
  }

  onEnd(): void {
    this.#followBoard();
  }

  /** The mark of a safe start is a hint, and is hidden with that. */
  offerStart(): void {
    this.game.offerStart(this.#look.shows('hint'), this.#session.isGuest);
  }

  view(offer: Offers): ModeView {
    const { game } = this;
    const { t } = this.#look;
    // A pause or a dialog hides the board, and so what is said of it.
    const isHeld = this.#session.paused || this.#screen.isCovered;
    const remarks = isHeld ? undefined : this.#coach.remarks;
    const ending = { cause: this.#coach.cause, byTouch: this.#lastInput.tip === 'tipTouch' };
    return {
      status: game.status,
      board: this.#boardView(),
      noting: this.offersNotes ? (this.tool === 'note' ? 'on' : 'off') : undefined,
      readings: gameReadings(t, game),
      picker: offer('level')[0],
      tip: this.#tip(),
      resultLine: (dailyNews) => renderResult(t, this.#session, { ...ending, dailyNews }),
      bubble: remarks && { remarks, offers: remarks.hasMore ? offer('nextStep') : [] },
      escape: remarks || this.#coach.isFindingHint ? offer('dismiss')[0] : undefined,
    };
  }

  endView(offer: Offers): EndView {
    const { game } = this;
    // The dialog may cover the line that shows the news.
    const notes = [this.#coach.markedVerdict, this.#announcer.shown].filter(Boolean);
    return {
      note: notes.length ? notes.map((note, at) => [at ? ' ' : '', note]) : undefined,
      offer: game.wasUnlucky ? offer('playSafe')[0] : undefined,
      controls: offer(...(game.status === 'won' ? AFTER_A_WIN : AFTER_A_LOSS)),
      panBoard: () =>
        this.#cursor.board
          .obstacles(game.hits.at(-1), [...(this.#coach.marks?.keys() ?? [])])
          .then(panToLoss),
    };
  }

  #boardView(): ModeView['board'] {
    const { seen, uncovered, status, notes, coveredStart } = this.game;
    const checksNumbers = this.#look.theme !== 'classic';
    if (status === 'paused')
      return { seen: seen.map((row) => '.'.repeat(row.length)), checksNumbers };
    const startMark =
      coveredStart === undefined ? undefined : new Map([[coveredStart, 'start' as const]]);
    return {
      ...{ seen, uncovered, notes, checksNumbers },
      marks: this.#coach.marks ?? startMark,
      chances: this.#coach.chances?.values,
      move: this.#lastMove,
      isCleared: status === 'won',
    };
  }

  #tip(): string {
    const { t } = this.#look;
    const { undoText, hasEndDialog } = this.#screen;
    const { game, isSecondTry, isKnownBoard } = this.#session;
    const progress = this.tasks.find((task) => task.progress !== undefined)?.progress;
    if (this.#coach.verdict && !hasEndDialog) return this.#coach.verdict;
    if (progress !== undefined) return t('working', { share: t.percent(progress) });
    if (this.#coach.chances?.isGuessSafe) return t('tipForced');
    if (this.#look.isReadOnly()) return '';
    if (this.tool === 'note' && !game.notes.size) return t('tipNote');
    const flagMode = this.tool === 'flag';
    const inputTip = this.#quickPlay.tip(this.#lastInput.tip);
    return tipFor(t, game, { flagMode, isSecondTry, isKnownBoard, undoText, inputTip });
  }

  #hint(): void {
    const { game } = this;
    if (!game.takesMoves) return;
    this.#session.takeHelp('hint');
    const isMarked = game.status === 'ready' && game.markedStart !== undefined;
    if (game.startsSafely || isMarked) this.#pointAtStart();
    else this.#coach.hint(game, this.#cursor.square);
  }

  #pointAtStart(): void {
    const { markedStart, layout } = this.game;
    if (markedStart !== undefined) this.#cursor.pointAt(markedStart);
    this.#announcer.show((t) => t(layout ? 'tipStart' : 'hintFirst'));
  }

  #showChances(areShown: boolean): void {
    if (areShown) this.#session.takeHelp('chances');
    this.#coach.showChances(this.game, areShown);
  }

  #cheat(): void {
    if (this.#moves.isLaying || !this.game.takesMoves) return;
    this.#moves.lay(() => {
      this.#session.cheat((game) => game.toggleCheat());
      this.#followBoard();
    });
  }

  #followBoard(flagged?: Square): void {
    if (this.game.status === 'lost') this.#sayMine();
    this.#coach.follow(this.game, flagged);
  }

  #sayMine(): void {
    this.#announcer.say(mineText(this.#look.t, this.game, this.#look.fit.turned));
  }
}
