import type { ReactiveController, ReactiveElement } from 'lit';
import { textOf } from '../../model/input.js';
import type { Session } from '../../model/play/session.js';
import { plainSlot } from '../../model/storage/plain-slot.js';
import { nextTask } from '../dom/next-task.js';
import { positionOf } from '../dom/page-position.js';

/** A router may add the new page before it removes the old one or changes the address. */
const ROUTING_MS = 1000;

const inPage = new Set<SlotName>();
/** Missing from some browsers, and from TypeScript's DOM. */
const { navigation } = globalThis as { navigation?: EventTarget };

/** Names the save slot: by `save-key`, or else by the page's path and the host's position. */
export class SlotName implements ReactiveController {
  #host: ReactiveElement;
  #saveKey = '';
  #path = '';
  #position = '';
  #arrivedAt = 0;
  #mayHaveMovedUp = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Missing until the host is in a page. */
  get #name(): string | undefined {
    if (!this.#position) return undefined;
    return this.#saveKey ? `key ${this.#saveKey}` : plainSlot(`${this.#path} ${this.#position}`);
  }

  hostConnected(): void {
    inPage.add(this);
    this.#arrivedAt ||= performance.now();
    navigation?.addEventListener('currententrychange', this.#lookAgain);
    void nextTask().then(this.#lookAgain);
  }

  hostDisconnected(): void {
    inPage.delete(this);
    navigation?.removeEventListener('currententrychange', this.#lookAgain);
    for (const other of inPage) {
      other.#mayHaveMovedUp = true;
      void nextTask().then(other.#lookAgain);
    }
  }

  /** Takes in the `save-key` attribute, and gives the name. Once played in, a host stays put. */
  read(saveKey: unknown, use: Session['use']): string | undefined {
    this.#saveKey = textOf(saveKey).trim();
    const isNew = performance.now() - this.#arrivedAt < ROUTING_MS;
    const isRouting = (use !== 'taken' && isNew) || (use === 'blank' && this.#mayHaveMovedUp);
    if (this.#host.isConnected && (!this.#position || isRouting)) {
      if (!this.#position || this.#mayHaveMovedUp) this.#position = this.#freePosition();
      this.#path = location.pathname;
    }
    this.#mayHaveMovedUp = false;
    return this.#name;
  }

  /** The name at today's address, for a host that has stayed while that changed. */
  follow(): string | undefined {
    if (this.#host.isConnected) this.#path = location.pathname;
    return this.#name;
  }

  /** An element that was added in front of another finds its order in use. One `id` is one game. */
  #freePosition(): string {
    let position = positionOf(this.#host);
    const isTaken = (other: SlotName): boolean =>
      other !== this &&
      other.#host.localName === this.#host.localName &&
      other.#position === position;
    while (!this.#host.id && [...inPage].some(isTaken)) position += '+';
    return position;
  }

  #lookAgain = (): void => {
    if (this.#mayHaveMovedUp || this.#path !== location.pathname) this.#host.requestUpdate();
  };
}
