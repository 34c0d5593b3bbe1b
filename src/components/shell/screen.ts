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
import { endingText } from '../../text/ending-text.js';
import { PressGuard } from './press-guard.js';
import { listen } from '../dom/events.js';
import { hasFocus } from '../dom/focus.js';
import { leaveFullScreen } from '../dom/full-screen.js';
import { whenIdle } from '../dom/next-task.js';
import { playSound, type Sound } from '../dom/sounds.js';
import type { Confetti } from '../frame/confetti.js';
import { CLOSE_RESULT, UNDO_TEXTS, type SharedControlState } from '../controls/controls.js';
import type { Bars, Fit } from '../frame/fit.js';
import { USUAL_FIT, type Frame } from '../frame/frame.js';
import type { HiddenButtons } from '../frame/hidden-buttons.js';
import type { Notice } from '../frame/notice.js';
import type { PauseCover } from '../frame/pause-cover.js';
import type { StatusLine } from '../frame/status-line.js';
import { toolsInSight, type ToolRow } from '../frame/tool-row.js';
import type { Toolbar } from '../frame/toolbar.js';
import { renderEnd, renderModal, renderScores } from './dialog-views.js';
import { piece } from './piece.js';
import { resultText } from './result-text.js';
import type { GameFacts, GameView } from './views.js';
import { Announcer } from './announcer.js';
import { DailyNews } from './daily-news.js';
import { Dialogs, type LateDialogs } from './dialogs.js';
import { Look } from './look.js';
import { Sharing } from './sharing.js';

interface Options {
  isReadOnly?(): boolean;
  /** The result is a line under the board, and its dialog waits to be asked for. */
  isQuick?(): boolean;
  dialogs?: LateDialogs;
}

/** Shows a session around its board: the frame, the notice and the dialogs that every game has. */
export class Screen<
  Game extends Playable = Playable,
  Key extends string = never,
