import { ensure } from '../storage/fields.js';
import { checkOptions, gameNumber, isWhole, LAST_GAME, wholeNumber } from '../input.js';
import type { Position } from '../position.js';
import { seededRandom, type Random } from '../random.js';
import type { Status } from '../status.js';
import { Stopwatch, type Now } from '../stopwatch.js';
import { deal, shuffled } from './deal.js';
import { winningPairing, type Pairing } from './solver.js';
import {
  COLUMNS,
  freePair,
  freePlaces,
  isRearrangement,
  lettersOn,
  placeAt,
  positionOf,
  ROWS,
  SORTED_BOARD,
  tileAt,
  without,
  type Board,
  type Pair,
  type Place,
  type Tile,
} from './tiles.js';

export interface MahjonggOptions {
  /** The deal, 1 to 5000; a random one by default. */
  game?: number;
  /** Gives milliseconds. Without it, no time passes. */
  now?: Now;
}

export interface MahjonggState {
  status: Status;
  game: number;
  tilesLeft: number;
  elapsedMs: number;
  assisted: boolean;
  selected: Position | null;
  /** 8 rows of 12. */
  board: (Tile | null)[][];
}

/** @internal */
export type Outcome = 'selected' | 'cleared' | 'pair' | 'blocked' | 'nothing';

/** @internal The pair that was taken, or the board that a shuffle left. */
type Move = Pair | Board;

/** @internal */
export interface SavedMahjongg {
  game: number;
  deal: Board;
  moves: Move[];
  selected: Place | null;
  elapsedMs: number;
  started: boolean;
  assisted: boolean;
  paused: boolean;
}

function after(board: Board, move: Move): Board {
  return typeof move === 'string' ? move : without(board, move);
}

/** A game of Mahjongg solitaire. Rows and columns count from 0. */
export class Mahjongg {
  #game: number;
  #deal: Board;
  #board: Board;
  #moves: Move[] = [];
  #selected: Place | null = null;
  #status: Status = 'ready';
  #assisted = false;
  /** Kept for as long as play follows it, so that a run of hints needs one search. */
  #pairing?: Pairing | null;
  #stopwatch: Stopwatch;
  #random: Random;

  constructor(options: MahjonggOptions = {}) {
    const { game, now } = checkOptions(options);
    this.#game = gameNumber(game);
    this.#board = this.#deal = deal(this.#game);
    this.#stopwatch = new Stopwatch(now);
    this.#random = seededRandom(this.#game, 1);
  }

