import type { ReactiveController, ReactiveElement } from 'lit';
import type { Observable } from '../../model/observable.js';

/** Redraws its host whenever a part of the model changes. */
export class Subscription implements ReactiveController {
  #host: ReactiveElement;
  #sources: () => Observable[];
  #ends: (() => void)[] = [];

  /** `sources` is asked at each drawing, so it may give other ones in time. */
  constructor(host: ReactiveElement, sources: () => Observable[]) {
    this.#host = host;
    this.#sources = sources;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    this.hostDisconnected();
    if (!this.#host.isConnected) return;
    this.#ends = this.#sources().map((source) => source.subscribe(this.#redraw));
  }

  hostDisconnected(): void {
    for (const end of this.#ends.splice(0)) end();
  }

  #redraw = (): void => this.#host.requestUpdate();
}
