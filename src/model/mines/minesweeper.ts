import { wholeNumber } from '../input.js';
import { dailyMines } from '../solver/daily.js';
import { noGuessMines } from '../solver/no-guess.js';
import { seriesOf } from '../records/statistics.js';
import { isOver, isUnderWay, type Status } from '../status.js';
import { Stopwatch, type Now } from '../stopwatch.js';
import { digest } from '../storage/digest.js';
import { finish, type Work } from '../work.js';
import { Field, type Change } from './field.js';
import { Grid, type Square } from './grid.js';
import { layoutOf, minesOf, type Layout } from './layout.js';
import type { Level, NamedLevel, Start } from './levels.js';
import { setupFrom, type GameOptions } from './options.js';
import { layoutKey } from './packed-layout.js';
import type { Action, ActionKind, Progress, Recording } from './recording.js';
import { packGame, unpackGame, type SavedGame } from './saved-game.js';
import { numberedMines } from './scatter.js';
import type { Setup } from './setup.js';
import { tableOf } from './tables.js';
import { threeBV } from './three-bv.js';

export interface MinesweeperOptions extends GameOptions {
  /** Gives milliseconds. Without it, no time passes. */
  now?: Now;
}

export interface MinesState {
  /** Only the element is ever `generating`. */
  status: Status | 'generating';
  level: Level;
  start: Start;
  /** Null for a layout, the daily board and the Easy board. */
  game: number | null;
  rows: number;
  columns: number;
  mines: number;
  moves: number;
  minesLeft: number;
  /** The extra lives left. */
  lives: number;
  elapsedMs: number;
  assisted: boolean;
  /** `.` covered, `F` flag, `0`–`8` open, `X` mine, `*` exploded mine, `!` wrong flag. */
  board: string[];
}

/** One board of Minesweeper. Each action returns the squares that it changed, as flat indices. */
export class Minesweeper {
  /** @internal */
  readonly grid: Grid;

  #assisted = false;
  #setup: Setup;
  #now?: Now;
  #field!: Field;
  #stopwatch!: Stopwatch;
  #actions!: Action[];
  #clicks!: number;
  #paused!: boolean;
  #cheating!: boolean;
  #seen!: readonly string[];
  #uncovered?: readonly string[];
  #questioned!: ReadonlySet<Square>;
  #threeBV?: number;
  #boardKey?: string;

  constructor(options?: MinesweeperOptions);
  /** @internal */
  constructor(options: MinesweeperOptions, setup: Setup, progress?: Progress);
  constructor(options: MinesweeperOptions = {}, given?: Setup, progress?: Progress) {
    const setup = given ?? setupFrom(options);
    this.#setup = setup;
    this.#now = options.now;
    this.grid = new Grid(setup.rows, setup.columns);
    if (!setup.layout && setup.start === 'fixed') {
      const mines = numberedMines(this.grid, setup.mines, setup.game!);
      this.#setup = { ...setup, layout: layoutOf(this.grid, mines) };
    }
    this.#reset(progress);
    // An element lays its daily board in slices.
    if (!given && setup.date) finish(this.lay());
  }

  /** @internal Refuses data that `save` cannot have given. */
  static restore(data: unknown, now?: Now): Minesweeper {
    const { setup, progress } = unpackGame(data);
    return new this({ now }, setup, progress);
  }

  /** Null until the mines are laid. */
  get layout(): Layout | null {
    return this.#setup.layout?.slice() ?? null;
  }

