import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import type { Playable } from '../../model/play/playable.js';
import type { AnySession } from '../../model/play/session.js';
import { Refusal } from '../../model/refusal.js';
import { isOver } from '../../model/status.js';
import { raceHeading } from '../../text/race-text.js';
import { endingText } from '../../text/ending-text.js';
import { PressGuard } from './press-guard.js';
import { listen, type Listeners } from '../dom/events.js';
import { hasFocus } from '../dom/focus.js';
import { leaveFullScreen, toggleFullScreen } from '../dom/full-screen.js';
import { whenIdle } from '../dom/next-task.js';
import { ZOOM_STEP } from '../dom/viewport.js';
import { CLOSE_RESULT, UNDO_TEXTS, type SharedControlState } from '../controls/controls.js';
import { subtitleIn, type Reading } from '../controls/readings.js';
import type { Bars, Fit } from '../frame/fit.js';
import type { Frame } from '../frame/frame.js';
import type { HiddenButtons } from '../frame/hidden-buttons.js';
import type { Notice } from '../frame/notice.js';
import type { PauseCover } from '../frame/pause-cover.js';
import { placesOf, type Places } from '../frame/places.js';
import type { StatusLine } from '../frame/status-line.js';
import type { ToolRow } from '../frame/tool-row.js';
import type { Toolbar } from '../frame/toolbar.js';
import { renderModal, renderScores } from './dialog-views.js';
import { renderEnd } from './end-view.js';
import { followRace, lanesOf, raceTip } from './race-news.js';
import type { Sharing } from './sharing.js';
import { statusText } from './status-text.js';
import type { RaceView } from '../frame/race-view.js';
import type { Outcome } from '../../model/records/outcome.js';
import { plainKey, takeKey } from '../dom/grid-keys.js';
import { dialogIntents } from './intents.js';
import { piece } from './piece.js';
import type { GameFacts, GameView } from './views.js';
import type { Announcer } from './announcer.js';
import { DailyNews } from './daily-news.js';
import type { Dialogs } from './dialogs.js';
import type { Look } from './look.js';
import type { ScoreList } from './score-list.js';

/** What the screen shows beside the session. */
interface Sources<Game extends Playable, Key extends string> {
  look: Look<Key>;
  announcer: Announcer<Key>;
  dialogs: Dialogs;
  scores: ScoreList;
  sharing: Sharing<Game, Key>;
}

/** Shows a session around its board: the frame, the notice and the dialogs that every game has. */
export class Screen<
  Game extends Playable = Playable,
  Key extends string = never,
