import type { ReactiveElement } from 'lit';
import type { AnySession } from '../../model/play/session.js';
import { percentOf } from '../../model/play/entry.js';
import { playersName } from '../../model/play/racing.js';
import { hasFocus } from '../dom/focus.js';
import type { Result } from '../dialogs/end-dialog.js';
import { DealFocus } from './deal-focus.js';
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
export class Dialogs {
  /** The result is then a line under the board, and its dialog waits to be asked for. */
  readonly holdsEndBack: () => boolean;

  #host: ReactiveElement;
  #session: AnySession;
  #scores: ScoreList;
  #dealFocus: DealFocus;
  #modal?: Dialog;
  #end?: End;
  #isEndAskedFor = false;
  #lastWin?: string;
  #textToCopy = '';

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
    this.#dealFocus = new DealFocus(host, session, () => !!(this.#modal ?? this.end));
  }

  get modal(): Dialog | undefined {
    return this.#modal;
  }

  /** The end dialog takes the focus only if the game had it. */
  get end(): End | undefined {
    return this.#isEndAskedFor || !this.holdsEndBack() ? this.#end : undefined;
  }

  /** The id of the time that Scores marks as new. */
  get lastWin(): string | undefined {
    return this.#lastWin;
  }

  get textToCopy(): string {
    return this.#textToCopy;
  }

  open(name: Dialog): void {
    this.#show(name);
  }

  /** For a player who must copy it by hand. */
  offerToCopy(text: string): void {
    this.#textToCopy = text;
    this.#show('copy');
  }

  close = (): void => this.#show();

  /** From a dialog that is closing, the focus goes to the board, as it does after a deal. */
  focusBoard(): void {
    this.#dealFocus.ask();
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
    if (won) this.#lastWin = id;
    // One that is held back may show much later, when the player is busy elsewhere.
    const takesFocus = hasFocus(this.#host) && (isAskedFor || !this.holdsEndBack());
    this.#isEndAskedFor = isAskedFor;
    this.#end = isShown ? { result, takesFocus } : undefined;
    this.#host.requestUpdate();
  }

  #show(name?: Dialog): void {
    this.#modal = name;
    this.#scores.list(name === 'scores' ? this.#session.game.table : undefined);
    this.#host.requestUpdate();
  }
}
