import { Grid, type Square } from '../../../model/board/grid.js';
import { standingOf, type Notes } from '../../../model/board/notes.js';
import { roundChance } from '../../../model/chance.js';
import type { Group } from '../../../model/solver/teaching/deduction.js';
import { coordinateTexts } from '../../../text/coordinate-text.js';
import { Backlog } from '../../dom/backlog.js';
import { coastAt } from './coast.js';
import type { MinesCell } from './mines-cell.js';
import { symbolName } from './symbol-names.js';
import { Turning } from './turning.js';
import type { BoardKey, BoardTranslator } from '../types.js';

/** The squares of a group have that very object as their mark. */
export type Mark = MarkName | Group;
type MarkName = keyof typeof MARK_KEYS;

/** What a board shows. A part that has not changed stays the same object. */
export interface BoardView {
  t: BoardTranslator;
  /** What the player has opened and flagged, as in `state.board`. */
  seen: readonly string[];
  /** The whole board, while a loss or Cheat shows it. */
  uncovered?: readonly string[];
  marks?: ReadonlyMap<Square, Mark>;
  chances?: Float64Array;
  /** By square, words in place of the rounded chance. Just these are shown, on flags too. */
  chanceTexts?: readonly string[];
  /** The latest move, from which its motion spreads. */
  move?: { square: Square };
  notes?: Notes;
  /** Numbers show whether they are finished, or cannot be met. */
  checksNumbers?: boolean;
  /** Every mine is drawn as flagged, as after a win. */
  isCleared?: boolean;
  isReplay?: boolean;
  /** Turned a quarter on the screen. */
  isTurned?: boolean;
  asText?: boolean;
}

const MARK_KEYS = {
  start: 'startHere',
  because: 'marked',
  other: 'marked',
  support: 'marked',
  shared: 'striped',
  safe: 'safe',
  mine: 'mine',
  known: 'mine',
  ticked: 'safe',
  ifMine: 'supposedMine',
  ifSafe: 'supposedSafe',
  thenMine: 'supposedMine',
  thenSafe: 'supposedSafe',
  wrong: 'wrongFlag',
  best: 'bestGuess',
  played: 'playedHere',
  last: 'marked',
  group: 'grouped',
} satisfies Record<string, BoardKey>;
const ROWS_ABOVE_A_MOVE = 12;
const LEAST_IN_A_FRAME = 30;
/** Enough for all that a loss changes on the Classic board. */
const MOST_AT_ONCE = 120;

/** The chance that a square shows, if it has one. */
export function roundedChance(chance?: number): number | undefined {
  return chance && roundChance(chance);
}

