/*
 * Number the four tiles of a kind 0 to 3: split s, from 0 to 2, gives tile i the partner
 * i XOR (s + 1). A sweep clears the board under a lenient rule: a free tile goes as soon as its
 * partner in any allowed split has come free. Real play can do no more, so a sweep that sticks rules
 * out all that is allowed. With one split for each kind, the lenient rule is the real one.
 */
import type { Pile, Place } from './pile.js';
import type { Board } from './tiles.js';

/** A bit for each of a kind's three splits. */
export type Splits = number;
export const ALL_SPLITS: Splits = 7;

/* A place's state counts the tiles that block it from each direction, a byte each, under two flags. */
const LEFT = 1;
const RIGHT = 1 << 8;
const ABOVE = 1 << 16;
const FREED = 1 << 24;
const GONE = 1 << 25;

function comesFree(state: number): boolean {
  return state < ABOVE && (!(state & (RIGHT - LEFT)) || state < RIGHT);
}

export class Sweep {
  /** The places of each kind that has four tiles left. A four's number is its index here. */
  readonly fours: Place[][];
  /** For each four, the split by which its first pair last went. */
  readonly firstUsed: Splits[];
  /** For each four, and then for all kinds that have two left. */
  readonly #allowed: Splits[];
  readonly #fourAt: number[];
  /** At 3 × place + split. */
  readonly #partners: Place[];
  /** For each place, those that it blocks: each is followed by the direction. */
  readonly #blocks: number[][];
  readonly #ends: Place[];
  readonly #start: Int32Array;
  readonly #states: Int32Array;
  readonly #saved: Int32Array;
  readonly #newlyFree: Place[] = [];
  #tileCount = 0;
  #tilesLeft = 0;

  /** `sets` holds the places of all tiles, four or two that match in each. */
  constructor(pile: Pile, board: Board, sets: Place[][]) {
    const size = board.length;
    this.#blocks = pile.spots.map(() => []);
    this.#start = new Int32Array(size);
    this.#states = new Int32Array(size);
    this.#saved = new Int32Array(size);
    const count = (place: Place, blockers: Place[], direction: number): void => {
      for (const blocker of blockers) {
        if (board[blocker] === '.') continue;
        this.#blocks[blocker].push(place, direction);
        this.#start[place] += direction;
      }
    };
    this.#ends = [];
    for (let place = 0; place < size; place++) {
      if (board[place] === '.') continue;
      this.#tileCount++;
      count(place, pile.left[place], LEFT);
      count(place, pile.right[place], RIGHT);
      count(place, pile.above[place], ABOVE);
      if (comesFree(this.#start[place])) this.#ends.push(place);
    }

    this.fours = sets.filter((places) => places.length > 2);
    this.firstUsed = this.fours.map(() => 1);
    this.#allowed = [...this.firstUsed, 1];
    this.#fourAt = Array<number>(size).fill(this.fours.length);
    this.#partners = Array<Place>(3 * size).fill(-1);
    this.fours.forEach((places, four) => places.forEach((place) => (this.#fourAt[place] = four)));
    for (const places of sets) {
      places.forEach((place, index) => {
        for (let split = 0; split < places.length - 1; split++) {
          this.#partners[3 * place + split] = places[index ^ (split + 1)];
        }
      });
    }
  }

  /** Sweeps from the start, and tells whether that clears the board. */
  clears(allowed: readonly Splits[]): boolean {
    for (let four = 0; four < allowed.length; four++) this.#allowed[four] = allowed[four];
    this.#states.set(this.#start);
    this.#tilesLeft = this.#tileCount;
    let length = 0;
    for (const end of this.#ends) {
      this.#states[end] |= FREED;
      this.#newlyFree[length++] = end;
    }
    return this.#goOn(length);
  }

  /** Allows a stuck sweep one more split and goes on, unless that would clear the board. */
  staysStuckWith(four: number, split: Splits): boolean {
    const states = this.#states;
    const tilesLeft = this.#tilesLeft;
    let length = 0;
    for (const place of this.fours[four]) {
      const partner = this.#partners[3 * place + (split >> 1)];
      if (states[place] < GONE && states[place] & states[partner] & FREED) {
        this.#newlyFree[length++] = place;
      }
    }
    this.#allowed[four] |= split;
    if (!length) return true;
    this.#saved.set(states);
    if (!this.#goOn(length)) return true;
    states.set(this.#saved);
    this.#tilesLeft = tilesLeft;
    this.#allowed[four] ^= split;
    return false;
  }

  /** With one split for each four: the lower place of each tile's pair, or −1 for no tile. */
  pairing(splits: readonly Splits[]): Place[] {
    return this.#fourAt.map((four, place) =>
      Math.min(place, this.#partners[3 * place + ((splits[four] ?? 1) >> 1)]),
    );
  }

  #goOn(length: number): boolean {
    const states = this.#states;
    const queue = this.#newlyFree;
    for (let index = 0; index < length; index++) {
      const place = queue[index];
      const four = this.#fourAt[place];
      for (let splits = this.#allowed[four]; splits; splits &= splits - 1) {
        const split = splits & -splits;
        const partner = this.#partners[3 * place + (split >> 1)];
        if (states[partner] < FREED) continue;
        if (states[place] < GONE) {
          if (states[partner] < GONE) this.firstUsed[four] = split;
          length = this.#take(place, length);
        }
        if (states[partner] < GONE) length = this.#take(partner, length);
      }
    }
    return !this.#tilesLeft;
  }

  /** Queues the tiles that come free, and returns the queue's new length. */
  #take(place: Place, length: number): number {
    const states = this.#states;
    const blocks = this.#blocks[place];
    states[place] |= GONE;
    this.#tilesLeft--;
    for (let at = 0; at < blocks.length; at += 2) {
      const other = blocks[at];
      if (!comesFree((states[other] -= blocks[at + 1]))) continue;
      states[other] |= FREED;
      this.#newlyFree[length++] = other;
    }
    return length;
  }
}
