import type { ReactiveController, ReactiveControllerHost } from 'lit';

interface Saveable {
  readonly isUnsaved: boolean;
  readonly isRunning: boolean;
  /** Stores what is not yet stored. */
  flush(): void;
}

/** Moves come in bursts, and none of them should wait for storage. */
const SAVE_DELAY_MS = 100;
const LEAVING_EVENTS = ['pagehide', 'visibilitychange'];

/** Stores the game soon after each change, and at once when its clock stops or the player leaves. */
export class Autosave implements ReactiveController {
  #game: Saveable;
  #timer = 0;
  #wasRunning = false;

  constructor(host: ReactiveControllerHost, game: Saveable) {
    this.#game = game;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of LEAVING_EVENTS) addEventListener(type, this.#save);
  }

  hostUpdated(): void {
    const { isUnsaved, isRunning } = this.#game;
    if (this.#wasRunning && !isRunning) this.#save();
    else if (isUnsaved) this.#timer ||= setTimeout(this.#save, SAVE_DELAY_MS);
    this.#wasRunning = isRunning;
  }

  hostDisconnected(): void {
    for (const type of LEAVING_EVENTS) removeEventListener(type, this.#save);
    this.#save();
  }

  #save = (): void => {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#game.flush();
  };
}