/** The cells of a board. It writes to those alone whose look has changed. */
export class Squares {
  grid = new Grid(0, 0);
  turning = new Turning(this.grid);
  cells: MinesCell[] = [];
  readonly backlog = new Backlog((square) => this.#paint(square), LEAST_IN_A_FRAME);

  #holder: Element;
  #onMove: (from: Square, changed: Square[]) => void;
  #view?: BoardView;
  #places: string[] = [];
  #paintedChances: (number | undefined)[] = [];

  constructor(holder: Element, onMove: (from: Square, changed: Square[]) => void) {
    this.#onMove = onMove;
    this.#holder = holder;
  }

  /** The symbol that a square shows now. */
  symbol(square: Square, rows = this.#view!.uncovered ?? this.#view!.seen): string {
    const { columns } = this.grid;
    return rows[Math.floor(square / columns)][square % columns];
  }

  /** True if the board has a new size, and so new cells. */
  draw(view: BoardView): boolean {
    const { t, seen, uncovered, marks, chances, asText, move, notes, isCleared } = view;
    const hasTurned = !!view.isTurned !== this.turning.isTurned;
    const old = this.#view;
    const resized = seen.length !== this.grid.rows || seen[0].length !== this.grid.columns;
    this.#view = view;
    if (resized) this.#build(new Grid(seen.length, seen[0].length));
    if (resized || hasTurned) this.#turn(new Turning(this.grid, view.isTurned));
    if (resized || hasTurned || t !== old!.t) this.#places = coordinateTexts(t, this.turning);
    this.#drawCoast(resized || hasTurned ? [] : old!.seen);
    const isReworded =
      t !== old?.t ||
      asText !== old.asText ||
      view.chanceTexts !== old.chanceTexts ||
      view.checksNumbers !== old.checksNumbers;
    if (resized || hasTurned || isReworded) {
      this.cells.forEach((_, square) => this.#paint(square));
      return resized;
    }
    const played = this.#differences(old!.seen, seen);
    const changed = [
      ...played,
      ...(uncovered === old!.uncovered
        ? []
        : this.#differences(old!.uncovered ?? old!.seen, uncovered ?? seen)),
    ];
    // A flood, and a pause that hides the board, are painted at once whatever their size.
    const mayWait = uncovered !== old!.uncovered || view.isReplay || old!.isReplay;
    if (mayWait && changed.length > MOST_AT_ONCE) this.#paintSoon(changed);
    else for (const square of changed) this.#paint(square);
    if (move && move !== old!.move && played.length && view.isReplay === old!.isReplay)
      this.#onMove(move.square, played);
    if (marks !== old!.marks) {
      for (const [square] of [...(old!.marks ?? []), ...(marks ?? [])]) this.#paint(square);
    }
    const noted = notes === old!.notes ? [] : [...(old!.notes ?? []), ...(notes ?? [])];
    const renoted = noted.flatMap(([at]) => (old!.notes?.get(at) === notes?.get(at) ? [] : at));
    for (const square of renoted) this.#paint(square);
    if (view.checksNumbers) this.#paintNumbersAround([...played, ...renoted], old!.seen);
    if (!isCleared !== !old!.isCleared) {
      for (const { index } of (isCleared ? seen : old!.seen).join('').matchAll(/\./g))
        this.#paint(index);
    }
    if (chances !== old!.chances) this.#paintSoon(this.#staleChances());
    return false;
  }

  /** Those that are new have just been painted. */
  #paintNumbersAround(squares: Square[], old: readonly string[]): void {
    const numbers = new Set<Square>();
    const before = old.join('');
    const add = (near: Square): unknown => +before[near] && numbers.add(near);
    for (const square of squares) this.grid.forEachNeighbour(square, add);
    for (const number of numbers) this.#paint(number);
  }

  #standingOf(square: Square): ReturnType<typeof standingOf> {
    const { seen, notes, checksNumbers } = this.#view!;
    const number = +this.symbol(square, seen);
    if (!number || !checksNumbers) return undefined;
    const around = this.grid
      .neighbours(square)
      .map((at) => notes?.get(at) ?? this.symbol(at, seen));
    return standingOf(number, around.join(''));
  }

  #drawCoast(old: readonly string[]): void {
    const { seen, isTurned } = this.#view!;
    seen.forEach(({ length }, row) => {
      if ([row - 1, row, row + 1].every((near) => seen[near] === old[near])) return;
      for (let column = 0; column < length; column++) {
        const cell = this.cells[row * length + column];
        const coast = coastAt(seen, row, column, isTurned);
        if (coast !== (cell.getAttribute('coast') ?? '')) cell.setAttribute('coast', coast);
      }
    });
  }

  /** From a little above the latest move, which is where the player looks. */
  #paintSoon(squares: Square[]): void {
    const { row } = this.grid.position(this.#view!.move?.square ?? 0);
    this.backlog.add(squares, (row - ROWS_ABOVE_A_MOVE) * this.grid.columns);
  }

  #staleChances(): Square[] {
    const { chances } = this.#view!;
    const stale: Square[] = [];
    for (let square = 0; square < this.grid.squares; square++) {
      if (this.#paintedChances[square] !== roundedChance(chances?.[square])) stale.push(square);
    }
    return stale;
  }

