import type { ReactiveController, ReactiveElement } from 'lit';
import { hasFocus } from '../dom/focus.js';

/** When a drawing removes what had the focus, such as a dialog, the focus goes to the board. */
export class FocusKeeper implements ReactiveController {
  #host: ReactiveElement;
  #board: () => HTMLElement;
  #hadFocus = false;

  constructor(host: ReactiveElement, board: () => HTMLElement) {
    this.#host = host;
    this.#board = board;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#hadFocus = hasFocus(this.#host);
  }

  hostUpdated(): void {
    if (this.#hadFocus && !hasFocus(this.#host)) this.#board().focus();
  }
}
