/*
 * What is known of a board, and the two cheap rules that add to it.
 *
 * One number: with no mine missing, its unknown neighbours are safe; with as many missing as it
 * has unknown neighbours, they are mines.
 * Two numbers: if A misses so many more mines than B that it needs every square which B does not
 * touch, those are mines; the shared squares then satisfy B, so the rest of B's are safe.
 *
 * A square's unknown neighbours are a set of bits in three rows of five. The two spare columns
 * let one shift lay the set over that of any square up to two away, and nothing wraps into it.
 * A number is looked at again only when a square next to it has changed.
 */
import type { Grid, Square } from '../board/grid.js';
import type { Work } from '../work.js';
import type { Effort } from './effort.js';
import { refuse } from './problems.js';

// What a square is known to be; 0 while it is unknown.
export const MINE = 1;
/** Safe, with its number unseen. */
export const SAFE = 2;
/** Safe, with its number in sight. */
export const OPEN = 3;

/** Counting takes memory for each square that a clue touches, so it is refused past this many. */
const MOST_TOUCHED = 100_000;

const STRIDE = 5;
const LAST_BIT = 12;
const RING = 0b00111_00101_00111;
const TOP = 0b111;
const LEFT = 0b00001_00001_00001;

/** The first rule alone, or both. */
export type Means = 'simple' | 'pair';

/** What one number, or two, prove. */
export interface Finding {
  numbers: Square[];
  mines: Square[];
  safe: Square[];
}

/** The number on the square `number` says that `squares` hold `mines` mines. */
export interface Clue {
  number: Square;
  squares: Square[];
  mines: number;
}

