import type { ReactiveController, ReactiveElement } from 'lit';

/** Redraws its host when the day may have changed, for as long as that matters to it. */
export class Midnight implements ReactiveController {
  #host: ReactiveElement;
  #matters: () => boolean;
  #timer = 0;

  constructor(host: ReactiveElement, matters: () => boolean) {
    this.#host = host;
    this.#matters = matters;
    host.addController(this);
  }

  hostUpdated(): void {
    this.hostDisconnected();
    if (!this.#host.isConnected || !this.#matters()) return;
    this.#timer = setTimeout(this.#redraw, new Date().setHours(24, 0, 0, 0) - Date.now());
    // A timer stands still while the machine sleeps.
    addEventListener('visibilitychange', this.#redraw);
    this.#host.addEventListener('pointerenter', this.#redraw);
  }

  hostDisconnected(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    removeEventListener('visibilitychange', this.#redraw);
    this.#host.removeEventListener('pointerenter', this.#redraw);
  }

  #redraw = (): void => this.#host.requestUpdate();
}
