import { notesWhere, withNextNote, type Notes } from '../board/notes.js';
import { wholeNumber } from '../input.js';
import type { Ruling } from '../solver/referee.js';
import { seriesOf } from '../records/statistics.js';
import { isOver, isUnderWay, type Status } from '../status.js';
import { Stopwatch, type Now } from '../stopwatch.js';
import { digest } from '../storage/digest.js';
import { finish, type Work } from '../work.js';
import { dealMines } from './deal.js';
import { FairPlay } from './fair-play.js';
import { Field, type Change } from '../board/field.js';
import { Grid, type Square } from '../board/grid.js';
import { layoutOf, minesOf, withSymbols, type Layout } from '../board/layout.js';
import type { Level } from '../board/levels.js';
import { layoutKey } from './packed-layout.js';
import type { Action, ActionKind } from '../board/action.js';
import {
  clickCounts,
  type ClickCounts,
  type Pointer,
  type Progress,
  type Recording,
  type ReplayMetadata,
} from './recording.js';
import type { Rules } from '../board/rules.js';
import { packGame, unpackGame, type SavedGame } from './saved-game.js';
import { numberedMines } from '../board/scatter.js';
import type { Setup } from './setup.js';
import { centralEmptySquare } from './start-mark.js';
import { tableOf } from './tables.js';
import { countUnsolved } from '../board/three-bv.js';
import { TrailRecorder } from './trail-recorder.js';
import { rivalsIn, type Rival } from '../race/run-text.js';

export interface MinesState extends Rules {
  /** Only the element is ever `generating`. */
  status: Status | 'generating';
  level: Level;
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
  /** Those of the link that it came by, ranked. */
  rivals: Rival[];
}

/** One game of Minesweeper on one board, from its first move to its end. */
export class Round {
  /** @internal */
  notes!: Notes;
  /** @internal */
  readonly grid: Grid;

  #assisted = false;
  #setup: Setup;
  #now?: Now;
  #field!: Field;
  #stopwatch!: Stopwatch;
  #actions!: Action[];
  #clicks!: number;
  #wasted!: ClickCounts;
  #recorder?: TrailRecorder;
  #paused!: boolean;
  #cheating!: boolean;
  #seen!: readonly string[];
  #uncovered?: readonly string[];
  #boardKey?: string;
  #fairPlay?: FairPlay;
  #fixedStart?: { square?: Square };

  /** @internal */
  constructor(setup: Setup, progress?: Progress, now?: Now) {
    this.#setup = setup;
    this.#now = now;
    this.grid = new Grid(setup.rows, setup.columns);
    if (!setup.layout && setup.start === 'fixed') {
      const mines = numberedMines(this.grid, setup.mines, setup.game!);
      this.#setup = { ...setup, layout: layoutOf(this.grid, mines) };
    }
    this.#reset(progress);
  }

  /** @internal Refuses data that `save` cannot have given. */
  static restore(data: unknown, now?: Now): Round {
    const { setup, progress } = unpackGame(data);
    return new Round(setup, progress, now);
  }

