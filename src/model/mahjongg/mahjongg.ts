import { checkOptions } from '../input.js';
import { seededRandom } from '../random.js';
import type { Status } from '../status.js';
import { Stopwatch, type Now } from '../stopwatch.js';
import { ensure } from '../storage/fields.js';
import { finish, type Work } from '../work.js';
import { builtToWin, deal, type Deal } from './deal.js';
import { isBuiltIn, type LayoutName } from './layouts.js';
import { pileOf, type Pair, type Pile, type Place } from './pile.js';
import { packDeal, unpackDeal, type Move, type SavedMahjongg } from './saved-deal.js';
import { boardStartOf, dealSetup, tableOf, type DealOptions, type DealSetup } from './setup.js';
import {
  placeAt,
  placedTiles,
  positionOf,
  rowsOf,
  type PlacedTile,
  type TilePosition,
} from './snapshot.js';
import { HINT_STEPS, solve, type Pairing } from './solver.js';
import { freePairs, isRearrangement, lettersOn, without, type Board, type Tile } from './tiles.js';
import { readDealLink } from './link.js';
import { rivalsIn, type Rival } from '../race/run-text.js';

export interface MahjonggOptions extends DealOptions {
  /** Gives milliseconds. Without it, no time passes. */
  now?: Now;
}

export interface MahjonggState {
  status: Status;
  /** `custom` for a picture. */
  layout: LayoutName | 'custom';
  /** Null for a daily deal. */
  game: number | null;
  tilesLeft: number;
  /** How many pairs can be taken now. */
  pairs: number;
  elapsedMs: number;
  assisted: boolean;
  selected: TilePosition | null;
  /** 8 rows of 12 on the flat layout, and empty on any other. */
  board: (Tile | null)[][];
  /** Those that remain. */
  tiles: PlacedTile[];
  /** Those of the link that it came by, ranked. */
  rivals: Rival[];
}

/** @internal */
export type Outcome = 'selected' | 'cleared' | 'pair' | 'blocked' | 'nothing';

/** @internal A pair to take, and what is known of the game after it. */
export interface PairAdvice {
  pair: Pair;
  outlook: 'winnable' | 'lost' | 'unsure';
}

function after(board: Board, move: Move): Board {
  return typeof move === 'string' ? move : without(board, move);
}

/** A game of Mahjongg solitaire. Rows, columns and layers count from 0. */
export class Mahjongg {
  /** @internal */
  readonly setup: DealSetup;
  /** @internal */
  readonly pile: Pile;

  #deal: Deal;
  #board!: Board;
  #pairs!: Pair[];
  #tiles?: ReadonlyMap<Place, PlacedTile>;
  #shuffleCanWin?: boolean;
  #moves: Move[] = [];
  #undone: Move[] = [];
  #selected: Place | null = null;
  #status: Status = 'ready';
  #assisted = false;
  /** The latest way to win that was found. It may still hold, or need only a small repair. */
  #guide?: Pairing;
  #stopwatch: Stopwatch;

  constructor(options?: MahjonggOptions);
  /** @internal */
  constructor(options: MahjonggOptions, setup: DealSetup);
  constructor(options: MahjonggOptions = {}, given?: DealSetup) {
    this.setup =
      given ??
      (checkOptions(options).challenge ? readDealLink(options.challenge) : dealSetup(options));
    const { layout, game, date } = this.setup;
    this.pile = pileOf(layout);
    this.#deal = deal(layout, date ?? game!);
    this.#stopwatch = new Stopwatch(options.now);
    this.restart();
  }

