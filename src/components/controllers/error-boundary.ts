import { Refusal } from '../../model/refusal.js';
import { logBug } from '../dom/bugs.js';

/** The edge of a game: bad input becomes a message, and any other exception a logged bug. */
export class ErrorBoundary {
  #host: Element;
  #onRefusal: (refusal: Refusal) => void;

  constructor(host: Element, onRefusal: (refusal: Refusal) => void) {
    this.#host = host;
    this.#onRefusal = onRefusal;
  }

  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.report(error);
    }
  }

  report = (error: unknown): void => {
    if (!(error instanceof Refusal)) return logBug(this.#host, error);
    console.warn(`<${this.#host.localName}> ${error.message}`);
    this.#onRefusal(error);
  };
}
