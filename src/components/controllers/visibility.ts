import type { ReactiveController, ReactiveElement } from 'lit';

/** Knows whether the game is laid out in its page, and not in a closed or hidden part of it. */
export class Visibility implements ReactiveController {
  #host: ReactiveElement;
  #onHidden: () => void;
  #inSight = true;
  #look = ([{ target }]: { target: Element }[]): void => this.#set(target.checkVisibility());
  // A closed <details> changes no size, and what is scrolled away intersects nothing.
  #observers = [new ResizeObserver(this.#look), new IntersectionObserver(this.#look)];

  constructor(host: ReactiveElement, onHidden: () => void) {
    this.#host = host;
    this.#onHidden = onHidden;
    host.addController(this);
  }

  get inSight(): boolean {
    return this.#inSight;
  }

  hostConnected(): void {
    this.#set(true);
  }

  hostUpdated(): void {
    // Not the host, which has no size of its own if the page has made it inline.
    const frame = this.#host.renderRoot.firstElementChild!;
    if (this.#host.isConnected) for (const observer of this.#observers) observer.observe(frame);
  }

  hostDisconnected(): void {
    for (const observer of this.#observers) observer.disconnect();
    this.#set(false);
  }

  #set(inSight: boolean): void {
    if (inSight === this.#inSight) return;
    this.#inSight = inSight;
    if (!inSight) this.#onHidden();
    this.#host.requestUpdate();
  }
}
