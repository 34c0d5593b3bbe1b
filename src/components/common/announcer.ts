import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { renderButton } from './controls.js';

export interface Offer {
  label: string;
  run(): void;
}

/** The line of text under the board, and the one live region. */
export class Announcer {
  shown = '';

  #host: ReactiveControllerHost;
  #spoken = '';
  #offer?: Offer;
  #isFresh = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController({ hostUpdated: () => (this.#isFresh = false) });
  }

  /** For screen readers alone. All that is said before the next drawing is read as one. */
  say(text: string): void {
    if (this.#isFresh) this.#spoken += ` ${text}`;
    // A live region is silent unless it changes, so a repeat gets a space.
    else this.#spoken = text === this.#spoken ? `${text}\u00a0` : text;
    this.#isFresh = true;
    this.#host.requestUpdate();
  }

  /** For everyone, until the next move. */
  show(text: string, spoken = text, offer?: Offer): void {
    this.shown = text;
    this.#offer = offer;
    this.say(spoken);
  }

  clear(): void {
    this.shown = '';
    this.#offer = undefined;
  }

  /** `tip` stands in while there is nothing to show. */
  render(tip: string): TemplateResult {
    const offer = this.#offer;
    return html`<p class="notice ${this.shown && 'news'}">
        <span dir="auto">${this.shown || tip}</span>
        ${offer && renderButton(offer.label, offer.run)}
      </p>
      <div class="unseen" role="status" aria-live="polite">${this.#spoken}</div>`;
  }
}
