import type { ReactiveController, ReactiveElement } from 'lit';

interface Timed {
  readonly status: string;
  readonly elapsedMs: number;
  pause(): void;
  resume(): void;
}

/** A visible page ticks each second, so a longer silence means that the machine slept. */
const LONGEST_SILENCE_MS = 5000;

/** Gives a game its time, stops it while the player cannot play, and redraws on each second. */
export class Clock implements ReactiveController {
  #host: ReactiveElement;
  #game: () => Timed | undefined;
  #isHeld: () => boolean;
  #isOff: () => boolean;
  #timer = 0;
  #lastRead = 0;
  #slept = 0;

  /** While it `isOff`, a game takes moves but no time passes. */
  constructor(
    host: ReactiveElement,
    game: () => Timed | undefined,
    isHeld: () => boolean,
    isOff = (): boolean => false,
  ) {
    this.#isOff = isOff;
    this.#host = host;
    this.#game = game;
    this.#isHeld = isHeld;
    host.addController(this);
  }

  /** Monotonic, and without the time spent asleep. */
  now = (): number => {
    const time = performance.now();
    const silence = time - this.#lastRead;
    if (silence > LONGEST_SILENCE_MS || this.#isOff()) this.#slept += silence;
    this.#lastRead = time;
    return time - this.#slept;
  };

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#follow);
    this.sync();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#follow);
    this.sync();
  }

  hostUpdate(): void {
    this.sync();
  }

  /** Pauses or resumes the game to match the page, and ticks only while it runs. */
  sync(): void {
    const game = this.#game();
    if (!game) return;
    const { status } = game;
    const isAway = document.hidden || !this.#host.isConnected;
    if (isAway || this.#isHeld()) game.pause();
    else game.resume();
    if (game.status !== status) this.#host.requestUpdate();
    clearTimeout(this.#timer);
    if (game.status === 'playing' && !this.#isOff()) {
      this.#timer = setTimeout(this.#follow, 1000 - (game.elapsedMs % 1000));
    }
  }

  #follow = (): void => {
    this.sync();
    this.#host.requestUpdate();
  };
}
