import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A button beside a message. */
export interface Offer<Command extends string = string> {
  name: Command;
  label: string;
}

/** Holds what the notice shows and what the live region says. */
export class Announcer<Command extends string = string> implements ReactiveController {
  #host: ReactiveControllerHost;
  #shown = '';
  #spoken = '';
  #offer?: Offer<Command>;
  #isFresh = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get shown(): string {
    return this.#shown;
  }

  get spoken(): string {
    return this.#spoken;
  }

  get offer(): Offer<Command> | undefined {
    return this.#offer;
  }

  hostUpdated(): void {
    this.#isFresh = false;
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
  show(text: string, spoken = text, offer?: Offer<Command>): void {
    this.#shown = text;
    this.#offer = offer;
    this.say(spoken);
  }

  clear(): void {
    this.#shown = '';
    this.#offer = undefined;
    this.#host.requestUpdate();
  }
}
