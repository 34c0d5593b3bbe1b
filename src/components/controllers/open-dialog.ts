import type { ReactiveControllerHost } from 'lit';

/** Knows which of a game's modal dialogs is open. There is never more than one. */
export class OpenDialog<Name extends string> {
  #host: ReactiveControllerHost;
  #name?: Name;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get name(): Name | undefined {
    return this.#name;
  }

  open(name: Name): void {
    this.#name = name;
    this.#host.requestUpdate();
  }

  close = (): void => {
    this.#name = undefined;
    this.#host.requestUpdate();
  };
}