  /** A snapshot that survives `JSON.stringify`. */
  get state(): MahjonggState {
    return {
      status: this.#status,
      game: this.#game,
      tilesLeft: lettersOn(this.#board).length,
      elapsedMs: this.elapsedMs,
      assisted: this.#assisted,
      selected: this.#selected === null ? null : positionOf(this.#selected),
      board: Array.from({ length: ROWS }, (_, row) =>
        Array.from({ length: COLUMNS }, (_, column) => tileAt(this.#board, placeAt(row, column))),
      ),
    };
  }

  /** @internal */
  get status(): Status {
    return this.#status;
  }

  /** @internal */
  get elapsedMs(): number {
    return this.#stopwatch.elapsedMs;
  }

  /** @internal */
  get assisted(): boolean {
    return this.#assisted;
  }

  /** @internal */
  get table(): string {
    return 'deals';
  }

  /** @internal */
  get boardName(): string {
    return this.boardKey;
  }

  /** @internal */
  get boardKey(): string {
    return `deal ${this.#game}`;
  }

  /** @internal A dead end is not final, because Undo and Shuffle lead out of it. */
  get isFinal(): boolean {
    return this.#status === 'won';
  }

  /** @internal Whether a pair was taken or a shuffle made, even if since undone. */
  get started(): boolean {
    return this.#status !== 'ready';
  }

  /** @internal Runs the solver. */
  get winnable(): boolean {
    return !!this.#solve();
  }

  /** @internal */
  get canUndo(): boolean {
    return this.canShuffle && this.#moves.length > 0;
  }

  /** @internal Any tiles can be laid so that they win: only a pause or a win stops a shuffle. */
  get canShuffle(): boolean {
    return this.#status !== 'paused' && this.#status !== 'won';
  }

  get #inPlay(): boolean {
    return this.#status === 'ready' || this.#status === 'playing';
  }

  /** Selects a free tile, clears it if it is the selection, or takes it with its selected match. */
  select(row: number, column: number): void {
    this.choose(row, column);
  }

  /** @internal Does what `select` does, and tells what that was. */
  choose(row: number, column: number): Outcome {
    const place = placeAt(
      wholeNumber('row', row, 0, ROWS - 1),
      wholeNumber('column', column, 0, COLUMNS - 1),
    );
    if (!this.#inPlay || !tileAt(this.#board, place)) return 'nothing';
    if (!this.#isFree(place)) return 'blocked';
    if (place === this.#selected) {
      this.#selected = null;
      return 'cleared';
    }
    const pair = [this.#selected, place];
    if (this.#isRemovable(pair)) {
      this.#play(pair);
      return 'pair';
    }
    this.#selected = place;
    return 'selected';
  }

  /** @internal */
  isFree(row: number, column: number): boolean {
    return this.#isFree(placeAt(row, column));
  }

  /** A removable pair, one that keeps the game winnable if any does. Null if none can be taken. */
  hint(): [Position, Position] | null {
    if (!this.#inPlay) return null;
    this.markAssisted();
    const pair = freePair(this.#board, this.#solve() ?? this.#board)!;
    return pair.map(positionOf) as [Position, Position];
  }

  /** Takes back the last pair or shuffle, also from a dead end. */
  undo(): void {
    if (!this.canUndo) return;
    this.markAssisted();
    this.#moves.pop();
    this.#goOnFrom(this.#moves.reduce(after, this.#deal));
  }

  /** Lays the remaining tiles on the same places so that the game can be won. */
  shuffle(): void {
    if (!this.canShuffle) return;
    this.markAssisted();
    this.#play(shuffled(this.#board, this.#random));
  }

  /** Plays the same deal again. After a move it is known, so the game is assisted. */
  restart(): void {
    this.#assisted ||= this.started;
    this.#moves = [];
    this.#goOnFrom(this.#deal);
    this.#status = 'ready';
    this.#stopwatch.stop(0);
  }

  /** Stops the clock of a game under way. Until `resume`, moves and hints do nothing. */
  pause(): void {
    if (this.#status === 'playing') this.#enter('paused');
  }

  resume(): void {
    if (this.#status === 'paused') this.#enter('playing');
  }

  /** @internal */
  markAssisted(): void {
    this.#assisted = true;
  }

  /** @internal */
  scoreDetails(): { game: number } {
    return { game: this.#game };
  }

  /** @internal */
  save(): SavedMahjongg {
    return {
      game: this.#game,
      deal: this.#deal,
      moves: this.#moves.map((move) => move.slice() as Move),
      selected: this.#selected,
      elapsedMs: this.elapsedMs,
      started: this.started,
      assisted: this.#assisted,
      paused: this.#status === 'paused',
    };
  }

  /** @internal Replays what `save` gave, and throws on anything that play cannot have left. */
  static restore(data: unknown, now?: Now): Mahjongg {
    const { game, deal, moves, selected, elapsedMs, started, assisted, paused } = Object(
      data,
    ) as SavedMahjongg;
    ensure(
      isWhole(game, 1, LAST_GAME) &&
        isRearrangement(deal, SORTED_BOARD) &&
        !!freePair(deal) &&
        Array.isArray(moves) &&
        isWhole(elapsedMs) &&
        [started, assisted, paused].every((flag) => typeof flag === 'boolean') &&
        (started || !(moves.length || elapsedMs)),
    );
    const restored = new this({ game, now });
    restored.#deal = deal;
    restored.restart();
    if (started) restored.#enter('playing');
    for (const move of moves) {
      ensure(restored.#isRemovable(move) || (assisted && isRearrangement(move, restored.#board)));
      restored.#play(move.slice() as Move);
    }
    ensure(selected === null || (restored.#inPlay && restored.#isFree(selected)));
    ensure(!paused || restored.#status === 'playing');
    restored.#selected = selected;
    restored.#assisted = assisted;
    restored.#stopwatch.stop(elapsedMs);
    restored.#enter(paused ? 'paused' : restored.#status);
    return restored;
  }

  #isFree(place: Place): boolean {
    return freePlaces(this.#board).includes(place);
  }

  #isRemovable(pair: unknown): pair is Pair {
    return (
      Array.isArray(pair) &&
      pair.length === 2 &&
      pair.every((place) => this.#isFree(place)) &&
      pair[0] !== pair[1] &&
      this.#board[pair[0]] === this.#board[pair[1]]
    );
  }

  #solve(): Pairing | null {
    if (this.#pairing === undefined) this.#pairing = winningPairing(this.#board);
    return this.#pairing;
  }

  #play(move: Move): void {
    const pairing = this.#pairing;
    this.#moves.push(move);
    this.#goOnFrom(after(this.#board, move));
    if (Array.isArray(move) && pairing?.[move[0]] === pairing?.[move[1]]) this.#pairing = pairing;
  }

  #goOnFrom(board: Board): void {
    this.#board = board;
    this.#selected = null;
    this.#pairing = undefined;
    this.#enter(freePair(board) ? 'playing' : lettersOn(board).length ? 'lost' : 'won');
  }

  #enter(status: Status): void {
    this.#status = status;
    if (status === 'playing') this.#stopwatch.start();
    else this.#stopwatch.stop();
  }
}