  #build(grid: Grid): void {
    this.grid = grid;
    this.backlog.clear();
    this.#paintedChances = [];
    const row = document.createElement('div');
    row.role = 'row';
    for (let column = 0; column < grid.columns; column++) {
      const cell = document.createElement('mines-cell');
      row.append(Object.assign(cell, { role: 'gridcell', className: 'covered' }));
    }
    this.#holder.replaceChildren(...Array.from({ length: grid.rows }, () => row.cloneNode(true)));
    this.cells = [...this.#holder.querySelectorAll<MinesCell>('mines-cell')];
  }

  /** The cells keep the model's order, so on a turned board each tells where it is. */
  #turn(turning: Turning): void {
    const wasTurned = this.turning.isTurned;
    this.turning = turning;
    if (!turning.isTurned && !wasTurned) return;
    this.cells.forEach((cell, square) => {
      const { row, column } = turning.toScreen(this.grid.position(square));
      cell.ariaRowIndex = turning.isTurned ? `${row + 1}` : null;
      cell.ariaColIndex = turning.isTurned ? `${column + 1}` : null;
    });
  }

  #placeOf(square: Square): string {
    if (!this.turning.isTurned) return this.#places[square];
    const { row, column } = this.turning.toScreen(this.grid.position(square));
    return this.#places[row * this.turning.columns + column];
  }

  /** A covered square may carry a note, which the model's rows do not show. */
  #drawnSymbol(square: Square, mark?: MarkName): string {
    const { isCleared, notes } = this.#view!;
    const symbol = this.symbol(square);
    if (mark === 'wrong') return '!';
    return symbol !== '.' ? symbol : isCleared ? 'F' : (!mark && notes?.get(square)) || '.';
  }

  #differences(before: readonly string[], after: readonly string[]): Square[] {
    const squares: Square[] = [];
    after.forEach((symbols, row) => {
      if (symbols === before[row]) return;
      for (let column = 0; column < symbols.length; column++) {
        if (symbols[column] !== before[row][column]) squares.push(row * symbols.length + column);
      }
    });
    return squares;
  }

  #paint(square: Square): void {
    const { t, seen, marks, chances, chanceTexts, asText } = this.#view!;
    const given = marks?.get(square);
    const mark = typeof given === 'object' ? 'group' : given;
    const symbol = this.#drawnSymbol(square, mark);
    let label = `${symbolName(t, symbol)}, ${this.#placeOf(square)}`;
    const isUnopened = this.symbol(square) !== '.' && this.symbol(square, seen) === '.';
    let classes = isUnopened ? ' covered unopened' : '';
    let text = asText ? symbol.replace('0', '') : undefined;
    if (mark) {
      if (mark !== 'wrong') label += `, ${t(MARK_KEYS[mark])}`;
      classes += ` mark mark-${mark}`;
    }
    const standing = this.#standingOf(square);
    if (standing) classes += ` ${standing}`;
    if (standing === 'unmet') label += `, ${t('unmet')}`;
    const share = (this.#paintedChances[square] = roundedChance(chances?.[square]));
    if (share !== undefined && (chanceTexts?.[square] ?? '.?xo'.includes(symbol))) {
      const chance = chanceTexts?.[square] ?? t.percent(share);
      label += `, ${t('mineChance', { chance })}`;
      classes += share % 1 ? ' chance' : ` chance sure${share}`;
      text = share < 1 ? chance.replace(/\s/, '') : '100';
    }
    // A mark draws what its words speak of: a tick in place of any digit, or a mine.
    const words = mark ? MARK_KEYS[mark] : '';
    if (/safe/i.test(words) && !'F!'.includes(symbol)) {
      text = '';
      classes += ' tick';
    }
    const cell = this.cells[square];
    if (/mine/i.test(words) && symbol === '.')
      cell.show('X', label, ` mark mark-${mark}`, asText ? 'X' : undefined);
    else cell.show(symbol, label, classes, text);
  }
}