> implements ReactiveController {
  /** What the controls of every game do to the game in play, while that is on show. */
  readonly gameCommands = {
    restart: () =>
      this.#session.dayAtStake ? this.#dialogs.open('restart') : this.#session.restart(),
    pause: () => this.setPaused(!this.#session.paused),
    share: () => this.#sharing.shareGame(this.#session, this.#daily.calendar?.streak),
    result: () => this.#dialogs.showEnd(!this.#dialogs.end, true),
    takeBack: () => {
      // The button goes with its offer.
      if (hasFocus(this.#host) && !this.hasEndDialog) this.#host.focus();
      this.#session.undo();
    },
  };

  /** What the others do, at any time. */
  readonly commands = {
    new: () => this.#session.newGame(),
    daily: () => this.#dialogs.open('daily'),
    nextDaily: () => this.#session.daily({ level: this.#daily.nextLevel }),
    select: () => this.#dialogs.open('select'),
    scores: () => this.#dialogs.open('scores'),
    settings: () => this.#dialogs.open('settings'),
    help: () => this.#dialogs.open('help'),
    about: () => this.#dialogs.open('about'),
    unfinished: () => this.#dialogs.open('unfinished'),
    zoomOut: () => this.#zoomBy(1 / ZOOM_STEP),
    zoomIn: () => this.#zoomBy(ZOOM_STEP),
    sound: () => {
      this.#session.settings.remember({ sound: !this.#look.hasSound });
      this.#announcer.sound('mark');
    },
    fullScreen: () => toggleFullScreen(this.#host),
  };

  #host: ReactiveElement;
  #session: AnySession<Game>;
  #facts: GameFacts<Game, Key>;
  #look: Look<Key>;
  #announcer: Announcer<Key>;
  #dialogs: Dialogs;
  #scores: ScoreList;
  #daily: DailyNews;
  #sharing: Sharing<Game, Key>;
  #isInSight = true;
  #hadFocus = false;
  #connection?: AbortController;

  constructor(
    host: ReactiveElement,
    session: AnySession<Game>,
    facts: GameFacts<Game, Key>,
    { look, announcer, dialogs, scores, sharing }: Sources<Game, Key>,
  ) {
    this.#host = host;
    this.#session = session;
    this.#facts = facts;
    this.#look = look;
    this.#announcer = announcer;
    this.#dialogs = dialogs;
    this.#scores = scores;
    this.#sharing = sharing;
    this.#daily = new DailyNews(host, session, dialogs);
    followRace(host, session, look, announcer, dialogs);
    new PressGuard(host);
    host.addController(this);
    session.subscribe((event) => {
      if (event.type === 'begin' || event.type === 'move') this.#clear();
      if (event.type === 'error' && event.error instanceof Refusal) this.#refuse(event.error);
    });
  }

  /** Whether the status line is there, with room for the board's name. */
  get showsName(): boolean {
    return this.#showsStatus && !this.#look.fit.isTiny;
  }

  get isCovered(): boolean {
    return !!this.#dialogs.modal || !this.#isInSight;
  }

  /** Behind a dialog the offer is out of reach, and Scores makes its own. */
  get undoText(): string | undefined {
    const offer = this.#session.undoOffer;
    const isOffered = offer && !this.#dialogs.modal && this.#look.shows('undo');
    return isOffered ? this.#look.t(UNDO_TEXTS[offer]) : undefined;
  }

  get controlState(): SharedControlState {
    const { game, paused, undoOffer } = this.#session;
    return {
      status: game.status,
      paused,
      undoOffer,
      sound: this.#look.hasSound,
      daily: this.#daily.calendar,
    };
  }

  get hasEndDialog(): boolean {
    return !!this.#dialogs.end && this.#look.shows('result') && !this.#look.isReadOnly();
  }

  /** What the events of the shared dialogs do. */
  get intents(): Listeners {
    return {
      ...this.#scores.intents,
      ...dialogIntents(this.#session, this.#look, this.#announcer, this.#dialogs),
      'daily-share': (outcome: Outcome) =>
        this.#sharing.shareDay(this.#session, outcome, this.#daily.calendar?.streak),
      'cover-resume': () => this.#look.isReadOnly() || this.setPaused(false),
    };
  }

  hostConnected(): void {
    this.#see(true);
    const { signal } = (this.#connection = new AbortController());
    const listeners = {
      'frame-fit': (fit: Fit) => {
        this.#look.fit = fit;
        this.#host.requestUpdate();
      },
      'frame-sight': (isInSight: boolean) => this.#see(isInSight),
      'board-say': (text: string) => this.#announcer.say(text),
    };
    listen(this.#host.renderRoot, listeners, signal);
    // The first use of a format loads the browser's data for it, which would stall a dialog.
    whenIdle(() => this.#look.t.percent(0), signal);
    whenIdle(() => this.#look.t.date(0), signal);
  }

  hostDisconnected(): void {
    this.#connection!.abort();
    this.#see(false);
  }

  hostUpdate(): void {
    this.#hadFocus = hasFocus(this.#host);
  }

  /** When a drawing removes what had the focus, such as a dialog, the focus goes to the board. */
  hostUpdated(): void {
    if (this.#hadFocus && !hasFocus(this.#host)) this.#host.focus();
  }

  /** Says which board is on show, if the player is there to hear it. */
  introduce(): void {
    if (!hasFocus(this.#host)) return;
    const tip = raceTip(this.#look.t, this.#session);
    this.#announcer.say([this.#title, tip, this.undoText].filter(Boolean).join(' '));
  }

  setPaused(paused: boolean): void {
    const before = this.#session.paused;
    this.#session.setPaused(paused);
    if (this.#session.paused === before) return;
    this.#announcer.clear();
    this.#announcer.say(paused ? this.#look.t('paused') : this.#title);
  }

  /** The game has just ended. `loss` is said in place of “You lost”. */
  conclude(loss?: string): void {
    const { game, isRecord, racing } = this.#session;
    const { t } = this.#look;
    const won = game.status === 'won';
    this.#announcer.sound(won ? 'won' : 'lost');
    this.#dialogs.showEnd(true);
    if (racing.isRace) this.#announcer.say(`${raceHeading(t, racing)}.`);
    this.#announcer.say((!won && loss) || endingText(t, game, isRecord, racing.isRace));
  }

  /** Has S, on the board, read out the status line and the race. Gives the board's `keydown` listener. */
  statusKey(readings: Reading[], isReplay?: boolean): (event: KeyboardEvent) => void {
    return (event) => {
      if (plainKey(event) !== 's' || !this.#look.shows('status')) return;
      takeKey(event);
      const lanes = isReplay ? [] : lanesOf(this.#look.t, this.#session);
      if (!event.repeat) this.#announcer.say(statusText(readings, lanes));
    };
  }

  render(view: GameView): TemplateResult {
    const look = this.#look;
    const announcer = this.#announcer;
    const dialogs = this.#dialogs;
    const session = this.#session;
    const facts = this.#facts;
    const { prefix, backdrop } = facts;
    const { t, theme, fit } = look;
    const { toolbar, tools, replay, controls, readings, picker, shape } = view;
    const { undoText } = this;
    const subject = { look, facts, session, dialogs, daily: this.#daily };
    const isTight = fit.arrangement === 'tight';
    // A thin status has no line for the kind of game.
    const tip =
      [!replay && raceTip(t, session), view.tip].filter(Boolean).join(' · ') ||
      (isTight ? subtitleIn(readings) : '');
    const undo = undoText && !replay ? [controls.takeBack] : [];
    const offer = announcer.offer ? controls[announcer.offer] : undo[0];
    const hasEndDialog = this.hasEndDialog && !replay;
    const lanes = look.shows('status') && !replay && !hasEndDialog ? lanesOf(t, session) : [];
    const coversFoot = hasEndDialog && !fit.hasPanel;
    const escape = view.escape ?? (hasEndDialog ? CLOSE_RESULT : []);
    const shortcuts = [toolbar, tools, undo, escape].flat();
    const shownTools = look.shows('tools') ? tools : [];
    const usual = placesOf(toolbar, shownTools, fit, !replay);
    // What the result covers is in the menu meanwhile.
    const places = coversFoot ? placesOf(toolbar, shownTools, fit, false) : usual;
    const bars = this.#bars(view, usual);
    const hasMessages = look.shows('messages');
    const pieces = [
      bars.toolbar &&
        piece<Toolbar>(
          `${prefix}-toolbar`,
          { slot: 'toolbar', part: 'toolbar', hidden: coversFoot && isTight, t, places },
          html`<slot name="links"></slot>`,
        ),
      piece<StatusLine>(
        `${prefix}-status`,
        {
          slot: 'status',
          part: 'status',
          hidden: !(replay ? bars.status : this.#showsStatus),
          fit,
          readings,
          picker,
          hasSegments: theme === 'classic',
        },
        view.face,
      ),
      lanes[0] &&
        piece<RaceView>(`${prefix}-race`, {
          slot: fit.hasPanel ? 'end' : 'race',
          part: 'race',
          lanes,
        }),
      view.pieces,
      session.paused && !replay && piece<PauseCover>(`${prefix}-pause-cover`, { slot: 'board', t }),
      hasEndDialog && renderEnd(subject, view, undoText, offer),
      piece<Notice>(`${prefix}-notice`, {
        slot: 'notice',
        tip: hasMessages ? tip : '',
        news: hasMessages ? announcer.shown : '',
        offer: hasMessages && !hasEndDialog ? offer : undefined,
        line: this.#hasResultLine && !hasEndDialog && view.resultLine?.(this.#daily.endingText(t)),
        spoken: announcer.spoken,
        silent: !bars.notice,
      }),
      replay?.bar ??
        piece<ToolRow>(`${prefix}-tool-row`, {
          slot: 'tools',
          hidden: !bars.tools || coversFoot,
          fit,
          controls: places.row,
        }),
      renderModal(subject, view),
      renderScores(subject, this.#scores, view),
      piece<HiddenButtons>(`${prefix}-hidden-buttons`, {
        isInSight: this.#isInSight,
        blocked: !!dialogs.modal,
        controls: view.hiddenButtons,
      }),
    ];
    const dir = t.direction === 'rtl' ? 'rtl' : '';
    return piece<Frame>(
      `${prefix}-frame`,
      { lang: t.language, dir, theme, backdrop, shape, bars, shortcuts, hasEndDialog },
      pieces.map((each) => each || nothing),
    );
  }

  get #keepsRoomForLine(): boolean {
    return this.#dialogs.holdsEndBack() && this.#look.shows('result');
  }

  get #hasResultLine(): boolean {
    return this.#keepsRoomForLine && this.#session.game.isFinal;
  }

  /** Where the status shares its row with the notice, the result line needs all of that. */
  get #showsStatus(): boolean {
    const isTaken =
      this.#hasResultLine && !this.hasEndDialog && this.#look.fit.arrangement === 'tight';
    return this.#look.shows('status') && !isTaken;
  }

  get #title(): string {
    return this.#facts.nameBoard(this.#look.t, this.#session.game.setup);
  }

  /** A modal dialog or a full screen that cannot be seen would lock the whole page. */
  #see(isInSight: boolean): void {
    this.#isInSight = isInSight;
    this.#host.requestUpdate();
    if (isInSight) return;
    this.#dialogs.close();
    leaveFullScreen(this.#host);
  }

  /** A game that comes back at its end, or at a dead end, comes with its result. */
  #clear(): void {
    const { game } = this.#session;
    this.#announcer.clear();
    this.#dialogs.showEnd(isOver(game.status) && !game.isUnrated);
  }

  #zoomBy(factor: number): void {
    type Board = Element & { zoomBy(factor: number): void };
    this.#host.renderRoot.querySelector<Board>('[part=board]')!.zoomBy(factor);
  }

  #refuse(refusal: Refusal): void {
    this.#announcer.show((t) => t.refusal(refusal), this.#facts.remedies?.[refusal.key]);
  }

  #bars({ replay, readings }: GameView, { pinned, menu, small, row }: Places): Bars {
    const look = this.#look;
    return {
      toolbar: pinned.length + menu.length + small.length > 0,
      status: look.shows('status') && (look.theme === 'classic' ? 'tall' : true),
      kind: look.shows('status') && !!subtitleIn(readings),
      notice: this.#keepsRoomForLine ? 'tall' : look.shows('messages'),
      tools: row.length > 0,
      result: look.shows('messages') || (look.shows('result') && !look.isReadOnly()),
      ...replay?.bars,
    };
  }
}