  /** A snapshot that survives `JSON.stringify`. */
  get state(): MahjonggState {
    return {
      status: this.#status,
      layout: isBuiltIn(this.setup.layout) ? this.setup.layout : 'custom',
      game: this.setup.game,
      tilesLeft: this.tiles.size,
      pairs: this.pairs,
      elapsedMs: this.elapsedMs,
      assisted: this.#assisted,
      selected: this.#selected === null ? null : positionOf(this.pile, this.#selected),
      board: rowsOf(this.pile, this.#board),
      tiles: [...this.tiles.values()].map((tile) => ({ ...tile })),
      rivals: rivalsIn(this.setup.runs),
    };
  }

  /** @internal It stays the same object until the board changes. */
  get tiles(): ReadonlyMap<Place, PlacedTile> {
    return (this.#tiles ??= placedTiles(this.pile, this.#board));
  }

  /** @internal */
  get cleared(): number {
    return 1 - this.tiles.size / this.pile.spots.length;
  }

  /** @internal */
  get pairs(): number {
    return this.#pairs.length;
  }

  /** @internal */
  get selected(): Place | null {
    return this.#selected;
  }

  /** @internal */
  get lastMove(): Move | undefined {
    return this.#moves.at(-1);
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
    return tableOf(this.setup);
  }

  /** @internal */
  get date(): string | undefined {
    return this.setup.isOtherDay ? undefined : this.setup.date;
  }

  /** @internal */
  get boardName(): string {
    return this.boardKey;
  }

  /** @internal */
  get boardKey(): string {
    const { layout, game, date } = this.setup;
    return boardStartOf(layout) + (date ?? game);
  }

  /** @internal A dead end is not final, because Undo and Shuffle lead out of it. */
  get isFinal(): boolean {
    return this.#status === 'won';
  }

  /** @internal Whether a pair was taken or a shuffle made, even if since undone. */
  get started(): boolean {
    return this.#status !== 'ready';
  }

  /** @internal */
  get takesMoves(): boolean {
    return this.#status === 'ready' || this.#status === 'playing';
  }

  /** @internal */
  get givesClues(): boolean {
    return this.takesMoves;
  }

  /** @internal */
  get canUndo(): boolean {
    return this.canShuffle && this.#moves.length > 0;
  }

  /** @internal */
  get canRedo(): boolean {
    return this.canShuffle && this.#undone.length > 0;
  }

  /** @internal Whether it may be tried. */
  get canShuffle(): boolean {
    return this.#status !== 'paused' && this.#status !== 'won';
  }

  /** @internal False when the tiles lie on each other so that no faces would let them be cleared. */
  get shuffleCanWin(): boolean {
    return (this.#shuffleCanWin ??= !!this.#shuffleAfter(this.#moves.length));
  }

  /**
   * Selects a free tile, clears it if it is the selection, or takes it with its selected match.
   * Without `layer`, it is the top tile at that place.
   */
  select(row: number, column: number, layer?: number): void {
    this.choose(this.placeAt(row, column, layer));
  }

  /** @internal */
  placeAt(row: number, column: number, layer?: number): Place {
    return placeAt(this.pile, this.#board, row, column, layer);
  }

  /** @internal Does what `select` does, and tells what that was. */
  choose(place: Place): Outcome {
    const tile = this.tiles.get(place);
    if (!this.takesMoves || !tile) return 'nothing';
    if (!tile.free) return 'blocked';
    if (place === this.#selected) {
      this.#selected = null;
      return 'cleared';
    }
    const pair: Pair = [this.#selected!, place];
    if (this.#isRemovable(pair)) {
      this.#play(pair);
      return 'pair';
    }
    this.#selected = place;
    return 'selected';
  }

  /** A removable pair, one that keeps the game winnable if such is found. Null if none can be taken. */
  hint(): [TilePosition, TilePosition] | null {
    if (!this.takesMoves) return null;
    this.markAssisted();
    const [first, second] = finish(this.advise()).pair;
    return [positionOf(this.pile, first), positionOf(this.pile, second)];
  }

  /** @internal Only while a pair can be taken. The flat game is always decided. */
  *advise(): Work<PairAdvice> {
    const pairs = this.#pairs;
    const mostSteps = this.pile.isLayered ? HINT_STEPS : Infinity;
    const guide = this.#guide ?? this.#builtPairing();
    const pairing = yield* solve(this.pile, this.#board, { mostSteps, guide });
    if (typeof pairing === 'string') return { pair: pairs[0], outlook: pairing };
    this.#guide = pairing;
    return { pair: pairs.find(([a, b]) => pairing[a] === pairing[b])!, outlook: 'winnable' };
  }

  /** Takes back the last pair or shuffle, also from a dead end. */
  undo(): void {
    if (!this.canUndo) return;
    this.markAssisted();
    const move = this.#moves.pop()!;
    this.#undone.push(move);
    if (typeof move === 'string') this.#guide = undefined;
    this.#goOnFrom(this.#boardAfter(this.#moves.length));
  }

  /** Takes again what `undo` took back. */
  redo(): void {
    if (this.canRedo) this.#play(this.#undone.pop()!, this.#undone);
  }

  /** Lays the remaining tiles on the same places so that the game can be won. False if none can. */
  shuffle(): boolean {
    const shuffled = this.canShuffle && this.#shuffleAfter(this.#moves.length);
    if (!shuffled) return false;
    this.markAssisted();
    this.#play(shuffled.board);
    return true;
  }

  /** Plays the same deal again. After a move it is known, so the game is assisted. */
  restart(): void {
    this.#assisted ||= this.started;
    [this.#moves, this.#undone, this.#guide] = [[], [], undefined];
    this.#goOnFrom(this.#deal.board);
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
  scoreDetails(): { game: number | null } {
    return { game: this.setup.game };
  }

  /** @internal */
  save(): SavedMahjongg {
    const { elapsedMs, started, assisted, selected } = this;
    const played = { deal: this.#deal.board, moves: this.#moves, undone: this.#undone };
    const paused = this.#status === 'paused';
    return packDeal(this.setup, { ...played, selected, elapsedMs, started, assisted, paused });
  }

  /** @internal Replays what `save` gave, and throws on anything that play cannot have left. */
  static restore(data: unknown, now?: Now): Mahjongg {
    const [setup, progress] = unpackDeal(data);
    const { deal: board, moves, undone, selected, elapsedMs, started, assisted, paused } = progress;
    const game = new this({ now }, setup);
    ensure(isRearrangement(board, game.#deal.board) && freePairs(game.pile, board).length > 0);
    game.#deal = { ...game.#deal, board };
    game.restart();
    for (const move of [...moves, ...undone.toReversed()]) {
      const isShuffle = typeof move === 'string';
      ensure(isShuffle ? assisted && isRearrangement(move, game.#board) : game.#isRemovable(move));
      game.#play(move);
    }
    [game.#moves, game.#undone] = [moves, undone];
    if (started) game.#goOnFrom(game.#boardAfter(moves.length));
    ensure(selected === null || (game.takesMoves && !!game.tiles.get(selected)?.free));
    ensure(!paused || game.#status === 'playing');
    game.#selected = selected;
    game.#assisted = assisted;
    game.#stopwatch.stop(elapsedMs);
    game.#enter(paused ? 'paused' : game.#status);
    return game;
  }

  #isRemovable([first, second]: Pair): boolean {
    return (
      first !== second && this.#pairs.some((pair) => pair.includes(first) && pair.includes(second))
    );
  }

  #boardAfter(count: number): Board {
    return this.#moves.slice(0, count).reduce(after, this.#deal.board);
  }

  /** A function of the moves before it, so that its way to win is known again after a reload. */
  #shuffleAfter(count: number): Deal | null {
    const board = this.#boardAfter(count);
    const seeds = lettersOn(board).map((letter) => letter.charCodeAt(0));
    return builtToWin(this.pile, board, seededRandom(count, ...seeds));
  }

  /** The way to win that came with the deal, or with the latest shuffle. */
  #builtPairing(): Pairing | undefined {
    const shuffle = this.#moves.findLastIndex((move) => typeof move === 'string');
    return (shuffle < 0 ? this.#deal : this.#shuffleAfter(shuffle))?.pairing;
  }

  #play(move: Move, undone: Move[] = []): void {
    this.#moves.push(move);
    this.#undone = undone;
    if (typeof move === 'string') this.#guide = undefined;
    this.#goOnFrom(after(this.#board, move));
  }

  #goOnFrom(board: Board): void {
    this.#board = board;
    this.#pairs = freePairs(this.pile, board);
    [this.#selected, this.#tiles, this.#shuffleCanWin] = [null, undefined, undefined];
    this.#enter(this.#pairs.length ? 'playing' : /\w/.test(board) ? 'lost' : 'won');
  }

  #enter(status: Status): void {
    this.#status = status;
    if (status === 'playing') this.#stopwatch.start();
    else this.#stopwatch.stop();
  }
}
