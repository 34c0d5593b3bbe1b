import { NO_NOTES, notesWhere, withNextNote, type Note, type Notes } from '../board/notes.js';
import { wholeNumber } from '../input.js';
import type { Grid, Square } from '../board/grid.js';
import { gridOf, minesOf, withSymbols } from '../board/layout.js';
import { Observable } from '../observable.js';
import { Refusal } from '../refusal.js';
import { clashingNumbers } from '../solver/misfit.js';
import { chancesOnce, type Chances } from '../solver/probabilities.js';
import { isPastLimit } from '../solver/problems.js';
import type { Deduction } from '../solver/teaching/deduction.js';
import { teach } from '../solver/teaching/teacher.js';
import { finish, once, resultOrRefusal, type Work } from '../work.js';
import { nameSquare, refuse, type Goal, type PuzzleSetup } from './setup.js';

export interface PuzzleState {
  status: 'playing' | 'solved';
  /** A string for each row. A square that is ticked as safe is `!`. */
  board: string[];
  slips: number;
  hints: number;
}

export type Outcome =
  /** The squares were proven, and are open or ticked now. */
  | { kind: 'kept'; squares: readonly Square[] }
  /** The square is a mine, as the steps show. */
  | { kind: 'mine'; square: Square; steps: Deduction[] }
  /** It could be either. Only a total of mines gives a `chance`. */
  | { kind: 'guess'; square: Square; chance?: number };

/** Why a position cannot be played, and the numbers that are to blame. */
export interface Misfit {
  refusal: Refusal;
  numbers: Square[];
}

/** How far a player has come, as plain data. */
export interface PuzzleProgress extends Omit<PuzzleState, 'status'> {
  notes: [Square, Note][];
}

/** A position in which only a move that logic proves is kept. Flags are free. It tells of each change. */
export class Puzzle extends Observable<void> {
  readonly grid: Grid;

  #countAtStart: Chances;
  #findClash: () => Work<Square[]>;
  #board!: readonly string[];
  #count!: Chances;
  #notes!: Notes;
  #isSolved!: boolean;
  #slips!: number;
  #hints!: number;

  /** Without a goal it is a diagram, which takes no moves. */
  constructor(
    readonly setup: PuzzleSetup,
    readonly goal?: Goal,
    readonly givesHints = true,
  ) {
    super();
    this.grid = gridOf(setup.position);
    this.#countAtStart = chancesOnce(setup.position, setup.mines);
    this.#findClash = once(clashingNumbers(setup.position));
    this.restart();
  }

  get board(): readonly string[] {
    return this.#board;
  }

