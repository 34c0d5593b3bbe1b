import { Observable } from '../../../model/observable.js';
import { Puzzle } from '../../../model/puzzle/puzzle.js';
import type { PuzzleSetup } from '../../../model/puzzle/setup.js';
import type { Now } from '../../../model/stopwatch.js';
import { makeDrill } from './drills.js';

export const RUSH_MS = 180_000;
export const MOST_SLIPS = 3;
/** The scores at which the drills get harder. */
const MEDIUM_FROM = 5;
const HARD_FROM = 12;

/** Drills against the clock, with one try at each. It tells when a drill is decided. */
export class Rush extends Observable<'solved' | 'missed'> {
  score = 0;
  readonly missed: PuzzleSetup[] = [];
  drill!: Puzzle;

  #now: Now;
  #endsAt: number;
  #make: typeof makeDrill;
  #isDecided = true;

  constructor(now: Now, make = makeDrill) {
    super();
    this.#now = now;
    this.#endsAt = now() + RUSH_MS;
    this.#make = make;
    this.deal();
  }

  get msLeft(): number {
    return Math.max(0, this.#endsAt - this.#now());
  }

  get isOver(): boolean {
    return !this.msLeft || this.missed.length >= MOST_SLIPS;
  }

  /** The missed drills, and the one on which the time ran out. */
  get unsolved(): PuzzleSetup[] {
    return this.#isDecided ? this.missed : [...this.missed, this.drill.setup];
  }

  /** Goes on from a drill that is decided. */
  deal(): void {
    if (this.isOver || !this.#isDecided) return;
    const { score } = this;
    const difficulty = score < MEDIUM_FROM ? 'easy' : score < HARD_FROM ? 'medium' : 'hard';
    const drill = new Puzzle(this.#make(difficulty), 'one', false);
    drill.subscribe(() => drill === this.drill && this.#judge());
    this.drill = drill;
    this.#isDecided = false;
  }

  #judge(): void {
    const { slips, status } = this.drill.state;
    if (this.#isDecided || this.isOver || (!slips && status !== 'solved')) return;
    this.#isDecided = true;
    if (slips) this.missed.push(this.drill.setup);
    else this.score++;
    this.notify(slips ? 'missed' : 'solved');
  }
}
