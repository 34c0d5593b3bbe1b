import type { ReactiveController, ReactiveElement } from 'lit';
import { nextTask } from '../dom/next-task.js';

interface Saveable {
  readonly isUnsaved: boolean;
  /** Stores what is not yet stored. */
  flush(): void;
  /** The game is on show again. */
  hold(): void;
  /** The game is no longer on show. */
  release(): void;
}

const waiting = new Set<Autosave>();

/** Stores the game just after each change is drawn, and at once when the player leaves. */
export class Autosave implements ReactiveController {
  #host: ReactiveElement;
  #game: Saveable;
  #attempt: (action: () => void) => void;

  constructor(host: ReactiveElement, game: Saveable, attempt: (action: () => void) => void) {
    this.#host = host;
    this.#game = game;
    this.#attempt = attempt;
    host.addController(this);
  }

  hostConnected(): void {
    // This element may be taking over from one that is still in the page.
    for (const other of waiting) other.#save();
    addEventListener('visibilitychange', this.#save);
    addEventListener('pagehide', this.#release);
    addEventListener('pageshow', this.#hold);
    this.#hold();
  }

  hostUpdated(): void {
    if (!this.#game.isUnsaved || waiting.has(this)) return;
    waiting.add(this);
    void nextTask().then(this.#host.isConnected ? this.#save : this.#release);
  }

  hostDisconnected(): void {
    removeEventListener('visibilitychange', this.#save);
    removeEventListener('pagehide', this.#release);
    removeEventListener('pageshow', this.#hold);
    this.#release();
  }

  #save = (): void => {
    waiting.delete(this);
    this.#attempt(() => this.#game.flush());
  };

  #hold = (): void => this.#attempt(() => this.#game.hold());

  #release = (): void => {
    waiting.delete(this);
    this.#attempt(() => this.#game.release());
  };
}
