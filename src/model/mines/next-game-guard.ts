/** A player has seen the end of a game by now. */
const NOTICING_MS = 500;
/** Presses that follow each other this closely are one run. */
const RUN_MS = 300;
/** A run that goes on for so long is impatience, and no longer play. */
const LONGEST_RUN_MS = 2000;

export type Presser = 'pointer' | 'space';

/**
 * Tells a press that asks for the next game from one that was on its way when the last game ended,
 * or when the next began. Times are in milliseconds, all of one clock.
 */
export class NextGameGuard {
  #endedAt = -Infinity;
  #pressedAt = { pointer: -Infinity, space: -Infinity };
  #wasPlayedBySpace = false;
  #start?: { by: Presser; at: number };

  end(at: number): void {
    this.#endedAt = at;
    const { space } = this.#pressedAt;
    this.#wasPlayedBySpace = at - space < NOTICING_MS && space !== this.#start?.at;
  }

  /** Takes note of every press, in play too. Gives whether it would be meant for a finished board. */
  press(by: Presser, at: number): boolean {
    const sinceEnd = at - this.#endedAt;
    const sinceLast = at - this.#pressedAt[by];
    this.#pressedAt[by] = at;
    // A hand that was not playing with Space has nothing on its way there.
    const wait = by === 'pointer' || this.#wasPlayedBySpace ? NOTICING_MS : 0;
    return sinceEnd >= LONGEST_RUN_MS || (sinceEnd >= wait && sinceLast >= RUN_MS);
  }

  /** A press has started the next game. */
  start(by: Presser, at: number): void {
    this.#start = { by, at };
  }

  /** Whether a press is the second half of the one that started the game. */
  isEcho(by: Presser, at: number): boolean {
    return this.#start?.by === by && at - this.#start.at < RUN_MS;
  }
}