  get state(): MinesState {
    const { level, start, game, rows, columns, mines, lives } = this.#setup;
    const { moves, flags, hits } = this.#field;
    return {
      status: this.status,
      level,
      start,
      game,
      rows,
      columns,
      mines,
      moves,
      minesLeft: mines - flags,
      lives: Math.max(0, lives - hits.length),
      elapsedMs: this.elapsedMs,
      assisted: this.assisted,
      board: [...(this.uncovered ?? this.#seen)],
    };
  }

  reveal(row: number, column: number): Change {
    return this.play('reveal', this.squareAt(row, column));
  }

  toggleFlag(row: number, column: number): Change {
    return this.play('flag', this.squareAt(row, column));
  }

  chord(row: number, column: number): Change {
    return this.play('chord', this.squareAt(row, column));
  }

  /** The same mines again. After a move they are partly known, so the game is assisted. */
  restart(): void {
    this.#assisted ||= this.status !== 'ready';
    this.#reset();
  }

  pause(): void {
    if (this.status !== 'playing') return;
    this.#paused = true;
    this.#stopwatch.stop();
  }

  resume(): void {
    this.#paused = false;
    if (this.status === 'playing') this.#stopwatch.start();
  }

  /** @internal */
  get setup(): Setup {
    return this.#setup;
  }

  /** @internal */
  get status(): Status {
    const { lost, won, moves } = this.#field;
    if (lost || won) return lost ? 'lost' : 'won';
    if (!moves) return 'ready';
    return this.#paused ? 'paused' : 'playing';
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
    return tableOf(this.#setup);
  }

  /** @internal */
  get isUnrated(): boolean {
    return !!this.#setup.position;
  }

  /** @internal */
  get date(): string | undefined {
    return this.#setup.isOtherDay ? undefined : this.#setup.date;
  }

  /** @internal */
  get boardName(): string {
    const { game, date } = this.#setup;
    if (date) return seriesOf(this.table) + date;
    return `${this.table} ${game ?? digest(this.boardKey!)}`;
  }

  /** @internal */
  get boardKey(): string | undefined {
    const { layout, position = [] } = this.#setup;
    return (this.#boardKey ??= layout && layoutKey(layout) + position.join(''));
  }

  /** @internal */
  get isFinal(): boolean {
    return isOver(this.status);
  }

  /** @internal */
  get takesMoves(): boolean {
    return this.status === 'ready' || this.status === 'playing';
  }

  /** @internal With nothing open, a hint or the chances can tell nothing about the mines. */
  get givesClues(): boolean {
    return isUnderWay(this.status) || (this.status === 'ready' && this.isUnrated);
  }

  /** @internal Only once the mines are laid. */
  get measures(): { threeBV: number; clicks: number; flags: number } {
    const flagged = this.#actions.filter(({ kind }) => kind === 'flag').map(({ square }) => square);
    this.#threeBV ??= threeBV(this.#setup.layout!);
    return { threeBV: this.#threeBV, clicks: this.#clicks, flags: new Set(flagged).size };
  }

  /** @internal Before the first move of such a board, the player knows more than the solver. */
  get startsSafely(): boolean {
    const { start, layout, first } = this.#setup;
    return this.status === 'ready' && start !== 'fixed' && (!layout || first !== undefined);
  }

  /** @internal The square that the board is known to start safely from, until that is open. */
  get coveredStart(): Square | undefined {
    const { first } = this.#setup;
    return first === undefined || this.#field.isOpen(first) || this.isFinal ? undefined : first;
  }

  /** @internal What the player has opened and flagged. Unchanged rows stay the same strings. */
  get seen(): readonly string[] {
    return this.#seen;
  }

  /** @internal The whole board, while a loss or Cheat shows it. */
  get uncovered(): readonly string[] | undefined {
    if (!this.#cheating && !this.#field.lost) return undefined;
    return (this.#uncovered ??= this.#field.board(true));
  }

  /** @internal The covered squares that carry a question mark. A change makes a new set. */
  get questioned(): ReadonlySet<Square> {
    return this.#questioned;
  }

  /** @internal Lost at the first click, which a safe start would have spared. */
  get wasUnlucky(): boolean {
    const { start, origin } = this.#setup;
    return (
      this.#field.lost && this.#field.moves === 1 && start === 'fixed' && origin === 'numbered'
    );
  }

  /** @internal */
  get safeLeft(): number {
    return this.#field.safeLeft;
  }

  /** @internal */
  get hits(): readonly Square[] {
    return this.#field.hits;
  }

  /** @internal */
  get progress(): Progress {
    const { elapsedMs, assisted } = this;
    return {
      actions: this.#actions,
      clicks: this.#clicks,
      elapsedMs,
      assisted,
      questioned: [...this.#questioned],
    };
  }

  /** @internal Only once the mines are laid. */
  get recording(): Recording {
    const { setup, assisted } = this;
    return { ...setup, layout: setup.layout!, actions: this.#actions, assisted };
  }

  /** @internal */
  markAssisted(): void {
    this.#assisted = true;
  }

  /** @internal */
  takeChallenge({ msToBeat = this.#setup.msToBeat }: Setup): void {
    this.#setup = { ...this.#setup, msToBeat };
  }

  /** @internal */
  save(): SavedGame {
    return packGame(this.#setup, this.progress);
  }

  /** @internal Only once the mines are laid. */
  scoreDetails(): { game: number | null; threeBV: number; clicks: number; replay: SavedGame } {
    const { threeBV, clicks } = this.measures;
    return { game: this.#setup.game, threeBV, clicks, replay: this.save() };
  }

  /** @internal */
  squareAt(row: number, column: number): Square {
    return this.grid.square({
      row: wholeNumber('row', row, 0, this.grid.rows - 1),
      column: wholeNumber('column', column, 0, this.grid.columns - 1),
    });
  }

  /** @internal What a plain click on this square does. */
  clickKind(square: Square): ActionKind {
    return this.#field.isOpen(square) ? 'chord' : 'reveal';
  }

  /** @internal True if the mines must be laid before this action. */
  needsMines(kind: ActionKind, square: Square): boolean {
    return !this.#setup.layout && kind === 'reveal' && this.#field.isCovered(square);
  }

  /** @internal Lays the mines of a board that starts from a first square. */
  *lay(wanted = this.grid.centre): Work<void> {
    const { grid } = this;
    const { layout, level, mines: count, start, game, date, first = wanted } = this.#setup;
    if (layout) return;
    let mines: Uint8Array;
    if (date) mines = yield* dailyMines(level as NamedLevel, date);
    else if (start === 'no-guess') mines = yield* noGuessMines(grid, count, game!, first);
    else mines = numberedMines(grid, count, game!, first);
    this.#setup = { ...this.#setup, layout: layoutOf(grid, mines), first };
    this.#field.lay(mines);
  }

  /** @internal */
  play(kind: ActionKind, square: Square): Change {
    if (this.#paused || isOver(this.status)) return [];
    if (this.needsMines(kind, square)) finish(this.lay(square));
    const at = this.elapsedMs;
    const change = this.#field.play(kind, square);
    this.#clicks++;
    if (!change.length) return change;
    this.#actions.push({ kind, square, at });
    this.#redraw(change);
    if (this.#questioned.size)
      this.#question([...this.#questioned].filter((each) => this.#field.isCovered(each)));
    if (isOver(this.status)) {
      this.#stopwatch.stop(at);
      this.#cheating = false;
    } else this.resume();
    return change;
  }

  /** @internal A right click with question marks on: a flag, then a question mark, then nothing. */
  cycleMark(square: Square): Change {
    if (this.takesMoves && this.#questioned.has(square)) {
      this.#question([...this.#questioned].filter((other) => other !== square));
      return [];
    }
    const change = this.play('flag', square);
    if (change.length && this.#field.isCovered(square))
      this.#question([...this.#questioned, square]);
    return change;
  }

  /** @internal Shows the whole board, or covers it again. */
  toggleCheat(): void {
    if (isOver(this.status)) return;
    finish(this.lay());
    this.#cheating = !this.#cheating;
    this.#assisted = true;
  }

  #question(squares: readonly Square[]): void {
    this.#questioned = new Set(squares);
  }

  #redraw(change: Change): void {
    const rows = [...this.#seen];
    const stale = new Uint8Array(rows.length);
    for (const square of change) stale[Math.floor(square / this.grid.columns)] = 1;
    stale.forEach((isStale, row) => isStale && (rows[row] = this.#field.row(row, false)));
    this.#seen = rows;
    this.#uncovered = undefined;
  }

  #reset(progress?: Progress): void {
    const { layout, position, lives } = this.#setup;
    this.#field = new Field(this.grid, lives);
    if (layout) this.#field.lay(minesOf(layout)).arrange(position);
    this.#actions = [...(progress?.actions ?? [])];
    for (const { kind, square } of this.#actions) this.#field.play(kind, square);
    this.#clicks = progress?.clicks ?? 0;
    this.#assisted ||= !!progress?.assisted;
    this.#stopwatch = new Stopwatch(this.#now, progress?.elapsedMs);
    this.#question(progress?.questioned ?? []);
    this.#cheating = false;
    this.#seen = this.#field.board(false);
    this.#uncovered = undefined;
    // A game that comes back waits for `resume`, so that loading costs it no time.
    this.#paused = this.#field.moves > 0;
  }
}
