import type { ReactiveElement } from 'lit';
import type { Playable } from '../../model/play/playable.js';
import { hasFocus } from '../dom/focus.js';

/** How a game ended, as its end dialog tells it. */
export interface Result {
  won: boolean;
  elapsedMs: number;
  assisted: boolean;
  /** It is in no table, so there is no time to name. */
  isUnrated?: boolean;
  /** The name to offer for the time. */
  name: string;
  /** What came of saving the time, once that is done. */
  saveOutcome?: string;
}

/** Holds the latest result, and whether the end dialog shows it. */
export class Ending {
  #host: ReactiveElement;
  #isWanted: () => boolean;
  #result?: Result;
  #isShown = false;
  #takesFocus = false;

  constructor(host: ReactiveElement, isWanted: () => boolean) {
    this.#isWanted = isWanted;
    this.#host = host;
  }

  /** Present while the dialog is open. */
  get shown(): Result | undefined {
    return this.#isShown && this.#isWanted() ? this.#result : undefined;
  }

  /** The dialog takes the focus only if the game had it. */
  get takesFocus(): boolean {
    return this.#takesFocus;
  }

  /** Shows how a game has ended. `lastName` is the stored setting, unchecked. */
  begin({ status, elapsedMs, assisted, isUnrated }: Playable, lastName: unknown): void {
    const name = typeof lastName === 'string' ? lastName : '';
    this.#show({ won: status === 'won', elapsedMs, assisted, isUnrated, name });
  }

  #show(result = this.#result): void {
    this.#result = result;
    this.#isShown = true;
    this.#takesFocus = hasFocus(this.#host);
    this.#host.requestUpdate();
  }

  hide = (): void => {
    this.#isShown = false;
    this.#host.requestUpdate();
  };

  toggle(): void {
    if (this.#isShown) this.hide();
    else this.#show();
  }

  /** Without an outcome, the dialog asks for a name again. */
  noteSaved(saveOutcome?: string): void {
    this.#result &&= { ...this.#result, saveOutcome };
    this.#takesFocus = false;
    this.#host.requestUpdate();
  }
}