  /** Where the mines lie now. Null until they are laid. */
  get layout(): Layout | null {
    return (this.#fairPlay?.movedLayout ?? this.#setup.layout)?.slice() ?? null;
  }

  get state(): MinesState {
    const { level, start, logic, guesses, game, rows, columns, mines, lives } = this.#setup;
    const { moves, flags, hits } = this.#field;
    return {
      status: this.status,
      level,
      start,
      logic,
      guesses,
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
      rivals: rivalsIn(this.#setup.runs),
    };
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
  get movedBoardKey(): string | undefined {
    const layout = this.#fairPlay?.movedLayout;
    return layout && layoutKey(layout);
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
  get measures(): { threeBV: number; clicks: number; flags: number; wasted: ClickCounts } {
    const flagged = this.#actions.filter(({ kind }) => kind === 'flag').map(({ square }) => square);
    const threeBV = countUnsolved(this.layout!);
    const flags = new Set(flagged).size;
    return { threeBV, clicks: this.#clicks, flags, wasted: this.#wasted };
  }

  /** @internal Before the first move of such a board, the player knows more than the solver. */
  get startsSafely(): boolean {
    const { start, layout, first } = this.#setup;
    return this.status === 'ready' && start !== 'fixed' && (!layout || first !== undefined);
  }

  /** @internal The square that the player is shown as safe to start from. */
  get markedStart(): Square | undefined {
    return this.#setup.first ?? this.#fixedStart?.square;
  }

  /** @internal The same, until it is open. */
  get coveredStart(): Square | undefined {
    const start = this.markedStart;
    return start === undefined || this.#field.isOpen(start) || this.isFinal ? undefined : start;
  }

  /** @internal How the last reveal or chord was judged, under fair guesses. */
  get lastRuling(): Ruling['kind'] | undefined {
    return this.#fairPlay?.lastRuling;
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

  /** @internal Lost at the first click, which a safe start would have spared. */
  get wasUnlucky(): boolean {
    const { start, origin } = this.#setup;
    return (
      this.#field.lost && this.#field.moves === 1 && start === 'fixed' && origin === 'numbered'
    );
  }

  /** @internal */
  get cleared(): number {
    return 1 - this.#field.safeLeft / (this.grid.squares - this.setup.mines);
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
      wasted: this.#wasted,
      elapsedMs,
      assisted,
      notes: [...this.notes],
      movedLayout: this.#fairPlay?.movedLayout,
    };
  }

  /** @internal Only once the mines are laid. */
  get recording(): Recording {
    const { setup, layout, markedStart, assisted } = this;
    const firstLayout = this.#fairPlay?.movedLayout && setup.layout;
    return {
      ...setup,
      layout: layout!,
      firstLayout,
      markedStart,
      actions: this.#actions,
      assisted,
    };
  }

  /** @internal Whether a pointer has played since the game was begun or restored. */
  get hasPointer(): boolean {
    return !!this.#recorder?.hasPointer;
  }

  /** @internal Missing if the actions tell all. The trail is in no saved game. */
  get metadata(): ReplayMetadata | undefined {
    if (!this.hasPointer && !this.clickMetadata) return undefined;
    return { player: '', clicks: this.#clicks, wasted: this.#wasted, trail: this.#trail.samples };
  }

  /** @internal The same with no trail, for hosts, who limit the length of a recording. */
  get clickMetadata(): ReplayMetadata | undefined {
    if (this.#clicks === this.#actions.length) return undefined;
    return { player: '', clicks: this.#clicks, wasted: this.#wasted, trail: [] };
  }

  /** @internal */
  follow(pointer: Pointer): void {
    if (this.takesMoves) this.#trail.follow(pointer, this.elapsedMs);
  }

  /** @internal */
  markAssisted(): void {
    this.#assisted = true;
  }

  /** @internal A fixed board may mark a start if it is numbered, or came as a file or a link. */
  offerStart(mayHint: boolean, isGuest: boolean): void {
    const { start, origin, layout, position } = this.#setup;
    const isOffered = mayHint && start === 'fixed' && (origin === 'numbered' || isGuest);
    if (!isOffered || position) this.#fixedStart = undefined;
    else this.#fixedStart ??= { square: centralEmptySquare(layout!) };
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

  /** @internal A fair board that is dealt already is fair only from its start. */
  missesStart(square: Square): boolean {
    const isWaiting = !!this.#fairPlay && this.status === 'ready';
    return isWaiting && square !== this.#setup.first && this.#field.isCovered(square);
  }

  /** @internal Whether it was played on the mines that were graded, from where they were graded. */
  get keepsGrade(): boolean {
    const { position, first } = this.#setup;
    const { lost, hits } = this.#field;
    const firstDig = this.#actions.find(({ kind }) => kind !== 'flag')?.square ?? first;
    // Mines that moved for the last action alone have changed nothing that was played.
    const isAsDealt = !this.#fairPlay?.movedLayout || (lost && hits.length === 1);
    return !position && firstDig === first && isAsDealt;
  }

  /** @internal True if the mines must be laid before this action. */
  needsMines(kind: ActionKind, square: Square): boolean {
    return !this.#setup.layout && kind === 'reveal' && this.#field.isCovered(square);
  }

  /** @internal Lays the mines of a board that starts from a first square. */
  *lay(wanted = this.grid.centre): Work<void> {
    const { layout, first = wanted } = this.#setup;
    if (layout) return;
    const mines = yield* dealMines(this.#setup, first);
    this.#setup = { ...this.#setup, layout: layoutOf(this.grid, mines), first };
    this.#field.lay(mines);
    this.#beginFairPlay();
  }

  /** @internal The work of judging a guess, if there is any. Otherwise `play` does it at once. */
  judging(kind: ActionKind, square: Square): Work<void> | undefined {
    return this.takesMoves ? this.#fairPlay?.judging(kind, square) : undefined;
  }

  /** @internal */
  play(kind: ActionKind, square: Square): Change {
    if (this.#paused || isOver(this.status)) return [];
    if (this.needsMines(kind, square)) finish(this.lay(square));
    const action = { kind, square, at: this.elapsedMs };
    const change = (this.#fairPlay ?? this.#field).play(kind, square);
    if (!change.length) return this.#waste(action);
    this.#clicks++;
    this.#trail.add(action);
    this.#actions.push(action);
    this.#seen = withSymbols(this.#seen, change, (each) => this.#field.symbol(each, false));
    this.#uncovered = undefined;
    if (this.notes.size) this.notes = notesWhere(this.notes, (each) => this.#field.isCovered(each));
    if (isOver(this.status)) {
      this.#stopwatch.stop(action.at);
      this.#cheating = false;
    } else this.resume();
    return change;
  }

  /** @internal A right click with question marks on: a flag, then a question mark, then nothing. */
  cycleMark(square: Square): Change {
    if (this.takesMoves && this.notes.get(square) === '?') {
      this.notes = notesWhere(this.notes, (other) => other !== square);
      return this.#waste({ kind: 'flag', square, at: this.elapsedMs }, true);
    }
    const change = this.play('flag', square);
    if (change.length && this.#field.isCovered(square))
      this.notes = new Map(this.notes).set(square, '?');
    return change;
  }

  /** @internal Gives a covered square its next note. False if it can have none. */
  note(square: Square): boolean {
    const takesNote = this.takesMoves && this.#field.isCovered(square);
    if (takesNote) this.notes = withNextNote(this.notes, square);
    return takesNote;
  }

  /** @internal Shows the whole board, or covers it again. */
  toggleCheat(): void {
    if (isOver(this.status)) return;
    finish(this.lay());
    this.#cheating = !this.#cheating;
    this.#assisted = true;
  }

  /** A game that is only checked or watched never needs one. */
  get #trail(): TrailRecorder {
    return (this.#recorder ??= new TrailRecorder(this.grid, this.#actions));
  }

  #waste(click: Action, clearsQuestion?: boolean): Change {
    this.#trail.addWasted(click, clearsQuestion);
    this.#clicks++;
    this.#wasted = { ...this.#wasted, [click.kind]: this.#wasted[click.kind] + 1 };
    return [];
  }

  #beginFairPlay(movedLayout?: Layout): void {
    const { guesses, layout } = this.#setup;
    const isFair = guesses === 'fair' && layout;
    this.#fairPlay = isFair ? new FairPlay(this.#field, this.#setup, movedLayout) : undefined;
  }

  #reset(progress: Partial<Progress> = {}): void {
    const { layout, position, lives } = this.#setup;
    const { actions = [], clicks = 0, wasted = clickCounts(), notes, movedLayout } = progress;
    this.#field = new Field(this.grid, lives);
    if (layout) this.#field.lay(minesOf(movedLayout ?? layout)).arrange(position);
    this.#actions = [...actions];
    for (const { kind, square } of actions) this.#field.play(kind, square);
    this.#beginFairPlay(movedLayout);
    this.#clicks = clicks;
    this.#wasted = wasted;
    this.#recorder = undefined;
    this.#assisted ||= !!progress.assisted;
    this.#stopwatch = new Stopwatch(this.#now, progress.elapsedMs);
    this.notes = new Map(notes);
    this.#cheating = false;
    this.#seen = this.#field.board(false);
    this.#uncovered = undefined;
    // A game that comes back waits for `resume`, so that loading costs it no time.
    this.#paused = this.#field.moves > 0;
  }
}