  get state(): PuzzleState {
    const status = this.#isSolved ? 'solved' : 'playing';
    return { status, board: [...this.#board], slips: this.#slips, hints: this.#hints };
  }

  get notes(): Notes {
    return this.#notes;
  }

  get takesMoves(): boolean {
    return !!this.goal && !this.#isSolved;
  }

  /** By square. Without a total of mines, only 0 and 1 mean anything. */
  get chances(): Float64Array {
    return finish(this.#count());
  }

  /** A diagram that is too intricate to count is taken on trust, unless it `needsChances`. */
  misfit(needsChances = false): Misfit | undefined {
    return finish(this.findMisfit(needsChances));
  }

  /** The same as long work, which is done only once. */
  *findMisfit(needsChances = false): Work<Misfit | undefined> {
    const { position, mines } = this.setup;
    const counted = yield* resultOrRefusal(this.#countAtStart());
    if (!(counted instanceof Refusal)) {
      if (!this.goal || hasSafeSquare(position, counted)) return undefined;
      return { refusal: refuse('puzzleUnprovable'), numbers: [] };
    }
    const numbers = isPastLimit(counted) ? counted : yield* resultOrRefusal(this.#findClash());
    if (numbers instanceof Refusal) {
      const isTrusted = numbers === counted && !this.goal && !needsChances;
      return isTrusted ? undefined : { refusal: counted, numbers: [] };
    }
    if (!numbers.length) return { refusal: refuse('puzzleTotal', { mines: mines! }), numbers };
    const key = numbers.length > 1 ? 'puzzleNumbers' : 'puzzleNumber';
    return { refusal: refuse(key, nameSquare(position, numbers[0])), numbers };
  }

  restart(): void {
    this.#board = this.setup.position;
    this.#count = this.#countAtStart;
    this.#notes = NO_NOTES;
    this.#isSolved = false;
    this.#slips = this.#hints = 0;
  }

  /** Goes on from where a player had come. */
  resume({ board, notes, slips, hints }: PuzzleProgress): void {
    this.#show(board, chancesOnce(board, this.setup.mines));
    this.#notes = new Map(notes);
    this.#slips = slips;
    this.#hints = hints;
  }

  squareAt(row: unknown, column: unknown): Square {
    return this.grid.square({
      row: wholeNumber('row', row, 0, this.grid.rows - 1),
      column: wholeNumber('column', column, 0, this.grid.columns - 1),
    });
  }

  reveal(square: Square): Outcome | undefined {
    return this.#dig(this.#symbol(square) === '.' ? [square] : []);
  }

  /** Digs around a number whose mines are all flagged or known. */
  chord(square: Square): Outcome | undefined {
    const around = (symbols: string): Square[] =>
      this.grid.neighbours(square).filter((near) => symbols.includes(this.#symbol(near)));
    return this.#dig(`${around('FX*').length}` === this.#symbol(square) ? around('.') : []);
  }

  /** Gives what the square shows now, if that has changed. */
  toggleFlag(square: Square): string | undefined {
    const symbol = this.takesMoves && { '.': 'F', F: '.' }[this.#symbol(square)];
    if (!symbol) return undefined;
    this.#board = withSymbols(this.#board, [square], () => symbol);
    this.#keepNotes(this.#notes);
    return symbol;
  }

  /** Gives what the square shows now, if that has changed. */
  note(square: Square): string | undefined {
    if (!this.takesMoves || this.#symbol(square) !== '.') return undefined;
    this.#keepNotes(withNextNote(this.#notes, square));
    return this.#notes.get(square) ?? '.';
  }

  clearNotes(): void {
    this.#keepNotes(NO_NOTES);
  }

  /** The steps to a safe square `near` the player. Each call counts as a hint. */
  hint(near: Square): Deduction[] | undefined {
    if (!this.takesMoves || !this.givesHints) return undefined;
    this.#hints++;
    this.notify();
    return this.proof(near);
  }

  /** The steps that decide a `square` which is certain, or else any safe one. It is no hint. */
  proof(near: Square, square?: Square): Deduction[] {
    const { mines } = this.setup;
    return finish(teach({ board: this.#board, mines, chances: this.#count, near, square }))!;
  }

  #symbol(square: Square): string {
    const { row, column } = this.grid.position(square);
    return this.#board[row][column];
  }

  #dig(targets: Square[]): Outcome | undefined {
    if (!this.takesMoves || !targets.length) return undefined;
    const { chances } = this;
    const square = targets.reduce((worst, next) => (chances[next] > chances[worst] ? next : worst));
    if (!chances[square]) return { kind: 'kept', squares: this.open(targets) };
    this.#slips++;
    this.notify();
    if (chances[square] === 1) return { kind: 'mine', square, steps: this.proof(square, square) };
    return {
      kind: 'guess',
      square,
      chance: this.setup.mines === undefined ? undefined : chances[square],
    };
  }

  /**
   * Opens safe squares, and asks for no proof. A flag does not stop a flood. Nothing changes if the
   * new numbers are past counting.
   */
  open(targets: Square[]): Square[] {
    const { layout, mines } = this.setup;
    const solution = layout?.join('');
    const numbers = layout && this.grid.countAround(minesOf(layout));
    const faceOf = (square: Square): string =>
      solution?.[square] === '.' ? `${numbers![square]}` : '!';
    const opened = new Set(targets);
    for (const square of opened) {
      for (const near of faceOf(square) === '0' ? this.grid.neighbours(square) : [])
        if (this.#symbol(near) !== faceOf(near)) opened.add(near);
    }
    const board = withSymbols(this.#board, [...opened], faceOf);
    this.#show(board, layout ? chancesOnce(board, mines) : this.#count);
    this.#keepNotes(this.#notes);
    return [...opened];
  }

  #show(board: readonly string[], count: Chances): void {
    this.#isSolved = this.goal === 'one' || !hasSafeSquare(board, finish(count()));
    this.#board = board;
    this.#count = count;
  }

  #keepNotes(notes: Notes): void {
    this.#notes = notesWhere(notes, (square) => this.#symbol(square) === '.');
    this.notify();
  }
}

function hasSafeSquare(board: readonly string[], chances: Float64Array): boolean {
  return [...board.join('')].some((symbol, square) => '.F'.includes(symbol) && !chances[square]);
}
