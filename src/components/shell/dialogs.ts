import type { ReactiveController, ReactiveElement } from 'lit';
import type { AnySession } from '../../model/play/session.js';
import { percentOf } from '../../model/play/entry.js';
import { playersName } from '../../model/play/racing.js';
import { hasFocus } from '../dom/focus.js';
import type { Result } from '../dialogs/end-dialog.js';
import type { ScoreList } from './score-list.js';

type SharedDialog =
  'select' | 'scores' | 'help' | 'about' | 'unfinished' | 'restart' | 'copy' | 'daily';
/** Each game draws these itself, if it has them. */
type OwnDialog = 'settings' | 'level' | 'layout' | 'figures';
type Dialog = SharedDialog | OwnDialog;

interface End {
  result: Result;
  takesFocus: boolean;
}

/** Knows which dialogs are open: one modal dialog at most, and the end dialog. */
export class Dialogs implements ReactiveController {
  /** The result is then a line under the board, and its dialog waits to be asked for. */
  readonly holdsEndBack: () => boolean;
  modal?: Dialog;
  /** The id of the time that Scores marks as new. */
  lastWin?: string;
  /** What the copy dialog shows. */
  textToCopy = '';

  #host: ReactiveElement;
  #session: AnySession;
  #scores: ScoreList;
  #end?: End;
  #isEndAskedFor = false;
  #isBoardDueFocus = false;

  constructor(
    host: ReactiveElement,
    session: AnySession,
    scores: ScoreList,
    holdsEndBack = (): boolean => false,
  ) {
    this.#host = host;
    this.#session = session;
    this.holdsEndBack = holdsEndBack;
    this.#scores = scores;
    host.addController(this);
    session.subscribe(({ type }) => {
      if (type === 'begin') this.focusBoard();
    });
  }

  /** The end dialog takes the focus only if the game had it. */
  get end(): End | undefined {
    return this.#isEndAskedFor || !this.holdsEndBack() ? this.#end : undefined;
  }

  /** A dialog gives the focus back to what opened it, at the latest in its own update after this. */
  hostUpdated(): void {
    if (this.#isBoardDueFocus && !this.modal && !this.end) queueMicrotask(() => this.#host.focus());
    this.#isBoardDueFocus = false;
  }

  /** Without a name, the one that is open closes. */
  open(name?: Dialog): void {
    this.modal = name;
    this.#scores.list(name === 'scores' ? this.#session.game.table : undefined);
    this.#host.requestUpdate();
  }

  close = (): void => this.open();

  /** Takes the focus from a control or a closing dialog to the board, as after each deal. */
  focusBoard(): void {
    this.#isBoardDueFocus = hasFocus(this.#host);
  }

  showEnd(isShown: boolean, isAskedFor = false): void {
    const { game, settings, id } = this.#session;
    const won = game.status === 'won';
    const result = {
      won,
      elapsedMs: game.elapsedMs,
      cleared: percentOf(game) / 100,
      name: playersName(settings.values),
    };
    if (won) this.lastWin = id;
    // One that is held back may show much later, when the player is busy elsewhere.
    const takesFocus = hasFocus(this.#host) && (isAskedFor || !this.holdsEndBack());
    this.#isEndAskedFor = isAskedFor;
    this.#end = isShown ? { result, takesFocus } : undefined;
    this.#host.requestUpdate();
  }
}
