import type { ReactiveController, ReactiveElement } from 'lit';
import type { AnySession } from '../../model/play/session.js';
import { hasFocus } from '../dom/focus.js';

/** Takes the focus from the control or dialog that has dealt a board to that board. */
export class DealFocus implements ReactiveController {
  #host: ReactiveElement;
  #hasDialog: () => boolean;
  #isDue = false;

  constructor(host: ReactiveElement, session: AnySession, hasDialog: () => boolean) {
    this.#host = host;
    this.#hasDialog = hasDialog;
    host.addController(this);
    session.subscribe(({ type }) => {
      if (type === 'begin') this.ask();
    });
  }

  ask(): void {
    this.#isDue = hasFocus(this.#host);
  }

  /** A dialog gives the focus back to what opened it, at the latest in its own update after this. */
  hostUpdated(): void {
    if (this.#isDue && !this.#hasDialog()) queueMicrotask(() => this.#host.focus());
    this.#isDue = false;
  }
}