function countBits(bits: number): number {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

export class Knowledge {
  readonly known: Uint8Array;
  /** Numbers at which the rules failed. Some may have been solved since. */
  readonly stuck: Square[] = [];
  unknownLeft: number;

  /** Each square's number, less the known mines around it. No rule reads it before it is open. */
  #missing: Int8Array;
  #neighbours: Uint16Array;
  #unknownAround: Uint16Array;
  /** From a bit of a set to the distance between flat indexes. */
  #offsets: number[] = [];
  /** The numbers that wait for the first rule and for the second. */
  #waiting: Square[][] = [[], []];
  /** Bit n is set while the square is in `#waiting[n]`. */
  #listed: Uint8Array;

  constructor(
    readonly grid: Grid,
    /** NaN where the total is not known. */
    public minesLeft: number,
    readonly effort: Effort,
  ) {
    const { columns, squares } = grid;
    const neighbours = new Uint16Array(squares).fill(RING);
    for (let column = 0; column < columns; column++) {
      neighbours[column] &= ~TOP;
      neighbours[squares - 1 - column] &= ~(TOP << (2 * STRIDE));
    }
    for (let start = 0; start < squares; start += columns) {
      neighbours[start] &= ~LEFT;
      neighbours[start + columns - 1] &= ~(LEFT << 2);
    }
    for (let bit = 0; bit <= LAST_BIT; bit++) {
      this.#offsets[bit] = (Math.floor(bit / STRIDE) - 1) * columns + (bit % STRIDE) - 1;
    }
    this.#neighbours = neighbours;
    this.#unknownAround = neighbours.slice();
    this.#missing = new Int8Array(squares);
    this.#listed = new Uint8Array(squares);
    this.known = new Uint8Array(squares);
    this.unknownLeft = squares;
  }

  get hasTotal(): boolean {
    return !Number.isNaN(this.minesLeft);
  }

  /** Adds to a square's number. */
  raise(square: Square, mines: number): void {
    this.#missing[square] += mines;
    this.#list(square, 0);
  }

  /** Records what a square is. Only the first word on it counts towards its neighbours. */
  settle(square: Square, as: number): void {
    const wasKnown = this.known[square];
    this.known[square] = as;
    this.#list(square, 0);
    if (wasKnown) return;
    const mines = as === MINE ? 1 : 0;
    this.unknownLeft--;
    this.minesLeft -= mines;
    for (let bits = this.#neighbours[square]; bits; bits &= bits - 1) {
      const bit = 31 - Math.clz32(bits & -bits);
      const neighbour = square + this.#offsets[bit];
      this.#unknownAround[neighbour] &= ~(1 << (LAST_BIT - bit));
      this.raise(neighbour, -mines);
    }
  }

  /** What the number on a square still has to say, if anything. */
  clue(number: Square): Clue | undefined {
    const unknown = this.#unknownAround[number];
    const mines = this.#missing[number];
    if (this.known[number] !== OPEN || !(unknown || mines)) return;
    return { number, squares: this.#squares(number, unknown), mines };
  }

  /** The limit is for counting; the cheap rules need none. */
  *clues(mostTouched = MOST_TOUCHED): Work<Clue[]> {
    const clues: Clue[] = [];
    let touched = 0;
    for (let square = 0; square < this.known.length; square++) {
      const clue = this.clue(square);
      if (clue) clues.push(clue);
      if ((touched += clue?.squares.length ?? 0) > mostTouched)
        throw refuse('tooIntricate', {}, 'limit');
      if (this.effort.spend(clue ? 8 : 1)) yield this.effort.progress;
    }
    return clues;
  }

  /** What an open number proves by itself or, with `paired`, together with one other. */
  findings(number: Square, paired: boolean): Finding[] {
    const found: Finding[] = [];
    const unknown = this.#unknownAround[number];
    const missing = this.#missing[number];
    if (!paired) {
      if (!missing || missing === countBits(unknown)) {
        const squares = this.#squares(number, unknown);
        found.push({
          numbers: [number],
          mines: missing ? squares : [],
          safe: missing ? [] : squares,
        });
      }
      return found;
    }
    for (let down = -2; down <= 2; down++) {
      for (let across = -2; across <= 2; across++) {
        const other = number + down * this.grid.columns + across;
        if (this.known[other] !== OPEN) continue;
        const shift = down * STRIDE + across;
        const others = this.#unknownAround[other];
        const own = unknown & ~(shift < 0 ? others >> -shift : others << shift);
        const theirs = others & ~(shift < 0 ? unknown << -shift : unknown >> shift);
        if (own === unknown || !(own | theirs)) continue;
        const surplus = missing - this.#missing[other];
        const ownAreMines = surplus === countBits(own);
        if (!ownAreMines && -surplus !== countBits(theirs)) continue;
        const sides = [this.#squares(number, own), this.#squares(other, theirs)];
        const [mines, safe] = ownAreMines ? sides : sides.reverse();
        found.push({ numbers: [number, other], mines, safe });
      }
    }
    return found;
  }

  /** Applies the rules until they find no more. Safe squares become `SAFE` or, in play, `OPEN`. */
  *deduce(safeAs: number, means: Means = 'pair'): Work<void> {
    for (let steps; (steps = this.#examineNext(safeAs, means));) {
      if (this.effort.spend(steps)) yield this.effort.progress;
    }
  }

  /** Gives the steps that it took: none when no number waits. */
  #examineNext(safeAs: number, means: Means): number {
    const rule = this.#waiting[0].length || means === 'simple' ? 0 : 1;
    const number = this.#waiting[rule].pop();
    if (number === undefined) return 0;
    this.#listed[number] &= ~(1 << rule);
    if (!this.#unknownAround[number] || this.known[number] !== OPEN) return 1;
    const findings = this.findings(number, rule > 0);
    for (const { mines, safe } of findings) {
      for (const square of mines) if (!this.known[square]) this.settle(square, MINE);
      for (const square of safe) if (!this.known[square]) this.settle(square, safeAs);
    }
    if (!rule) this.#list(number, 1);
    if (rule || (means === 'simple' && !findings.length)) this.stuck.push(number);
    return rule ? 10 : 4;
  }

  #list(square: Square, rule: number): void {
    if (this.known[square] !== OPEN || !this.#unknownAround[square]) return;
    if (!(this.#listed[square] & (1 << rule))) this.#waiting[rule].push(square);
    this.#listed[square] |= 1 << rule;
  }

  #squares(centre: Square, bits: number): Square[] {
    const squares: Square[] = [];
    for (; bits; bits &= bits - 1) {
      squares.push(centre + this.#offsets[31 - Math.clz32(bits & -bits)]);
    }
    return squares;
  }
}
