import type { Grid, Square } from '../board/grid.js';
import type { Action, ActionKind } from '../board/action.js';
import { STEPS_PER_SQUARE, type Pointer, type PointerSample } from './recording.js';

type Place = Pick<Pointer, 'x' | 'y'>;

/** On reaching this many, every second move is dropped, and later ones are taken half as often. */
export const MOST_MOVES = 20_000;
/** Later presses without effect are not kept. */
export const MOST_WASTED_PRESSES = 10_000;

const FIRST_MOVE_GAP_MS = 8;
const BUTTONS: Record<ActionKind, number> = { reveal: 1, flag: 2, chord: 4 };
const LAST_STEP = 1 - 1 / STEPS_PER_SQUARE;

const isSamePlace = (one: Place, other: Place): boolean => one.x === other.x && one.y === other.y;

/**
 * Keeps the pointer's path through one game. Whatever made a click, it is kept as the plain press
 * that does the same in any program: left digs and middle chords on release, and right flags at once.
 */
export class TrailRecorder {
  readonly samples: PointerSample[] = [];
  /** Whether any click came where a pointer was. */
  hasPointer = false;

  #grid: Grid;
  #pointer?: Pointer;
  /** Where a button went down that has made no click yet. */
  #press?: PointerSample;
  /** The latest sample, if it is only a move. */
  #lastMove?: PointerSample;
  #flagPresses = new Map<Square, PointerSample>();
  #moves = 0;
  #moveGapMs = FIRST_MOVE_GAP_MS;
  #wastedPresses = 0;

  /** Of the actions that it did not see, it knows only the squares. */
  constructor(grid: Grid, actions: readonly Action[]) {
    this.#grid = grid;
    for (const action of actions) this.add(action);
  }

  follow({ x, y, buttons }: Pointer, ms: number): void {
    const step = (at: number): number => Math.floor(at * STEPS_PER_SQUARE) / STEPS_PER_SQUARE;
    const before = this.#pointer;
    const pointer = { x: step(x), y: step(y), buttons };
    this.#pointer = pointer;
    if (buttons === (before?.buttons ?? 0)) {
      if (!buttons) this.#press = undefined;
      if (!before || !isSamePlace(before, pointer)) this.#move(pointer, ms);
      return;
    }
    this.#releaseFlag(pointer, ms);
    if (buttons & ~(before?.buttons ?? 0)) this.#press = this.#addMove(pointer, ms, 0);
    else if (this.#press && this.#isOffBoard(pointer) && this.#takesWasted())
      this.#pressAndRelease('reveal', pointer, ms);
  }

  /** A click that changed the board. */
  add({ kind, square, at }: Action): void {
    const place = this.#placeIn(square);
    if (kind !== 'flag') return this.#pressAndRelease(kind, place, at);
    this.#flagPresses.set(square, this.#pressFlag(place, at));
  }

  addWasted({ kind, square, at }: Action, clearsQuestion = false): void {
    if (!this.#takesWasted()) return;
    const earlier = this.#flagPresses.get(square);
    if (clearsQuestion && earlier) earlier.code = 'rq';
    if (kind === 'flag') this.#pressFlag(this.#placeIn(square), at);
    else this.#pressAndRelease(kind, this.#placeIn(square), at);
  }

  #takesWasted(): boolean {
    return this.#wastedPresses++ < MOST_WASTED_PRESSES;
  }

  #isOffBoard({ x, y }: Place): boolean {
    return x < 0 || y < 0 || x >= this.#grid.columns || y >= this.#grid.rows;
  }

  /** A tap may roll off its square. A click from further away is a key's or a program's. */
  #placeIn(square: Square): Place {
    const { row, column } = this.#grid.position(square);
    const middle = { x: column + 0.5, y: row + 0.5 };
    const { x = Infinity, y = Infinity } = this.#pointer ?? {};
    if (Math.abs(x - middle.x) > 1 || Math.abs(y - middle.y) > 1) {
      this.#press = this.#pointer = undefined;
      return middle;
    }
    this.hasPointer = true;
    const within = (at: number, from: number): number =>
      Math.min(Math.max(at, from), from + LAST_STEP);
    return { x: within(x, column), y: within(y, row) };
  }

  #push({ x, y }: Place, ms: number, buttons: number): PointerSample {
    const sample = { x, y, ms, buttons };
    this.samples.push(sample);
    this.#lastMove = undefined;
    return sample;
  }

  /** A move that comes too soon replaces the one before. So do all while the clock is at 0. */
  #move(place: Place, ms: number): void {
    const last = this.#lastMove;
    const before = this.samples.at(-2);
    if (last && last.ms - (before?.ms ?? 0) < this.#moveGapMs)
      Object.assign(last, { x: place.x, y: place.y, ms });
    else this.#lastMove = this.#addMove(place, ms, this.samples.at(-1)?.buttons ?? 0);
  }

  #addMove(place: Place, ms: number, buttons: number): PointerSample {
    if (++this.#moves > MOST_MOVES) this.#thin();
    return this.#push(place, ms, buttons);
  }

  #thin(): void {
    const { samples } = this;
    let kept = 0;
    let moves = 0;
    let buttons = 0;
    for (const sample of samples) {
      const isMove = sample.buttons === buttons && sample !== this.#press;
      if (!isMove || moves++ % 2) samples[kept++] = sample;
      buttons = sample.buttons;
    }
    samples.length = kept;
    this.#moves = (moves >> 1) + 2;
    this.#moveGapMs *= 2;
  }

  #pressFlag(place: Place, ms: number): PointerSample {
    this.#releaseFlag(place, ms);
    this.#press = undefined;
    const press = this.#push(place, ms, BUTTONS.flag);
    if (!this.#pointer?.buttons) this.#releaseFlag(place, ms);
    return press;
  }

  #releaseFlag(place: Place, ms: number): void {
    if (this.samples.at(-1)?.buttons) this.#push(place, ms, 0);
  }

  /** Only its release shows what a press was for. */
  #pressAndRelease(kind: ActionKind, place: Place, ms: number): void {
    const { samples } = this;
    this.#releaseFlag(place, ms);
    const from = samples.lastIndexOf(this.#press ?? this.#push(place, ms, 0));
    for (const sample of samples.slice(from)) sample.buttons = BUTTONS[kind];
    this.#press = undefined;
    this.#push(place, ms, 0);
  }
}
