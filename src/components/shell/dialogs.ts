import type { ReactiveElement } from 'lit';
import type { AnySession } from '../../model/play/session.js';
import { hasFocus } from '../dom/focus.js';
import type { Result } from '../dialogs/end-dialog.js';
import { DealFocus } from './deal-focus.js';
import { ScoreList } from './score-list.js';

type SharedDialog = 'select' | 'scores' | 'help' | 'about' | 'unfinished' | 'restart' | 'copy';
/** Each game draws these itself, if it has them. */
type OwnDialog = 'settings' | 'level' | 'layout' | 'daily' | 'figures';
type Dialog = SharedDialog | OwnDialog;

/** For a game whose modal dialogs are defined later than itself. */
export interface LateDialogs {
  areDefined(): boolean;
  /** Calls `open` once they are defined, and never if they cannot be fetched. */
  need(open: () => void): void;
}

const DEFINED: LateDialogs = { areDefined: () => true, need: (open) => open() };

interface End {
  result: Result;
  takesFocus: boolean;
}

/** Knows which dialogs are open: one modal dialog at most, and the end dialog. */
export class Dialogs {
  readonly scores: ScoreList;

  #host: ReactiveElement;
  #session: AnySession;
  #late: LateDialogs;
  #dealFocus: DealFocus;
  #wanted?: Dialog;
  #modal?: Dialog;
  #holdsEndBack: () => boolean;
  #end?: End;
  #isEndAskedFor = false;
  #lastWin?: string;

  /** While `holdsEndBack`, the end dialog shows only if the player asks for it. */
  constructor(
    host: ReactiveElement,
    session: AnySession,
    holdsEndBack: () => boolean,
    late = DEFINED,
  ) {
    this.#host = host;
    this.#session = session;
    this.#holdsEndBack = holdsEndBack;
    this.#late = late;
    this.scores = new ScoreList(host, session);
    this.#dealFocus = new DealFocus(host, session, () => !!(this.#modal ?? this.end));
    // A dialog that is slow to come must not spring up in front of a player who has gone on.
    session.subscribe(({ type }) => {
      if (type === 'move') this.#wanted = undefined;
    });
  }

  get areDefined(): boolean {
    return this.#late.areDefined();
  }

  get modal(): Dialog | undefined {
    return this.#modal;
  }

  /** The end dialog takes the focus only if the game had it. */
  get end(): End | undefined {
    return this.#isEndAskedFor || !this.#holdsEndBack() ? this.#end : undefined;
  }

  /** The id of the time that Scores marks as new. */
  get lastWin(): string | undefined {
    return this.#lastWin;
  }

  open(name: Dialog): void {
    this.#wanted = name;
    this.#late.need(() => this.#wanted === name && this.#show(name));
  }

  close = (): void => {
    this.#wanted = undefined;
    this.#show();
  };

  /** From a dialog that is closing, the focus goes to the board, as it does after a deal. */
  focusBoard(): void {
    this.#dealFocus.ask();
  }

  showEnd(isShown: boolean, isAskedFor = false): void {
    const { game, settings, id } = this.#session;
    const { name } = settings.values;
    const { elapsedMs, assisted } = game;
    const won = game.status === 'won';
    const result = { won, elapsedMs, assisted, name: typeof name === 'string' ? name : '' };
    if (won) this.#lastWin = id;
    // One that is held back may show much later, when the player is busy elsewhere.
    const takesFocus = hasFocus(this.#host) && (isAskedFor || !this.#holdsEndBack());
    this.#isEndAskedFor = isAskedFor;
    this.#end = isShown ? { result, takesFocus } : undefined;
    this.#host.requestUpdate();
  }

  #show(name?: Dialog): void {
    this.#modal = name;
    if (name === 'scores') this.#session.settleRecords();
    this.scores.list(name === 'scores' ? this.#session.game.table : undefined);
    this.#host.requestUpdate();
  }
}
