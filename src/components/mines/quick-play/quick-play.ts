import type { ReactiveController, ReactiveElement } from 'lit';
import type { Square } from '../../../model/board/grid.js';
import type { Level } from '../../../model/board/levels.js';
import { NextGameGuard, type Presser } from '../../../model/mines/next-game-guard.js';
import { preferencesIn } from '../../../model/mines/preferences.js';
import type { MinesSession } from '../../../model/mines/session.js';
import { tell } from '../../dom/events.js';
import { hasFocus } from '../../dom/focus.js';
import { plainKey, takeKey } from '../../dom/grid-keys.js';
import type { Dialogs } from '../../shell/dialogs.js';
import type { Look } from '../../shell/look.js';
import type { Cursor } from '../board/cursor.js';
import type { MinesKey } from '../types.js';
import type { LastInput } from '../play/last-input.js';
import { PointerAim } from './pointer-aim.js';

const HOSTS_ENDING = ':scope > :is([slot=won], [slot=lost])';
const LEVEL_KEYS: Record<string, Level> = { 1: 'beginner', 2: 'intermediate', 3: 'expert' };

/** Says whether Quick play is in force, and hears its keys and presses before the board does. */
export class QuickPlay implements ReactiveController {
  #host: ReactiveElement;
  #session: MinesSession;
  #look: Look<MinesKey>;
  #dialogs: Dialogs;
  #cursor: Cursor;
  #aim: PointerAim;
  #guard = new NextGameGuard();
  /** When the latest press landed, if that was on a finished board and was meant for it. */
  #askedAt?: number;
  #startedOn?: Square;
  /** The focus is where a click has left it, and not where the player has steered it. */
  #wasClicked = false;

  constructor(
    host: ReactiveElement,
    session: MinesSession,
    look: Look<MinesKey>,
    dialogs: Dialogs,
    cursor: Cursor,
  ) {
    this.#host = host;
    this.#session = session;
    this.#look = look;
    this.#dialogs = dialogs;
    this.#cursor = cursor;
    this.#aim = new PointerAim(host);
    host.addController(this);
    new MutationObserver(() => host.requestUpdate()).observe(host, {
      childList: true,
      subtree: true,
      attributeFilter: ['slot'],
    });
    session.subscribe(({ type }) => {
      if (type !== 'end' && type !== 'begin') return;
      this.#askedAt = undefined;
      // Events are stamped by the window that the host is in now.
      const { performance } = host.ownerDocument.defaultView ?? window;
      if (session.game.isFinal) this.#guard.end(performance.now());
    });
  }

  /** It would pass over a host's own ending, and deal games that the host has not allowed. */
  get isOffered(): boolean {
    return this.#look.shows('new') && !this.#host.querySelector(HOSTS_ENDING);
  }

  get isOn(): boolean {
    return preferencesIn(this.#session.settings.values).quickPlay && this.isOffered;
  }

  get picksLevels(): boolean {
    return this.#look.shows('settings');
  }

  /** The key of the tip on how to dig and flag. */
  tip(usual: LastInput['tip']): LastInput['tip'] | 'tipQuick' {
    return this.isOn && usual !== 'tipTouch' && !this.#aim.isParked ? 'tipQuick' : usual;
  }

  /** The root is the host's own, so its listeners go with it. None is added twice. */
  hostConnected(): void {
    const root = this.#host.renderRoot;
    root.addEventListener('keydown', this.#onKey as EventListener, true);
    root.addEventListener('pointerdown', this.#onDown as EventListener, true);
    root.addEventListener('board-gesture', this.#onGesture, true);
    root.addEventListener('dialog-close', this.#onDialogClose, true);
    root.addEventListener('click', this.#onClick as EventListener, true);
  }

  get #isActive(): boolean {
    return this.isOn && !this.#cursor.board.view?.isReplay;
  }

  #onKey = (event: KeyboardEvent): void => {
    const key = event.isComposing ? '' : plainKey(event);
    if (!this.#isActive) return;
    const isHosts = this.#host.contains(event.target as Node);
    const isInDialog = event.composedPath().some((node) => (node as Node).nodeName === 'DIALOG');
    if (isHosts || isInDialog) return;
    const { board } = this.#cursor;
    const isOver = this.#session.game.isFinal;
    if (key === ' ' && isOver && this.#wasClicked) board.focus();
    if (/^(tab|arrow)/.test(key)) this.#wasClicked = false;
    if (key === ' ' && hasFocus(board)) this.#onSpace(event);
    else if (key === 'd' || key === 'f')
      this.#playUnderPointer(event, key === 'd' ? 'open' : 'flag');
    else if (LEVEL_KEYS[key] && this.picksLevels) this.#pickLevel(event, LEVEL_KEYS[key]);
  };

  #pickLevel(event: KeyboardEvent, level: Level): void {
    takeKey(event);
    if (!event.repeat) tell(this.#cursor.board, 'level-pick', level);
  }

  #playUnderPointer(event: KeyboardEvent, kind: 'open' | 'flag'): void {
    const { board } = this.#cursor;
    const { point, isParked } = this.#aim;
    // F is also a key of the cursor, and stays with a player who steers that.
    if (!point || (isParked && kind === 'flag')) return;
    const square = board.squareUnder(point);
    if (square === undefined) return;
    takeKey(event);
    if (!event.repeat) board.playAt(kind, square);
  }

  #onSpace(event: KeyboardEvent): void {
    const { repeat, timeStamp } = event;
    const { isFinal } = this.#session.game;
    const isMeant = !repeat && this.#guard.press('space', timeStamp);
    if (isFinal || this.#guard.isEcho('space', timeStamp)) takeKey(event);
    if (isFinal && isMeant) this.#startNext('space', timeStamp);
  }

  #onDown = (event: PointerEvent): void => {
    const { board } = this.#cursor;
    if (event.target !== board || !this.#isActive) return;
    const isMeant = this.#guard.press('pointer', event.timeStamp);
    // A finger that lands beside another is the second thumb, or half of a pinch.
    const asks = isMeant && event.isPrimary && this.#session.game.isFinal;
    this.#askedAt = asks ? event.timeStamp : undefined;
    const isEcho = this.#guard.isEcho('pointer', event.timeStamp);
    if (isEcho && board.squareUnder(event) === this.#startedOn) event.stopPropagation();
  };

  /** Not when the press lands, because it may yet pan the board. */
  #onGesture = (): void => {
    if (this.#askedAt === undefined || !this.#isActive) return;
    this.#startedOn = this.#cursor.board.cursor;
    this.#startNext('pointer', this.#askedAt);
  };

  #onClick = ({ detail }: MouseEvent): void => void (this.#wasClicked = !!detail);

  /** Otherwise Space would press the button that opened the dialog. */
  #onDialogClose = (): void => {
    if (this.#isActive && this.#session.game.isFinal) this.#dialogs.focusBoard();
  };

  #startNext(by: Presser, at: number): void {
    this.#guard.start(by, at);
    // A button that is still down belongs to the game that has ended.
    this.#cursor.board.callOffPresses();
    tell(this.#cursor.board, 'game-command', 'new');
  }
}