> implements ReactiveController {
  readonly look: Look<Key>;
  readonly announcer: Announcer<Key>;
  readonly dialogs: Dialogs;
  readonly daily: DailyNews;
  readonly sharing: Sharing<Key>;

  #host: ReactiveElement;
  #session: AnySession<Game>;
  #facts: GameFacts<Game, Key>;
  #isQuick: () => boolean;
  #fit = USUAL_FIT;
  #isInSight = true;
  #hadFocus = false;
  #connection?: AbortController;

  constructor(
    host: ReactiveElement,
    session: AnySession<Game>,
    facts: GameFacts<Game, Key>,
    { isReadOnly = () => false, isQuick = () => false, dialogs }: Options = {},
  ) {
    this.#host = host;
    this.#session = session;
    this.#facts = facts;
    this.#isQuick = isQuick;
    this.look = new Look(host, session, facts.english, isReadOnly);
    this.announcer = new Announcer(host, () => this.look.t);
    this.dialogs = new Dialogs(host, session, isQuick, dialogs);
    this.daily = new DailyNews(host, session, () => this.look.shows('daily'));
    this.sharing = new Sharing(this.announcer, this.dialogs);
    new PressGuard(host);
    host.addController(this);
    session.subscribe((event) => {
      if (event.type === 'begin' || event.type === 'move') this.#clear();
      if (event.type === 'error' && event.error instanceof Refusal) this.#refuse(event.error);
    });
  }

  get fit(): Fit {
    return this.#fit;
  }

  /** Whether the status line is there, with room for the board's name. */
  get showsName(): boolean {
    const { arrangement, isSmall } = this.#fit;
    return this.#showsStatus && !(arrangement === 'side' && isSmall);
  }

  get isCovered(): boolean {
    return !!this.dialogs.modal || !this.#isInSight;
  }

  /** Behind a dialog the offer is out of reach, and Scores makes its own. */
  get undoText(): string | undefined {
    const offer = this.#session.undoOffer;
    const isOffered = offer && !this.dialogs.modal && this.look.shows('undo');
    return isOffered ? this.look.t(UNDO_TEXTS[offer]) : undefined;
  }

  get controlState(): SharedControlState {
    const { game, paused, undoOffer } = this.#session;
    return {
      status: game.status,
      paused,
      undoOffer,
      sound: this.look.hasSound,
      daily: this.daily.outlook,
    };
  }

  get hasEndDialog(): boolean {
    return !!this.dialogs.end && this.look.shows('result') && !this.look.isReadOnly();
  }

  get hasResultLine(): boolean {
    return this.#keepsRoomForLine && this.#session.game.isFinal;
  }

  hostConnected(): void {
    this.#see(true);
    const { signal } = (this.#connection = new AbortController());
    listen(this.#host.renderRoot, this.#listeners, signal);
    // The first use of a format loads the browser's data for it, which would stall a dialog.
    whenIdle(() => this.look.t.percent(0), signal);
    whenIdle(() => this.look.t.date(0), signal);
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

  nameLevel = (level: string): string => this.#facts.nameLevel(this.look.t, level);

  sound(sound: Sound): void {
    if (this.look.hasSound) playSound(sound);
  }

  /** Says which board is on show, if the player is there to hear it. */
  introduce(): void {
    if (hasFocus(this.#host)) this.announcer.say([this.#title, this.undoText].join(' ').trim());
  }

  setPaused(paused: boolean): void {
    const before = this.#session.paused;
    this.#session.setPaused(paused);
    if (this.#session.paused === before) return;
    this.announcer.clear();
    this.announcer.say(paused ? this.look.t('paused') : this.#title);
  }

  /** The game has just ended. `loss` is said in place of “You lost”. */
  conclude(loss?: string): void {
    const { game, isBest } = this.#session;
    const won = game.status === 'won';
    this.sound(won ? 'won' : 'lost');
    this.dialogs.showEnd(true);
    this.announcer.say((!won && loss) || endingText(this.look.t, game, isBest));
    const confetti = this.#host.shadowRoot?.querySelector<Confetti>(
      `${this.#facts.prefix}-confetti`,
    );
    if (won && !this.#isQuick()) confetti?.burst(isBest ? 2.5 : 1);
  }

  shareResult(url?: string): void {
    const [{ t }, { game, scores }] = [this.look, this.#session];
    const streak = game.isUnrated ? 0 : scores.standing?.statistics.streak;
    const text = resultText(t, this.#facts, game, streak);
    void this.sharing.share({ title: t(this.#facts.product), text, url });
  }

  render(view: GameView): TemplateResult {
    const { look, announcer, dialogs, fit } = this;
    const { t, theme, scheme } = look;
    const { toolbar, tools, replay, controls, readings, picker, tip } = view;
    const { prefix, backdrop } = this.#facts;
    const textToCopy = this.sharing.text;
    const subject = { t, dialogs, textToCopy, facts: this.#facts, session: this.#session };
    const undo = this.undoText && !replay ? [controls.takeBack] : [];
    const offer = announcer.offer ? controls[announcer.offer] : undo[0];
    const end = this.hasEndDialog && !replay ? view.end() : undefined;
    const shortcuts = [toolbar, tools, undo, view.escape ?? (end ? CLOSE_RESULT : [])].flat();
    const bars = this.#bars(view);
    const status = {
      fit,
      readings,
      picker,
      hidden: !(replay ? bars.status : this.#showsStatus),
      hasSegments: theme === 'classic',
    };
    const messages = look.shows('messages')
      ? { tip, news: announcer.shown, offer: end ? undefined : offer }
      : { tip: '', news: '', offer: undefined };
    const notice = {
      ...messages,
      line: view.resultLine,
      spoken: announcer.spoken,
      silent: !bars.notice,
    };
    const crowdedOut = bars.tools ? tools.slice(toolsInSight(tools, fit)) : [];
    const keys = { isInSight: this.#isInSight, blocked: !!dialogs.modal };
    const pieces = [
      bars.toolbar &&
        piece<Toolbar>(
          `${prefix}-toolbar`,
          {
            slot: 'toolbar',
            part: 'toolbar',
            t,
            fit,
            controls: [...toolbar, ...crowdedOut],
          },
          html`<slot name="links"></slot>`,
        ),
      piece<StatusLine>(
        `${prefix}-status`,
        { slot: 'status', part: 'status', ...status },
        view.face,
      ),
      view.pieces,
      this.#session.paused &&
        !replay &&
        piece<PauseCover>(`${prefix}-pause-cover`, { slot: 'board', t }),
      end &&
        renderEnd(subject, {
          ...end,
          offer: offer ?? end.offer,
          daily: this.daily.ending(t, this.nameLevel),
        }),
      piece(`${prefix}-confetti`, { slot: 'end' }),
      piece<Notice>(`${prefix}-notice`, { slot: 'notice', ...notice }),
      replay?.bar ??
        piece<ToolRow>(`${prefix}-tool-row`, {
          slot: 'tools',
          hidden: !bars.tools,
          fit,
          controls: tools,
        }),
      renderModal(subject, view),
      dialogs.areDefined && renderScores(subject, look.shows('replay'), view),
      piece<HiddenButtons>(`${prefix}-hidden-buttons`, { ...keys, controls: view.hiddenButtons }),
    ];
    const language = { lang: t.language, dir: t.direction === 'rtl' ? 'rtl' : '' };
    const frame = { ...language, theme, scheme, backdrop, bars, shortcuts, shape: view.shape };
    return piece<Frame>(
      `${prefix}-frame`,
      frame,
      pieces.map((each) => each || nothing),
    );
  }

  #listeners = {
    'frame-fit': (fit: Fit): void => {
      this.#fit = fit;
      this.#host.requestUpdate();
    },
    'frame-sight': (isInSight: boolean): void => this.#see(isInSight),
    'page-colours': (): void => this.look.followPage(),
    'board-say': (text: string): void => this.announcer.say(text),
  };

  get #keepsRoomForLine(): boolean {
    return this.#isQuick() && this.look.shows('result');
  }

  /** Where the status shares its row with the notice, the result line needs all of that. */
  get #showsStatus(): boolean {
    return this.look.shows('status') && !(this.hasResultLine && this.#fit.arrangement === 'tight');
  }

  get #title(): string {
    return this.#facts.nameBoard(this.look.t, this.#session.game);
  }

  /** A modal dialog or a full screen that cannot be seen would lock the whole page. */
  #see(isInSight: boolean): void {
    this.#isInSight = isInSight;
    this.#host.requestUpdate();
    if (isInSight) return;
    this.dialogs.close();
    leaveFullScreen(this.#host);
  }

  /** A game that comes back at its end, or at a dead end, comes with its result. */
  #clear(): void {
    const { game } = this.#session;
    this.announcer.clear();
    this.dialogs.showEnd(isOver(game.status) && !game.isUnrated);
  }

  #refuse(refusal: Refusal): void {
    this.announcer.show((t) => t.refusal(refusal), this.#facts.remedies?.[refusal.key]);
  }

  #bars({ toolbar, replay }: GameView): Bars {
    const { look } = this;
    const status = look.shows('status') && (look.theme === 'classic' ? 'tall' : true);
    const [notice, tools] = [look.shows('messages') || this.#keepsRoomForLine, look.shows('tools')];
    return { toolbar: toolbar.length > 0, status, notice, tools, ...replay?.bars };
  }
}
