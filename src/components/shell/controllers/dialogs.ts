import type { ReactiveElement } from 'lit';
import type { AnySession } from '../../../model/play/session.js';
import { hasFocus } from '../../dom/focus.js';
import type { Result } from '../../elements/end-dialog.js';
import { ScoreList } from './score-list.js';

type SharedDialog = 'select' | 'scores' | 'help' | 'about' | 'unfinished' | 'restart';
/** Each game draws these itself, if it has them. */
type OwnDialog = 'settings' | 'level' | 'layout' | 'copy';
type Dialog = SharedDialog | OwnDialog;

/** Knows which dialogs are open: one modal dialog at most, and the end dialog. */
export class Dialogs {
  readonly scores: ScoreList;

  #host: ReactiveElement;
  #session: AnySession;
  #modal?: Dialog;
  #end?: { result: Result; takesFocus: boolean };
  #lastWin?: string;

  constructor(host: ReactiveElement, session: AnySession) {
    this.#host = host;
    this.#session = session;
    this.scores = new ScoreList(host, session);
  }

  get modal(): Dialog | undefined {
    return this.#modal;
  }

  /** The end dialog takes the focus only if the game had it. */
  get end(): { result: Result; takesFocus: boolean } | undefined {
    return this.#end;
  }

  /** The id of the time that Scores marks as new. */
  get lastWin(): string | undefined {
    return this.#lastWin;
  }

  /** Without a name, the modal dialog closes. */
  open(name?: Dialog): void {
    this.#modal = name;
    if (name === 'scores') this.#session.settleRecords();
    this.scores.list(name === 'scores' ? this.#session.game.table : undefined);
    this.#host.requestUpdate();
  }

  close = (): void => this.open();

  showEnd(isShown: boolean): void {
    const { game, settings, id } = this.#session;
    const { name } = settings.values;
    const { elapsedMs, assisted } = game;
    const won = game.status === 'won';
    const result = { won, elapsedMs, assisted, name: typeof name === 'string' ? name : '' };
    if (won) this.#lastWin = id;
    this.#end = isShown ? { result, takesFocus: hasFocus(this.#host) } : undefined;
    this.#host.requestUpdate();
  }
}
