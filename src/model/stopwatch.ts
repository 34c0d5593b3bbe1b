/** Gives milliseconds from any fixed point. */
export type Now = () => number;

/** Adds up the time for which it has run. */
export class Stopwatch {
  #now: Now;
  #banked: number;
  #since: number | null = null;

  constructor(now: Now = () => 0, elapsedMs = 0) {
    this.#now = now;
    this.#banked = elapsedMs;
  }

  get elapsedMs(): number {
    const running = this.#since === null ? 0 : Math.max(0, this.#now() - this.#since);
    return Math.round(this.#banked + running);
  }

  start(): void {
    this.#since ??= this.#now();
  }

  /** Stops, and from then on reads `elapsedMs`. */
  stop(elapsedMs = this.elapsedMs): void {
    this.#banked = elapsedMs;
    this.#since = null;
  }
}

/** A game in play reads its clock each second, so a longer silence means that the machine slept. */
const LONGEST_SILENCE_MS = 5000;

/** The time of `now`, less what passed while the machine slept or the clock `isOff`. */
export function wakingTime(now: Now, isOff: () => boolean): Now {
  let [lastRead, skipped] = [0, 0];
  return () => {
    const time = now();
    if (time - lastRead > LONGEST_SILENCE_MS || isOff()) skipped += time - lastRead;
    lastRead = time;
    return time - skipped;
  };
}
